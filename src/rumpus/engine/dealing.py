# rumpus: compiled
"""How a game hands a seat a card in mid-play, so that the lab can measure it where it is met."""

from mypy_extensions import mypyc_attr

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice
from rumpus.engine.state import Move, Rules, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Dealer(Copyable):
    """Deals one trial's gifts. `rules` start games from which they are withheld.

    The lab plays such a game, clones it here and there, has the gifts given in each clone, and
    plays the clones out too. Only `meetings` and `give` are needed. The rest tell the lab how
    gifts are used.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, dice: Dice) -> State:
        """Begin a game. A dealer that keeps notes for `meetings` clears them here."""
        return self.rules.start(dice, None)

    def meetings(self, state: State, seat: int) -> int:
        """How many chances this seat has just had to meet a gift, such as the cards that it drew.

        It is asked once at each decision of the game without gifts, about the seat that decides.
        """
        raise NotImplementedError

    def give(self, state: State, seat: int) -> None:
        """Change a clone of the state just asked about, so that the seat did meet the gifts."""
        raise NotImplementedError

    def holds(self, state: State, seat: int) -> bool:
        """Whether the seat may yet use a gift. While it does, the lab watches what it does."""
        return False

    def uses(self, move: Move) -> bool:
        """Whether a move puts a gift to use. Throwing it away does not."""
        return False

    def is_settled(self, state: State) -> bool:
        """Whether the gift just used has done all that it does at once."""
        return True

    def scores(self, state: State) -> list[int] | None:
        """The standings, in the units of the final scores, if they mean anything now."""
        return None
