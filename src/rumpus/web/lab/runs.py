"""The lab page's runs on disk: what was asked for, and how far it has got."""

import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from rumpus.content.files import write_file

MOST_GAMES = 200_000
MOST_VERSIONS = 6
MOST_TRIES = 100
MOST_NAME = 100

Text = Annotated[str, Field(max_length=200)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MOST_NAME)]
Kind = Literal["report", "compare", "sweep", "round-robin", "tune", "pairs", "price", "build"]
Status = Literal["waiting", "running", "stopping", "done", "stopped", "failed"]

REPORT, ROWS, TUNED, SETUP = "report.html", "games.csv", "tuned.json", "setup.json"
LOADOUT, ORDER, NAME = "loadout.json", "order.json", "name.txt"

TITLES: dict[Kind, str] = {
    "report": "Balance report",
    "compare": "Comparison",
    "sweep": "Sweep",
    "round-robin": "Round robin",
    "tune": "Tuning",
    "pairs": "Strong pairs",
    "price": "Fair price",
    "build": "Strongest build",
}


class Version(BaseModel):
    """One set-up of a game, with a name for people."""

    model_config = ConfigDict(extra="forbid")

    saved: Text | None = Field(
        default=None, exclude=True, description="A saved version's id, in place of all the rest."
    )
    name: Text = "Your version"
    players: int | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    content: dict[str, list[dict[str, Any]]] | None = None
    loadouts: list[dict[str, Any] | str | None] = Field(default_factory=list, max_length=16)


class Order(BaseModel):
    """A comparison takes several `versions`, the baseline first. Other kinds use the last."""

    model_config = ConfigDict(extra="forbid")

    kind: Kind
    game: Text
    name: Name | None = Field(None, description="With null, the run is named for its question.")
    versions: list[Version] = Field([Version()], min_length=1, max_length=MOST_VERSIONS)
    games: int | None = Field(
        1000, ge=1, le=MOST_GAMES, description="With null, as many as the question needs."
    )
    bot: Text | None = None
    seed: int | None = Field(None, ge=0, lt=2**53)
    knobs: list[Text] = Field(default_factory=list, max_length=8)
    targets: list[Text] = Field(default_factory=list, max_length=8)
    tries: int = Field(30, ge=1, le=MOST_TRIES)
    item: Text = Field("", description="What to price.")

    @model_validator(mode="after")
    def _suit_the_kind(self) -> Self:
        if self.kind == "price" and not self.item:
            raise ValueError("name the `item` to price")
        if self.kind in ("price", "build") and "games" not in self.model_fields_set:
            self.games = None
        return self


class Run(BaseModel):
    """The stored format. Its folder's name is its id, which cannot be guessed."""

    format: Literal["rumpus-lab-run"] = "rumpus-lab-run"
    version: Literal[1] = 1
    id: str
    name: str = Field("", description="For people. The owner may change it.")
    kind: Kind
    game: str
    names: list[str]
    item: str = ""
    created: float
    status: Status = "waiting"
    stage: str = ""
    done: int = 0
    total: int = 0
    share: float = Field(0, description="How much of the whole run has gone, from 0 to 1.")
    time_left: str = ""
    figures: list[tuple[str, str]] = Field(default_factory=list, description="Figures so far.")
    error: str = ""
    findings: list[dict[str, str]] = Field(default_factory=list)
    files: list[str] = Field(default_factory=list)
    setups: list[tuple[str, str]] = Field(
        default_factory=list, description="The file and the name of each set-up that a sweep tried."
    )

    @property
    def is_over(self) -> bool:
        return self.status in ("done", "stopped", "failed")

    def save(self, folder: Path) -> None:
        """All but its name, which the owner may change while another process saves the rest."""
        write_file(folder / "run.json", self.model_dump_json(exclude={"name"}).encode())

    def rename(self, folder: Path, name: str) -> None:
        write_file(folder / NAME, name.encode())
        self.name = name


def default_name(kind: Kind, versions: list[str], subject: str = "") -> str:
    """`subject` is what is priced or varied, if anything."""
    if kind == "compare":
        name = f"{', '.join(versions[1:])} against {versions[0]}"
    else:
        name = f"{TITLES[kind]}: {subject or versions[-1]}"
    return name if len(name) <= MOST_NAME else f"{name[: MOST_NAME - 1]}…"


def numbered(name: str, taken: Collection[str]) -> str:
    """The name itself if it is free, and otherwise "Name (2)", "Name (3)" and so on."""
    stem = re.sub(r" \(\d+\)$", "", name)[: MOST_NAME - 6]
    names = chain([name], (f"{stem} ({copy})" for copy in count(2)))
    return next(each for each in names if each not in taken)


def read_run(folder: Path) -> Run | None:
    """`None` if the folder holds no run that this version can read."""
    try:
        run = Run.model_validate_json((folder / "run.json").read_bytes())
    except (OSError, ValidationError):
        return None
    with suppress(OSError):
        run.name = (folder / NAME).read_text("utf-8", "replace")
    run.name = run.name or default_name(run.kind, run.names, run.item.split(".", 1)[-1])
    return run if run.id == folder.name else None


def read_runs(runs_folder: Path) -> list[Run]:
    """Newest first."""
    runs = filter(None, map(read_run, runs_folder.glob("*")))
    return sorted(runs, key=lambda run: -run.created)


def discard(runs_folder: Path, run: Run) -> None:
    shutil.rmtree(runs_folder / run.id, ignore_errors=True)
