# rumpus: compiled
"""What one viewer is sent. It is built up from what they may know, and never by stripping."""

from msgspec import Raw
from msgspec.json import decode

from rumpus.engine.errors import UnknownGameError
from rumpus.engine.events import Json
from rumpus.engine.match import Match
from rumpus.engine.registry import get_game
from rumpus.engine.state import PASS
from rumpus.table import notices
from rumpus.table.model import Facts, Viewer
from rumpus.table.play.encoding import Own, encode
from rumpus.table.play.long_logs import Backlog, first_unseen
from rumpus.table.play.results import explain, kind_of
from rumpus.table.play.sight import progress
from rumpus.table.play.table import Sight, Table
from rumpus.table.play.windows import Ballot
from rumpus.table.refusals import UnauthorizedError

LET_IT_HAPPEN = "Let it happen"
OVERTAKEN = "Another answer came before yours, so yours was not played."
BEFORE_PLAY = Sight(dict.fromkeys(("round", "turn", "window")), b'"view":null,"goal":null', b"[]")


def snapshot(
    table: Table,
    viewer: Viewer,
    since: int | None,
    chat_after: int | None = 0,
    earlier: Backlog | None = None,
    *,
    opening: bytes = b"",
    lean: bool = False,
) -> bytes:
    """The table as JSON, with the log after version `since` and the chat after a message's id.

    It starts with any `opening` members. A `lean` one is for a viewer who holds the `room`.
    """
    facts, match, seat = table.facts, table.match, viewer.seat
    sight = _sight(table, match, seat) if match else BEFORE_PLAY
    position = sight.position
    log_from = first_unseen(table, since)
    if match and earlier and earlier.stands(table):
        log: object = earlier.followed_by(match.log(seat, earlier.step + 1))
    else:
        log = match.log(seat, log_from) if match else []
    if table.ballot and facts.status == "playing":
        position = position | _ballot(table.ballot, seat)
    own = Own(
        position["round"],
        position["turn"],
        position["window"],
        facts.status,
        facts.version,
        seat,
        viewer.host,
        facts.awaited,
        table.deadline,
        Raw(_open_to(table, seat, sight.offers)),
        can_undo(table, seat),
        facts.outcome,
        facts.outcome and _result(table, seat),
        log,
        log_from,
        _chat(table, seat, chat_after) if table.chat and chat_after is not None else [],
        _notice(table, seat),
    )
    rest = [] if lean else [b",", room(table)]
    return b"".join([b"{", opening, _members(own), b",", sight.board, *rest, b"}"])


def _members(fields: object) -> bytes:
    """A JSON object without its braces, so that parts encoded at different times can be joined."""
    return encode(fields)[1:-1]


def room(table: Table) -> bytes:
    """What is the same for every viewer and seldom changes, encoded again only when it has."""
    facts = table.facts
    made_from = (facts.seats, facts.settings, facts.rematch, *table.watchers)
    if table.room[0] != made_from:
        onlookers = [watcher.viewer for watcher in table.watchers]
        fields = {
            "id": facts.id,
            "game": facts.game,
            "seats": describe_seats(table, {onlooker.seat for onlooker in onlookers}),
            "host_present": any(onlooker.host for onlooker in onlookers),
            "spectators": sum(onlooker.seat is None for onlooker in onlookers),
            "options": table.options,
            "settings": facts.settings,
            "rematch": facts.rematch,
        }
        table.room = (made_from, _members(fields))
    return table.room[1]


def describe_seats(table: Table, present: set[int | None]) -> list[Json]:
    # Presence is an open socket and nothing else: counting requests would show who has answered.
    return [
        {
            "name": seat.name,
            "role": table.roles[number],
            "bot": seat.played_by,
            "open": seat.open,
            "present": seat.bot is not None or number in present,
            "host": seat.host,
            "stand_in": seat.stand_in is not None,
            "resigned": seat.resigned,
            "expected": seat.expected,
        }
        for number, seat in enumerate(table.facts.seats)
    ]


