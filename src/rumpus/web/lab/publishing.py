"""What a finished run leaves in its folder: a report, and things to download, play and print."""

from pathlib import Path

from rumpus.content.files import write_file
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.lab.experiments.built import Build
from rumpus.lab.experiments.playable import playable
from rumpus.lab.experiments.results import Result
from rumpus.lab.experiments.tuning import Tuning
from rumpus.lab.findings.remarks import MISHAP
from rumpus.lab.report.page import write_report
from rumpus.web.lab.runs import LOADOUT, MOST_NAME, REPORT, ROWS, SETUP, TUNED, Order, Run, Version


def publish(result: Result, game: Game, order: Order, run: Run, folder: Path) -> None:
    write_report(folder / REPORT, result)
    if isinstance(result, Tuning):
        result.save(folder / TUNED)
    if isinstance(result, Build):
        result.save(folder / LOADOUT)
    versions = _versions(result, game, order)
    files = [f"setup-{at + 1}.json" if at else SETUP for at in range(len(versions))]
    for file, version in zip(files, versions, strict=True):
        write_file(folder / file, version.model_dump_json().encode())
    if len(versions) > 1:
        run.setups = [(file, version.name) for file, version in zip(files, versions, strict=True)]
    run.files = [
        name for name in (REPORT, ROWS, TUNED, LOADOUT, *files) if (folder / name).exists()
    ]
    remarks = result.remarks()
    if order.kind == "pairs":  # the page shows only the first few, which must answer the question
        remarks.sort(key=lambda remark: remark.weight != MISHAP and remark.section != "pairs")
    run.findings = [remark.to_json() for remark in remarks]


def _versions(result: Result, game: Game, order: Order) -> list[Version]:
    """What "Play it" should set up."""
    asked = order.versions[-1]
    match result:
        case Tuning():
            tuned = result.to_json()
            parts = {key: tuned[key] for key in ("players", "options", "content", "loadouts")}
            return [Version(name=f"{asked.name[:MOST_NAME]}, tuned", **parts)]
        case Build():
            loadouts = [*result.job.setup.loadouts]
            loadouts[game.newcomer_seat] = result.loadout
            return [asked.model_copy(update={"loadouts": loadouts})]
    if order.kind in ("sweep", "price"):
        return [_version(game, *named) for named in playable(result).items()]
    return [] if order.kind == "round-robin" else [asked]


def _version(game: Game, name: str, setup: Setup) -> Version:
    return Version(
        name=name[:MOST_NAME],
        players=setup.players,
        options=setup.options.model_dump(mode="json"),
        content=None if setup.content == game.content() else setup.content,
        loadouts=[*setup.loadouts],
    )
