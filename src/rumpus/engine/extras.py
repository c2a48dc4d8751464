"""What a game may declare beyond its rules, for the outer layers to mount."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from pydantic import BaseModel

from rumpus.engine.errors import Finding
from rumpus.engine.events import Json
from rumpus.engine.options import Options
from rumpus.engine.sheets import Content
from rumpus.engine.state import Move, State


@dataclass(frozen=True)
class Setup:
    """Everything that is fixed before a game starts, checked and resolved by `Game.setup`."""

    players: int
    options: Options
    content: Content = field(default_factory=dict)
    loadouts: Sequence[Json] = ()


class Goal(NamedTuple):
    """What a seat is trying to do, and how near it is. A phone has room for 40 letters of each."""

    text: str
    progress: str = ""


@dataclass(frozen=True)
class Beat:
    """One step of a lesson: what to `say`, and then a `move` with the `chance` that comes up.

    The move is the learner's, unless a `seat` is given. They make it themselves if there is
    something to say, and a beat with nothing to say plays by itself. `point` is something for the
    board to point out, in the form of an offer's `target`. A phone has room for 150 letters.
    """

    say: str = ""
    move: str | None = None
    chance: Sequence[int | str | Json] = ()
    seat: int | None = None
    point: Any = None


@dataclass(frozen=True)
class Lesson:
    """A short guided game that the learner wins. It opens at the first beat that says something.

    `names` has one for each seat, and `chance` is the set-up's, as for `ScriptedDice`. `closing`
    is said with the result: what a real game adds.
    """

    seat: int
    names: Sequence[str]
    beats: Sequence[Beat]
    closing: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    loadouts: Sequence[Json | str] = ()
    chance: Sequence[int | str | Json] = ()


@dataclass(frozen=True)
class Question:
    """Something that `rumpus odds` answers exactly.

    Each field of `arguments` is a flag. `answer` takes them and the game's options, and gives
    `Fraction`s, whole numbers or mappings of those by key; `labels` puts the keys in words.
    """

    name: str
    help: str
    arguments: type[BaseModel]
    answer: Callable[[Any, Any], Mapping[str, Any]]
    labels: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class LoadoutCheck:
    """A loadout as it was understood, what is wrong with it, and figures such as its cost."""

    loadout: Json | None
    findings: Sequence[Finding] = ()
    summary: Json = field(default_factory=dict)

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]


class Tally(NamedTuple):
    """One count from one game, such as `("Cards", "Roller Skates", "played", 2, 1)`.

    The lab adds up equal keys and shows a table for each group, with a row for each item. It
    knows two tallies in the group `Flow`: the item `Skipped turns`, and the item `Wiped out`,
    whose amount is the round in which that seat was put out of the game.
    """

    group: str
    item: str
    measure: str
    seat: int
    amount: float = 1


@dataclass(frozen=True)
class Trial:
    """An experiment that measures one card, unit or weapon by cause.

    The effect is `seat`'s win rate in `treated` less that in `control`. Trials may share a
    control. `cost`, in `currency`, is what the seat spent on the item instead of on a baseline.

    `duels` make a trial four times as quick. In each, the first loadout has the item and the
    others are its equals but for that, so it is played from every seat and needs no control. Each
    has its share of the games. `how` tells a designer, in a sentence, what was tried.

    A trial with `gifts` is played from games in progress instead: both set-ups are the same, and
    the game's `dealer` gives the gifts to each seat where it might really meet them. They are
    out of the game otherwise, and so is all that is `withheld`. To try two cards together, use
    `replace(trial, gifts=(a, b))`, and to try one of them alone, `gifts=(a,), withheld=(b,)`.

    A gift that is not `held` befalls a seat, as a fate does. It cannot be given with another, and
    it is meant to be good or bad luck, so only going beyond all its peers is out of line.
    """

    group: str
    item: str
    treated: Setup
    control: Setup
    seat: int = 0
    cost: float | None = None
    currency: str = ""
    gifts: tuple[str, ...] = ()
    withheld: tuple[str, ...] = ()
    held: bool = True
    duels: Sequence[tuple[Setup, float]] = ()
    how: str = ""


class Outfitter:
    """Proposes loadouts for `rumpus build`. The lab drops any that is illegal or was tried before.

    A loadout has a `name`, which the lab sets. All chance comes from `random`, so a seed repeats.
    """

    def invent(self, random: Random) -> Json:
        """Any loadout. Everything that a player can buy should turn up sooner or later."""
        raise NotImplementedError

    def vary(self, loadout: Json, mate: Json, random: Random) -> Json:
        """A small change to a good loadout, which may borrow from another good one."""
        raise NotImplementedError

    def parts(self, loadout: Json) -> Sequence[str]:
        """The names of the rows that it uses, each once."""
        raise NotImplementedError

    def without(self, loadout: Json, part: str, random: Random) -> Json | None:
        """The same with one of its parts taken away, and the savings spent on something else."""
        raise NotImplementedError

    def describe(self, loadout: Json) -> Mapping[str, str]:
        """What it holds, in plain text under short headings."""
        return {"Parts": ", ".join(self.parts(loadout))}


class Encoding:
    """A game in numbers, for learning: `actions` indexes and `size` observations from 0 to 1."""

    actions: int
    size: int

    def action(self, state: State, seat: int, move: Move) -> int:
        """A legal move's index. Moves that are legal together have different indexes."""
        raise NotImplementedError

    def observe(self, state: State, seat: int) -> Sequence[float]:
        """What the seat knows, and nothing more."""
        raise NotImplementedError

    def packed(self, state: State, seat: int) -> Any:
        """The same numbers for the environments, as anything that NumPy makes an array of."""
        return self.observe(state, seat)


@dataclass(frozen=True)
class Piece:
    """Something to print and cut out: SVG for its face and back, and its size in millimetres."""

    face: str
    width: float = 63.5
    height: float = 88.9
    back: str | None = None
    copies: int = 1
    row: tuple[str, str | int] | None = None
    """The sheet and the key of the row that it shows, so that changed rows can be printed alone."""


@dataclass(frozen=True)
class Chart:
    """A table to print, such as a roster or a quick reference. Every cell is plain text."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


@dataclass(frozen=True)
class Printable:
    """One part of a printed prototype, starting on a new page."""

    title: str
    pieces: Sequence[Piece] = ()
    charts: Sequence[Chart] = ()
    is_roster: bool = False
    """It lists a seat's loadout. Its charts are shrunk to one page, and can be printed alone."""