def offers(table: Table, seat: int) -> list[Json]:
    """What the person in a seat may do now."""
    return list(decode(_open_to(table, seat, _sight(table, table.in_play(), seat).offers)))


def can_undo(table: Table, seat: int | None) -> bool:
    if table.match is None or table.facts.status != "playing":
        return False
    if seat is None or table.facts.seats[seat].played_by:
        return False
    if table.ballot and seat in table.ballot.answers:
        return True
    return table.match.can_undo(seat) and table.history[-1].by_hand


def summarize(facts: Facts, token: str | None) -> Json:
    """A line for the list of someone's games."""
    try:
        seat = facts.viewer(token).seat
    except UnauthorizedError:
        seat = None
    try:
        kind = None if facts.outcome is None else kind_of(get_game(facts.game), facts.outcome)
    except UnknownGameError:
        kind = None
    return {
        "id": facts.id,
        "game": facts.game,
        "status": facts.status,
        "names": [seat.name for seat in facts.seats],
        "seat": seat,
        "your_turn": seat is not None and seat in facts.awaited and not facts.seats[seat].played_by,
        "outcome": facts.outcome,
        "result_kind": kind,
        "resigned": seat is not None and facts.seats[seat].resigned,
        "updated": facts.updated,
    }


def _result(table: Table, seat: int | None) -> Json | None:
    if table.match is None or table.facts.outcome is None:
        return None
    resigned = [number for number, one in enumerate(table.facts.seats) if one.resigned]
    return explain(table.match, table.facts.outcome, seat, resigned)


def _sight(table: Table, match: Match, seat: int | None) -> Sight:
    """What a seat sees and is offered. It is worked out once for a position, for all who watch."""
    if seat not in table.sights:
        wanted = {seat, *[watcher.viewer.seat for watcher in table.watchers]}
        seats, stopped = list(wanted.difference(table.sights)), table.facts.status != "playing"
        position = progress(match, stopped=stopped)
        for one, view in zip(seats, match.views(seats), strict=True):
            board = _members({"view": view, "goal": match.goal(one)})
            moves = [] if stopped or one is None else _offered(table, match, one, position)
            table.sights[one] = Sight(position, board, encode(moves))
    return table.sights[seat]


def _offered(table: Table, match: Match, seat: int, position: Json) -> list[Json]:
    moves = match.offers(seat)
    if table.ballot:
        moves = match.answers(seat) + [offer for offer in moves if offer.get("anytime")]
    if position["window"] and "sealed" not in position["window"]:
        for offer in moves:
            if offer["move"] == PASS.text:
                offer["label"] = LET_IT_HAPPEN
    return moves


def _open_to(table: Table, seat: int | None, moves: bytes) -> bytes:
    if seat is None or table.facts.seats[seat].played_by:
        return b"[]"
    if table.ballot and seat in table.ballot.answers:
        return encode([offer for offer in decode(moves) if offer.get("anytime")])
    return moves


def _ballot(ballot: Ballot, seat: int | None) -> Json:
    """The window as it stands while its answers are being collected."""
    answered = None if seat is None else ballot.answers.get(seat)
    window: Json = {"about": ballot.about, "deadline": ballot.deadline, "answered": answered}
    if ballot.sealed:
        window["sealed"] = True
    return {"turn": None, "window": window}


def _chat(table: Table, seat: int | None, after: int) -> list[Json]:
    lines = [message._asdict() for message in table.chat if message.id > after]
    for line in lines:
        if seat is not None and line["name"] is None:
            line["text"] = notices.as_read_by(table.facts.seats[seat].name, line["text"])
    return lines


def _notice(table: Table, seat: int | None) -> str | None:
    version, seats = table.overtaken
    return table.trouble or (
        OVERTAKEN if version == table.facts.version and seat in seats else None
    )
