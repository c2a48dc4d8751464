# rumpus: compiled
"""Whom a red card is played on. Each value of the column `target` is one `Aim`."""

from typing import Final, final

from rumpus.engine.copying import Constant
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition


class Aim(Constant):
    """`words` open the card's text, `whom` is for a sentence, and `help` is for its designer."""

    def __init__(self, name: str, words: str, help: str) -> None:
        self.name = name
        self.words = words
        self.whom = words.lower().removeprefix("pick ")
        self.help = help
        self.at_one = True  # of its candidates, whom the player picks. Otherwise it is at all.
        self.spares_player = True
        self.needs_a_pick = False  # even when there is no tie

    def candidates(self, position: LovePosition, player: Player) -> list[Player]:
        raise NotImplementedError


def _clockwise(position: LovePosition, player: Player, first: int) -> list[Player]:
    places = range(first, len(position.players))
    return [position.clockwise(player.seat, place) for place in places]


def _rivals_in_lab(position: LovePosition, player: Player) -> list[Player]:
    return [rival for rival in _clockwise(position, player, 1) if rival.in_lab()]


@final
class You(Aim):
    def __init__(self) -> None:
        super().__init__("you", "", "Its own player.")
        self.at_one = self.spares_player = False

    def candidates(self, position: LovePosition, player: Player) -> list[Player]:
        return [player]


@final
class Rival(Aim):
    def __init__(self) -> None:
        super().__init__("rival", "Pick a rival", "One rival, whom its player picks.")
        self.needs_a_pick = True

    def candidates(self, position: LovePosition, player: Player) -> list[Player]:
        return position.players  # the player is spared, and this is too hot for a new list


@final
class Crowd(Aim):
    def __init__(self, name: str, words: str, help: str, spares_player: bool) -> None:
        super().__init__(name, words, help)
        self.at_one, self.spares_player = False, spares_player

    def candidates(self, position: LovePosition, player: Player) -> list[Player]:
        return _clockwise(position, player, int(self.spares_player))


@final
class Standing(Aim):
    """All who tie are candidates, clockwise, with the player last."""

    def __init__(self, name: str, words: str, extreme: str, sign: int) -> None:
        help = f"Whoever has the {extreme} monkeys, even its own player, who breaks a tie."
        super().__init__(name, words, help)
        self.spares_player, self.sign = False, sign

    def candidates(self, position: LovePosition, player: Player) -> list[Player]:
        present = [*_rivals_in_lab(position, player), player]
        extreme = max([self.sign * one.score() for one in present])
        return [one for one in present if self.sign * one.score() == extreme]


@final
class Beside(Aim):
    """Play goes clockwise, so the next player is on the left. Empty places are passed over."""

    def __init__(self, name: str, words: str, help: str, left: bool, right: bool) -> None:
        super().__init__(name, words, help)
        self.left, self.right, self.needs_a_pick = left, right, left and right

    def candidates(self, position: LovePosition, player: Player) -> list[Player]:
        rivals = _rivals_in_lab(position, player)
        if len(rivals) < 2:
            return rivals
        return [rivals[0]] * self.left + [rivals[-1]] * self.right


# A card's `target` is a place in this list. `cards` has names for the first four.
AIMS: Final[list[Aim]] = [
    You(),
    Rival(),
    Crowd("rivals", "Each rival", "Every rival.", True),
    Crowd("everyone", "Everyone, including you", "Every player, its own too.", False),
    Standing("leader", "The leader", "most", 1),
    Standing("last", "The player in last place", "fewest", -1),
    Beside("left", "The rival on your left", "The rival who plays next.", True, False),
    Beside("right", "The rival on your right", "The rival who played last.", False, True),
    Beside("neighbour", "Pick a neighbour", "The rival on either side, as picked.", True, True),
]
AIM_NAMED: Final = {aim.name: aim for aim in AIMS}
