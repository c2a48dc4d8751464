"""Who has won once resignations are counted, and how that is told to one viewer."""

from collections.abc import Sequence

from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.match import Match
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.state import Outcome
from rumpus.engine.wording import you
from rumpus.table.model import Seat

STOPPED = ("resigned", "ended", "unfinished")  # the table's own reasons, which no rule gave


def without_resigners(end: Outcome, seats: Sequence[Seat], sides: Sequence[int]) -> Outcome:
    """A resigner never wins. If no other winner is left, the best score's side takes the win."""
    gone = [number for number in end.winners if seats[number].resigned]
    if not gone:
        return end
    names = " and ".join(seats[number].name for number in gone)
    if winners := [number for number in end.winners if number not in gone]:
        text = f"{end.text} Having resigned, {names} cannot share the win."
        return Outcome(winners, end.scores, end.reason, text)
    stayed = [number for number, seat in enumerate(seats) if not seat.resigned]
    best = max((end.scores[number] for number in stayed), default=0)
    leading = {sides[number] for number in stayed if end.scores[number] == best}
    winners = [number for number in stayed if sides[number] in leading]
    text = f"A bot finished first for {names}, who had resigned, so the next best score wins."
    return Outcome(winners, end.scores, "resigned", text)


def follows_from_moves(match: Match, outcome: Json) -> bool:
    end = match.state.outcome()
    return end is not None and (end.winners, end.reason) == (outcome["winners"], outcome["reason"])


def kind_of(game: Game, outcome: Json) -> str:
    """As `Payoffs.kind`. A game that was stopped is no draw, and its scores mean nothing."""
    if outcome["reason"] in STOPPED:
        return "contest"
    end = Outcome(outcome["winners"], outcome["scores"], outcome["reason"], outcome["text"])
    return Payoffs(game, len(end.scores)).kind(end)


def explain(match: Match, outcome: Json, seat: int | None, resigned: Sequence[int]) -> Json:
    """Why the game ended, as `text`, and `lines` that say what each seat's score is.

    A game that was stopped early has no scores, and so no lines.
    """
    end, text, lines = match.state.outcome(), outcome["text"], list[str]()
    if end is not None:
        said = match.game.score_lines(match.state) or [f"Score: {score}" for score in end.scores]
        lines = [match.worded(line, seat) for line in said]
        if follows_from_moves(match, outcome):
            text = match.worded(end.text, seat)
    elif resigned and outcome["reason"] == "resigned":
        text = match.worded(" ".join(f"{you(number)} resigned." for number in resigned), seat)
    return {"text": text, "lines": lines, "kind": kind_of(match.game, outcome)}
