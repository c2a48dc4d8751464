"""Checks that nothing a viewer gets depends on what they cannot know."""

from collections.abc import Callable

from rumpus.conformance.facts import (
    everything,
    flow,
    known_to,
    named,
    require,
    require_same,
    seen_by,
    viewer,
)
from rumpus.engine.chance import Chance, RecordingDice
from rumpus.engine.dice import C, Dice, SeededDice, take
from rumpus.engine.events import Log
from rumpus.engine.extras import Encoding
from rumpus.engine.match import Match
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, State


class EchoDice(Dice):
    """Repeats earlier chance as far as it fits, so that two positions meet the same luck."""

    def __init__(self, chance: list[Chance], other_cards: bool = False) -> None:
        self.chance = chance[::-1]
        self.other_cards = other_cards
        self.spare = SeededDice("echo")
        self.missed_a_card = False

    def below(self, count: int) -> int:
        face = self._next(f"d{count}")
        return face - 1 if isinstance(face, int) else self.spare.below(count)

    def draw(self, pile: list[C]) -> C:
        earlier = self._next("card")
        if earlier is not None:
            for index, card in enumerate(pile):
                if (card.id != earlier) == self.other_cards:
                    return take(pile, index)
            self.missed_a_card = True
        return self.spare.draw(pile)

    def generate(self, make: Callable[[Dice], list[int]]) -> list[int]:
        earlier = self._next("generated")
        return list(earlier) if isinstance(earlier, list) else make(self.spare)

    def arrange(self, make: Callable[[], list[int]]) -> list[int]:
        self._next("arranged")
        return make()

    def _next(self, kind: str) -> object:
        return self.chance.pop()[kind] if self.chance and kind in self.chance[-1] else None


class SecrecyCheck:
    """Compares a position with its disguised twin, as one viewer finds them."""

    def __init__(self, match: Match, bot: Policy | None, encoding: Encoding | None) -> None:
        self.match = match
        self.bot = bot
        self.encoding = encoding
        self.disguise_varied = False
        self.imagine_varied = False

    def check(self, seat: int | None, mover: int, move: Move, seed: str) -> None:
        state, game, players = self.match.state, self.match.game, self.match.players
        twin = game.disguise(state, seat, SeededDice(seed))
        game.check_invariants(twin)
        if not self.disguise_varied:
            self.disguise_varied = everything(twin, players) != everything(state, players)
        leak = f"what {viewer(seat)} gets depends on what is hidden from them"
        require_same(known_to(state, seat), known_to(twin, seat), leak)
        require(
            game.goal_for(state, seat) == game.goal_for(twin, seat), f"{leak}: the goal differs"
        )
        if seat is not None:
            reasons = {game.why_not(one, seat, move.text) for one in (state, twin)}
            require(len(reasons) == 1, f"{leak}: the reason against {move.text!r} differs")
        if seat is not None and self.encoding:
            observed = [list(self.encoding.observe(one, seat)) for one in (state, twin)]
            require(observed[0] == observed[1], f"{leak}: the observation differs")
        imagined = self._check_imagine(twin, seat, seed)
        if seat is not None and seat == state.turn() and self.bot:
            picks = {
                self.bot.choose(one, seat, one.moves(seat), SeededDice(seed)).text
                for one in (state, twin, imagined)
            }
            require(len(picks) == 1, f"the heuristic peeks: it picks any of {sorted(picks)}")
        self._check_next_move(twin, seat, mover, move, seed)

    def _check_imagine(self, twin: State, seat: int | None, seed: str) -> State:
        state, players = self.match.state, self.match.players
        imagined = state.imagine(seat, SeededDice(seed))
        self.match.game.check_invariants(imagined)
        changed = f"imagine changes what {viewer(seat)} knows"
        require_same(known_to(state, seat), known_to(imagined, seat), changed)
        whole = everything(imagined, players)
        from_twin = everything(twin.imagine(seat, SeededDice(seed)), players)
        require_same(whole, from_twin, f"imagine for {viewer(seat)} depends on what is hidden")
        if self.match.game.has_secrets and not self.imagine_varied:
            again = state.imagine(seat, SeededDice(f"{seed} again"))
            self.imagine_varied = everything(again, players) != whole
        return imagined

    def _check_next_move(
        self, twin: State, seat: int | None, mover: int, move: Move, seed: str
    ) -> None:
        state = self.match.state
        recorder = RecordingDice(SeededDice(seed))
        after, log = _played(state, mover, move, recorder)
        leak = f"after {move.text!r}, what {viewer(seat)} gets depends on what is hidden from them"

        if twin_move := named(twin.moves(mover), move.text):
            echo = EchoDice(recorder.chance)
            twin_after, twin_log = _played(twin, mover, twin_move, echo)
            if not echo.missed_a_card and not _parted_by_a_reveal(log, twin_log, seat):
                require(seen_by(log, seat) == seen_by(twin_log, seat), f"{leak}: the log differs")
                require_same(flow(after), flow(twin_after), leak)

        # A card that the viewer's position does not show must not be named in their log either.
        other, other_log = _played(state, mover, move, EchoDice(recorder.chance, other_cards=True))
        if other.view(seat) == after.view(seat) and not _parted_by_a_reveal(log, other_log, seat):
            require(seen_by(log, seat) == seen_by(other_log, seat), f"{leak}: the log names a draw")


def _played(state: State, seat: int, move: Move, dice: Dice) -> tuple[State, Log]:
    after, log = state.clone(), Log()
    after.play(seat, move, dice, log)
    return after, log


def _parted_by_a_reveal(one: Log, other: Log, seat: int | None) -> bool:
    """Whether two logs first differ where the rules show the viewer something hidden."""
    ours, theirs = seen_by(one, seat), seen_by(other, seat)
    for (kind, *said, reveals), (other_kind, *other_said, other_reveals) in zip(
        ours, theirs, strict=False
    ):
        if (kind, said) != (other_kind, other_said):
            return reveals or other_reveals
    return False
