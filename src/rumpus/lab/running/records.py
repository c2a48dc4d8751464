"""Plays one of a job's games again, to write its record. A run itself keeps none."""

import traceback
from dataclasses import dataclass

from rumpus.engine.chance import RecordingDice
from rumpus.engine.dice import Dice
from rumpus.engine.events import Json, Log
from rumpus.engine.match import Match
from rumpus.engine.pictures import without_pictures
from rumpus.engine.playout import play_out
from rumpus.engine.state import Move, Rules, State
from rumpus.lab.running import scoring
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import KILLS_WORKER
from rumpus.lab.running.totals import Totals


@dataclass(frozen=True)
class Crash:
    """A game that failed. Its record ends with the move that broke the rules, if one did."""

    number: int
    error: str
    trace: str
    record: Json | None


class _Unstarted(Rules):
    """Gives a record its heading even when the real rules cannot start."""

    def start(self, dice: Dice, log: Log | None) -> State:
        return State()


def record_game(job: Job, number: int) -> tuple[Json, str]:
    """The record of game `number`, and the traceback if it crashes."""
    rotation = number % job.rotations
    setup = without_pictures(job.game.sheets, job.setup_at(rotation))
    record = Match(job.game, setup, rules=_Unstarted()).record()
    try:
        _play(job, number, record)
    except Exception:
        return record, traceback.format_exc()
    return record, ""


def _play(job: Job, number: int, record: Json) -> None:
    seating = job.seatings()[number % job.rotations]
    dice = RecordingDice(scoring.game_dice(job.seed, number))
    policies, log = seating.policies(), Log()

    def write(seat: int, move: Move) -> None:
        dice.chance = []
        record["moves"].append({"seat": seat, "move": move.text, "chance": dice.chance})

    record["setup"] = dice.chance
    state = seating.rules.start(dice, log)
    play_out(state, policies, dice, scoring.bot_dice(job.seed, number), log, before_move=write)
    if number < job.watched:
        list(job.game.measures(state, log.events))


def first_crash(job: Job, totals: Totals) -> Crash | None:
    for number, error in totals.crashes:
        if error != KILLS_WORKER and not job.trial:  # no record can hold a gift
            record, trace = record_game(job, number)
            return Crash(number, error, trace, record)
    return Crash(*totals.crashes[0], "", None) if totals.crashes else None
