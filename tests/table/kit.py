"""A table of the test game Snatch in this process, with no scheduler: the test is its clock."""

import asyncio
import json
from contextlib import contextmanager

import apsw

from rumpus.engine.chance import ScriptedDice
from rumpus.engine.registry import get_game
from rumpus.table import tokens
from rumpus.table.actions import moves, seating
from rumpus.table.hosting.manager import TableManager
from rumpus.table.model import Facts, Seat, Settings, Viewer
from rumpus.table.play.snapshots import snapshot
from rumpus.table.play.table import Table
from tests.serving import NAMES, SEED

HANDS = ("1 2 3", "4 4 veto", "2 2 veto")
HOST, SPECTATOR = Viewer(None, host=True), Viewer()


def lobby(store, players=3, **settings):
    game = get_game("snatch")
    seats = tuple(map(Seat, game.seat_names(players)))
    facts = Facts(tokens.new_id(), game.id, tokens.digest("host"), seats, Settings(**settings))
    table = Table(store, game, facts, game.setup(players), str(SEED))
    with table.change():
        store.save(facts)
        table.choose_setup(table.setup)
    return table


def snatch(store, hands=HANDS, **settings):
    table = lobby(store, len(hands), **settings)
    usual, table.dice = table.dice, lambda _: ScriptedDice(" ".join(hands).split())
    for name in NAMES[: len(hands)]:
        seating.join(table, SPECTATOR, name, None)
    table.dice = usual
    return table


def play(table, seat, move, seen=None, request_id=None):
    seen = table.facts.version if seen is None else seen
    return json.loads(moves.make_move(table, Viewer(seat), move, seen, request_id))


def undo(table, seat, seen=None, request_id=None):
    seen = table.facts.version if seen is None else seen
    return json.loads(moves.undo(table, Viewer(seat), seen, request_id))


def close_window(table):
    with table.change():
        table.close_ballot(table.ballot)


def seen_by(table, seat):
    return json.loads(snapshot(table, Viewer(seat), None))


def played(table):
    return [(move.entry["seat"], move.entry["move"]) for move in table.history]


def everything(table):
    """What every viewer is sent, but for a window's clock, which a restart sets again."""
    seen = [seen_by(table, seat) for seat in (None, *range(len(table.roles)))]
    return [
        {**one, "notice": None, "window": one["window"] and {**one["window"], "deadline": None}}
        for one in seen
    ]


def reopened(table):
    """The table as a restarted server would read it."""

    manager = TableManager(table.store, pace=0, seed=table.seed)
    return asyncio.run(manager._read(table.store.facts(table.id)))  # with no scheduler


@contextmanager
def failing(store, action):
    """The database refuses one kind of write, such as `UPDATE ON tables`."""

    def no_room():
        raise apsw.FullError

    store.db.create_scalar_function("no_room", no_room)
    store.db.execute(f"CREATE TRIGGER fault BEFORE {action} BEGIN SELECT no_room(); END")
    try:
        yield
    finally:
        store.db.execute("DROP TRIGGER fault")
