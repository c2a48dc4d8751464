"""Games that a report carries whole: the odd ones, and the first that crashed."""

from collections.abc import Sequence

from jinja2.utils import htmlsafe_json_dumps

from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.match import replay
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation, first_crashed
from rumpus.lab.report.blocks import Block, Code, Replay, Section
from rumpus.lab.running.records import record_game


def odd_games(simulation: Simulation, whose: str = "") -> Section:
    totals, job = simulation.totals, simulation.job
    odd = []
    for title, length in (("Longest", totals.longest), ("Shortest", totals.shortest)):
        if length:
            rounds, decisions, number = length
            note = f"{words.count(rounds, 'round')} and {words.count(decisions, 'decision')}."
            odd.append((title, number, note))
    if totals.stories.comeback and job.game.played_for == "win":
        chance, number = totals.stories.comeback
        note = f"The game's own estimate once gave the winner a chance of {words.percent(chance)}."
        odd.append(("Biggest comeback", number, note))
    blocks = [
        _replay(job.game, f"{title}: game {number:,}", note, number, record_game(job, number)[0])
        for title, number, note in odd
    ]
    intro = "Read one here, or save its record and open it on the table's home page."
    return Section("odd", "Odd games", blocks, f"{whose} {intro}".strip())


def crash(simulations: Sequence[Simulation]) -> Section:
    blocks: list[Block] = []
    crashed = first_crashed(simulations)
    if crashed and (first := crashed.crash):
        blocks.append(Code("The error", first.trace or first.error))
        if first.record:
            note = "The command “rumpus replay” plays its record up to the same point."
            title = f"Crash: game {first.number:,}"
            blocks.append(_replay(crashed.job.game, title, note, first.number, first.record))
    return Section("crash", "The first crash", blocks)


def _replay(game: Game, title: str, note: str, number: int, record: Json) -> Replay:
    carried = {"record": record, "rounds": _story(game, record)}
    packed = htmlsafe_json_dumps(carried, separators=(",", ":"))
    return Replay(title, note, f"{game.id}-{number}.json", packed)


def _story(game: Game, record: Json) -> list[Json]:
    """What a spectator is told, round by round."""
    rounds: list[Json] = [{"title": "Set-up", "lines": []}]
    try:
        for match in replay(record, game):
            rounds[-1]["lines"] += [entry["text"] for entry in match.log(None, match.steps)]
            if match.outcome:
                rounds.append({"title": "Result", "lines": [match.outcome.text]})
            elif (title := f"Round {match.state.round()}") != rounds[-1]["title"]:
                rounds.append({"title": title, "lines": []})
    except Exception as error:  # a crash's record is meant to fail
        rounds.append({"title": "Crash", "lines": [f"{type(error).__name__}: {error}"]})
    return [each for each in rounds if each["lines"]]
