"""Plays games at random and holds each decision to the contract."""

import json
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rumpus.conformance.facts import (
    ConformanceError,
    everything,
    named,
    require,
    require_same,
    viewers,
)
from rumpus.conformance.history import History, StepError
from rumpus.conformance.secrecy import SecrecyCheck, Variety
from rumpus.conformance.telling import TellingCheck
from rumpus.engine.dice import Dice, SeededDice
from rumpus.engine.errors import RecordError, SetupError
from rumpus.engine.events import Log
from rumpus.engine.extras import Encoding, Setup
from rumpus.engine.game import Game
from rumpus.engine.lessons import teach
from rumpus.engine.match import Match, load
from rumpus.engine.options import describe_options
from rumpus.engine.registry import get_game
from rumpus.engine.state import PASS, Move, State

MOST_STEPS = 50_000
# In each set-up. Three games of three moves would leave most leaks unseen.
FEWEST_STEPS, FEWEST_WITHOUT_SECRETS = 120, 20
CLOSE_LOOKS = 25  # the costly checks thin out as a game goes on, to about this many per doubling


def variants(
    game: Game, base: Mapping[str, Any] | None = None
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Players and options that cover every player count, preset and option, on top of `base`."""
    counts = range(game.min_players, game.max_players + 1)
    start = dict(base or {})
    yield from ((players, start) for players in counts)
    settled = game.resolve_options(start).model_dump(mode="json")
    changes: list[dict[str, Any]] = [{"preset": name} for name in game.presets]
    for spec in describe_options(game.options):
        values = _other_values(spec, settled[spec["name"]])
        changes += [{**start, spec["name"]: value} for value in values]
    for index, options in enumerate(changes):
        players = counts[index % len(counts)]
        try:
            game.setup(players, options)
        except SetupError:
            continue
        yield players, options


def _other_values(spec: Mapping[str, Any], value: Any) -> list[Any]:
    if spec["choices"]:
        return [choice for choice in spec["choices"] if choice != value]
    if spec["type"] == "boolean":
        return [not value]
    if spec["type"] in ("integer", "number"):
        least = spec.get("minimum", 0)
        return [other for other in (least, (value or least) + 1) if other != value]
    return []


def check_game(
    game: Game | str, games: int = 3, seed: int = 0, base: Mapping[str, Any] | None = None
) -> None:
    """`check_play` for each of `variants`. Raises `ConformanceError` at the first fault."""
    found = get_game(game) if isinstance(game, str) else game
    _check_lesson(found)
    setups = (found.setup(players, options) for players, options in variants(found, base))
    _check_setups(found, setups, games, seed)


def check_play(game: Game, setup: Setup, games: int = 3, seed: int = 0) -> None:
    """Check `games` games of one set-up, or more if they are too short to show much."""
    _check_setups(game, [setup], games, seed)


def _check_lesson(game: Game) -> None:
    if lesson := game.lesson():
        match = None
        try:
            for match, _ in teach(game, lesson):  # noqa: B007
                pass
            end = match and match.outcome
            won = end and lesson.seat in end.winners
            require(won, "the lesson does not end in the learner's win")
        except (SetupError, ConformanceError) as fault:
            if match is None:
                raise ConformanceError(f"{fault} ({game.id}, the lesson's set-up)") from fault
            raise _located(fault, game, match.setup, match) from fault


def _check_setups(game: Game, setups: Iterable[Setup], games: int, seed: int) -> None:
    """A game with secrets need not have them in every set-up."""
    variety = Variety()
    matches = [_check_setup(game, setup, games, seed, variety) for setup in setups]
    if game.has_secrets:
        try:
            variety.check()
        except ConformanceError as fault:
            raise _located(fault, game, matches[0].setup, matches[0]) from None


def _check_setup(game: Game, setup: Setup, games: int, seed: int, variety: Variety) -> Match:
    """Gives the last game played."""
    telling, number, steps = TellingCheck(game, setup.players), 0, 0
    fewest = FEWEST_STEPS if game.has_secrets else FEWEST_WITHOUT_SECRETS
    while True:
        name, match = f"{seed}/{number}/{setup.players}/{setup.options}", None
        try:
            match = Match(game, setup, SeededDice(name))
            history = _check_one_game(match, name, variety, is_extra=number >= games)
            _check_ending(match)
            telling.check(history, name)
            number, steps = number + 1, steps + match.steps + 1
            if number >= games and steps >= fewest:
                telling.conclude()
                variety.some_seat_has_a_secret |= telling.found_a_private_fact
                return match
        except Exception as fault:
            raise _located(fault, game, setup, match) from fault


def _located(fault: Exception, game: Game, setup: Setup, match: Match | None) -> ConformanceError:
    step = match.steps if match else 0
    if isinstance(fault, StepError):
        match, step = fault.match, fault.step
    what = fault if isinstance(fault, AssertionError | SetupError) else f"it raises {fault!r}"
    if isinstance(fault, NotImplementedError):
        what = f"the method `{traceback.extract_tb(fault.__traceback__)[-1].name}` must be written"
    where = [game.id, f"{setup.players} players", str(setup.options), f"step {step}"]
    error = ConformanceError(f"{what} ({', '.join(filter(None, where))})")
    if match:
        error.record = match.record()
        del error.record["moves"][step:]
    return error


def _check_one_game(match: Match, seed: str, variety: Variety, is_extra: bool) -> History:
    """The games beyond those asked for are there to find leaks."""
    game, dice = match.game, SeededDice(f"{seed} choices")
    encoding = game.encoding(match.setup)
    secrecy = SecrecyCheck(match, game.heuristic(match.rules), encoding, variety)
    everyone, history = viewers(match.players), History(match)
    while (turn := match.turn) is not None:
        require(match.steps < MOST_STEPS, f"the game has not ended after {MOST_STEPS} moves")
        game.check_invariants(match.state)
        _check_decision(match, turn)
        seat, move = _pick(match, turn, dice)
        if dice.below(match.steps + 1) < CLOSE_LOOKS:
            if not is_extra:
                _check_copies(match, seat, move, f"{seed} {match.steps}")
            if encoding:
                _check_encoding(encoding, match.state, turn)
            for watcher in dict.fromkeys([seat, everyone[dice.below(len(everyone))]]):
                secrecy.check(watcher, seat, move, f"{seed} {match.steps}")
        match.play(seat, move.text)
        history.note_the_last_move()
    return history


def _pick(match: Match, turn: int, dice: Dice) -> tuple[int, Move]:
    """Mostly the awaited seat's move; now and then another's, out of turn."""
    seat = dice.below(match.players)
    if dice.below(4) or not match.state.moves(seat):
        seat = turn
    moves = match.state.moves(seat)
    return seat, moves[dice.below(len(moves))]


def _check_decision(match: Match, turn: int) -> None:
    state = match.state
    require(state.outcome() is None, "there is an outcome while a seat is still awaited")
    require(any(not move.anytime for move in state.moves(turn)), "the awaited seat has no move")
    for seat in range(match.players):
        moves = state.moves(seat)
        require(len({move.text for move in moves}) == len(moves), "two moves share a text")
        require(seat == turn or all(m.anytime for m in moves), "an out-of-turn move is not anytime")
    if window := state.window():
        require(window.seats[:1] == [turn], "a window does not start with the awaited seat")
        for seat in window.seats:
            answers = [answer["move"] for answer in match.answers(seat)]
            require(window.sealed or PASS.text in answers, "a seat in a window cannot pass")


def _check_copies(match: Match, seat: int, move: Move, seed: str) -> None:
    state, players = match.state, match.players
    before = everything(state, players)
    for watcher in viewers(players):
        prompt = state.view(watcher).get("prompt")
        require(isinstance(prompt, str) and prompt, "a view has no prompt")
    require(state.describe(seat, move).get("label"), f"{move.text!r} has no label")
    if standing := state.evaluate():
        in_range = len(standing) == players and all(0 <= share <= 1 for share in standing)
        require(in_range, f"evaluate gives {standing}, not a share from 0 to 1 for each seat")
    logged, silent = state.clone(), state.clone()
    require_same(before, everything(logged, players), "a clone is not the same as its original")
    same_move = named(logged.moves(seat), move.text)
    assert same_move is not None
    logged.play(seat, same_move, SeededDice(seed), Log())
    silent.play(seat, move, SeededDice(seed), None)
    after = everything(logged, players)
    require_same(before, everything(state, players), "playing on a clone changes the original")
    require_same(after, everything(silent, players), "a move plays differently without a log")


def _check_encoding(encoding: Encoding, state: State, seat: int) -> None:
    actions = [encoding.action(state, seat, move) for move in state.moves(seat)]
    require(len(set(actions)) == len(actions), "two legal moves share an action index")
    require(all(0 <= action < encoding.actions for action in actions), "an action is out of range")
    numbers: Sequence[float] = encoding.observe(state, seat)
    require(len(numbers) == encoding.size, "an observation has the wrong size")
    require(min(numbers) >= 0 and max(numbers) <= 1, "an observation is not from 0 to 1")


def _check_ending(match: Match) -> None:
    game, players, outcome = match.game, match.players, match.state.outcome()
    game.check_invariants(match.state)
    require(outcome, "nobody is awaited, yet there is no outcome")
    assert outcome is not None
    require(len(outcome.scores) == players, "the outcome needs a score for each seat")
    require(set(outcome.winners) <= set(range(players)), "a winner is not a seat")
    require(outcome.reason and outcome.text, "the outcome does not say why the game ended")
    for tally in game.measures(match.state, match.events()):
        require(0 <= tally.seat < players, f"{tally} is for no seat")
    try:
        again = load(json.loads(json.dumps(match.record())), game)
    except RecordError as error:
        raise ConformanceError(f"the record does not replay: {error}") from error
    require_same(
        everything(match.state, players),
        everything(again.state, players),
        "a replay ends otherwise",
    )
    for seat in viewers(players):
        require(match.log(seat) == again.log(seat), "a replay tells a different story")
