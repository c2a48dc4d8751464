"""Puts a result's findings and sections on one page."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rumpus.content.files import write_file
from rumpus.lab.experiments.built import Build
from rumpus.lab.experiments.comparison import Comparison
from rumpus.lab.experiments.league import League
from rumpus.lab.experiments.pricing import Pricing
from rumpus.lab.experiments.results import Result
from rumpus.lab.experiments.study import Study
from rumpus.lab.experiments.tuning import Tuning
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.findings.remarks import Remark
from rumpus.lab.report import FOLDER, of_build, of_comparison, of_price, of_study, replays, script
from rumpus.lab.report.blocks import Section
from rumpus.lab.report.method import method

LEVELS = {
    "problem": "Problem",
    "watch": "Watch",
    "change": "Change",
    "note": "Note",
    "fine": "Fine",
}


def render(result: Result, command: str = "") -> str:
    """`command` is how to make the report again."""
    kind, sections, setups = _contents(result)
    job = result.simulations[0].job
    sections = [replays.crash(result.simulations), *sections, method(setups, result.seed, command)]
    sections = [section for section in sections if section.blocks]
    games = sum(simulation.games_with_branches for simulation in result.simulations)
    bots = [bot for simulation in setups.values() for bot in simulation.job.bots]
    templates = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html.jinja").render(
        game=job.game,
        kind=kind,
        summary=[
            f"{words.count(games, 'game')} in all",
            f"bots: {', '.join(dict.fromkeys(bots))}",
            f"seed {result.seed}",
        ],
        findings=_findings(result),
        levels=LEVELS,
        count=words.count,
        sections=sections,
        keys={section.key for section in sections},
        style=(FOLDER / "report.css").read_text("utf-8"),
        script=script(),
    )


def _findings(result: Result) -> dict[str, Sequence[Remark]]:
    """In their own order, under headings that say what that order is."""
    remarks = result.remarks()
    if not isinstance(result, Study | Comparison | League):
        return {"The answer": remarks}
    own = [at for at, remark in enumerate(remarks) if remark.changed]
    if not own:
        return {"Findings, worst first": remarks}
    return {
        "About this run": remarks[: own[0]],
        "What you changed, worst first": remarks[own[0] : own[-1] + 1],
        "Other findings": remarks[own[-1] + 1 :],
    }


def _contents(result: Result) -> tuple[str, list[Section], dict[str, Simulation]]:
    match result:
        case Study():
            return "Balance report", of_study.sections(result), {"The main run": result.main}
        case Comparison():
            setups = dict(zip(result.names, result.variants, strict=True))
            if result.knobs:
                name = result.names[result.baseline]
                setups = {f"The starting point, {name}": setups[name]}
            return "Sweep" if result.knobs else "Comparison", of_comparison.sections(result), setups
        case League():
            return (
                "Round robin",
                of_comparison.league_sections(result),
                {"All matches": result.merged()},
            )
        case Build():
            setups = {f"Against {rival}": match for rival, match in result.matches.items()}
            shown = dict(list(setups.items())[:1]) or {"The search": result.searched[0]}
            return f"Strongest {result.noun}", of_build.sections(result), shown
        case Pricing():
            return (
                "Fair price",
                of_price.sections(result),
                {"The last trial": result.simulations[-1]},
            )
        case Tuning():
            setups = {"Before": result.before, "After": result.after}
            return "Tuning", of_comparison.tuning_sections(result), setups


def write_report(path: Path, result: Result, command: str = "") -> None:
    write_file(path, render(result, command).encode(errors="replace"))
