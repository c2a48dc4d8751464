"""The sections of a report on who wins, and on what they score."""

from collections.abc import Iterator, Mapping, Sequence

from rumpus.engine.state import CAP
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.yardsticks import SCORE
from rumpus.lab.report.blocks import EVEN_LINE, Bars, Block, Section, measured
from rumpus.lab.stats import Sample


def sections(main: Simulation, counts: Sequence[Simulation]) -> list[Section]:
    """What the game is played for comes first. `counts` has a run for each number of players."""
    if main.job.is_cooperative:
        wins = Section("wins", "Winning and losing", [_together(counts)])
        scored = [_together([each.scores for each in counts])]
        scores = Section("scores", "Scores", scored * main.has_scores)
    else:
        intro = ""
        if main.has_unwon_draws:
            intro = (
                f"Draws are {words.percent(main.drawn().value)} of games. They are neither wins "
                "nor losses, so an even share is a share of the rest."
            )
        wins = Section("wins", "Who wins", list(_between_sides(main)), intro)
        blocks = list(_between_sides(main.scores)) if main.has_scores else []
        scores = Section("scores", "Mean scores", blocks)
    if main.aim.yardstick is not SCORE:
        return [wins, scores]
    intro = "This game is played for score, so no finding rests on how often it is won."
    ever_won = main.unwon().value < 1
    return [scores, Section(wins.key, wins.title, wins.blocks if ever_won else [], intro)]


def _together(counts: Sequence[Simulation]) -> Bars:
    stick = counts[0].yardstick
    samples = {words.count(len(each.sides), "player"): each.everyone() for each in counts}
    title = words.opening(stick.noun) + ", by number of players" * (len(counts) > 1)
    return measured(title, stick, samples, 0 if stick is SCORE else None)


def _between_sides(simulation: Simulation) -> Iterator[Block]:
    game = simulation.job.game
    by_side = "By role" if game.has_roles else "By seat"
    if game.has_roles or simulation.seats_tell_more:
        yield from _against_even(by_side, simulation, simulation.by_side())
    yield from _against_even("By order of play", simulation, simulation.by_turn())
    if len(bots := simulation.by_bot()) > 1 and game.has_roles:
        note = "Bots keep their roles, so this mixes the strength of a bot with that of its role."
        yield measured("By bot", simulation.yardstick, bots, note=note)
    else:
        yield from _against_even("By bot, for each seat that it has", simulation, bots)
    yield from _against_even(f"By {game.loadout_noun}", simulation, simulation.by_loadout())
    if simulation.yardstick is not SCORE and 0 < simulation.ended_by(CAP).value < 1:
        whole = simulation.uncapped()
        yield from _against_even(f"{by_side}, in games not cut short", whole, whole.by_side())


def _against_even(title: str, run: Simulation, samples: Mapping[str, Sample]) -> Iterator[Bars]:
    note = "The dashed line is the average score." if run.yardstick is SCORE else EVEN_LINE
    bars = measured(title, run.yardstick, samples, run.even_share, note)
    if len(bars.rows) > 1:
        yield bars
