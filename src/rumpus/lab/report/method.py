"""Says what was played, so that a report can be trusted and made again."""

import json
from collections.abc import Mapping
from hashlib import blake2b
from importlib.metadata import version

from rumpus.engine.options import describe_options
from rumpus.lab.designs.design import rows_unlike
from rumpus.lab.designs.variants import name_point
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.report.blocks import Block, Code, Facts, Section
from rumpus.lab.running.job import Job

INTRO = (
    "These games were played by bots, so they show what the rules allow, not what people enjoy. "
    "The range beside a figure is its 95% interval: where the figure would settle after many more "
    "games. "
)
POINT = "A point is one percent of all games, so 50% to 53% is 3 points. "


def _counting(run: Simulation) -> str:
    if run.job.game.played_for == "score":
        return "The game is played for score, and a point is one unit of that score."
    if run.job.is_cooperative:
        return f"{POINT}All seats win or lose together."
    return f"{POINT}Each member of a winning side counts 1, and tied sides share."


def method(setups: Mapping[str, Simulation], seed: object, command: str) -> Section:
    blocks: list[Block] = [Facts(name, _facts(each, seed)) for name, each in setups.items()]
    note = f"A seed gives the same games within one version. This is Rumpus {version('rumpus')}."
    title = "To make this report again" if command else "The seed"
    blocks.append(Code(title, command or str(seed), note))
    return Section(
        "method", "What was played", blocks, INTRO + _counting(next(iter(setups.values())))
    )


def _bots(job: Job) -> str:
    return ", ".join(job.bots if len(set(job.bots)) > 1 else job.bots[:1])


def _facts(simulation: Simulation, seed: object) -> dict[str, str]:
    job = simulation.job
    options = job.setup.options.model_dump(mode="json")
    defaults = job.game.resolve_options().model_dump(mode="json")
    changed = {key: value for key, value in options.items() if value != defaults[key]}
    shown = {each["name"] for each in describe_options(job.game.options) if not each["lab"]}
    shown -= changed.keys()
    kept = {key: value for key, value in options.items() if key in shown and value != ""}
    facts = {
        "Seats": str(job.setup.players),
        "Bots": _bots(job)
        + ", taking turns in each seat" * (min(job.rotations, len({*job.bots})) > 1),
        f"{(job.game.loadout_noun or '').capitalize()}s": ", ".join(job.loadout_names()),
        "Changed options": name_point(changed),
        "Default options": name_point(kept),
        "Sheets": _content(job),
        "Seed": str(seed),
        "Games": f"{simulation.games:,}",
        "Fingerprint of the results": simulation.digest,
    }
    return {name: fact for name, fact in facts.items() if fact}


def _content(job: Job) -> str:
    game, content = job.game, job.setup.content
    if not game.sheets:
        return ""
    mark = blake2b(json.dumps(content, sort_keys=True).encode(), digest_size=4).hexdigest()
    changed = rows_unlike(game, content, game.content())
    gone = [name for name in rows_unlike(game, game.content(), content) if name not in changed]
    parts = [
        f"{what}: {words.listed(names, 12)}"
        for what, names in (("New or changed", changed), ("Removed", gone))
        if names
    ]
    return f"{'. '.join(parts) or 'As they come with the game'}. Fingerprint {mark}."
