"""The interpreted part of the contract: how a game describes itself."""

import inspect
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any, ClassVar, Literal

from rumpus.engine.dealing import Dealer
from rumpus.engine.dice import Dice
from rumpus.engine.errors import FaultsError, Finding, RecordError, SetupError, suggest
from rumpus.engine.events import Event, Json
from rumpus.engine.extras import (
    Encoding,
    Goal,
    Lesson,
    LoadoutCheck,
    Outfitter,
    Printable,
    Question,
    Setup,
    Tally,
    Trial,
)
from rumpus.engine.options import Options, Preset, validate
from rumpus.engine.pictures import check_pictures
from rumpus.engine.plain_card import cell_lines, plain_card
from rumpus.engine.policy import Guide, Policy
from rumpus.engine.rules_text import parse_rules
from rumpus.engine.secret_states import CardState
from rumpus.engine.sheets import Content, Sheet, check_rows
from rumpus.engine.state import Rules, State


class Game:
    """Subclass this and name the subclass in the `rumpus.games` entry-point group.

    Only `id`, `title` and `rules` are needed. The game's folder may also hold `rules.md`,
    `how-to.md`, `terms.md`, `content/*.csv`, and `static/` with `board.js`, `cover.svg` and a
    script for each of `pages`.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    credit: ClassVar[str] = ""
    revision: int = 1
    """Raised by any change of rules that would alter how a released record replays.

    A saved game is run by a copy of the game that has the saved revision here, so any method may
    branch on it.
    """

    min_players: ClassVar[int] = 2
    max_players: ClassVar[int] = 2
    default_players: ClassVar[int] = 2
    has_roles: ClassVar[bool] = False
    """Seats differ in kind, so the lab does not rotate bots through them."""
    has_secrets: ClassVar[bool] = False
    """Some seat knows what another does not, so use a `CardState`, or `imagine` and `disguise`."""
    newcomer_seat: ClassVar[int] = 0
    played_for: ClassVar[Literal["win", "score"]] = "win"
    """With `score`, each seat wants the highest `Outcome.scores[seat]` on average, as in poker."""
    lost_by_all: ClassVar[Collection[str]] = ()
    """The reasons, besides `CAP`, for which an outcome with no winners is a loss and not a draw."""

    options: type[Options] = Options
    presets: Mapping[str, Preset] = {}
    """The first is what a page offers first."""
    sheets: Sequence[Sheet] = ()
    loadout_noun: ClassVar[str | None] = None
    """What each seat brings to the game, if anything, such as `troop`."""
    pages: ClassVar[Mapping[str, str]] = {}
    """Extra pages by script name, with their titles."""
    _newest: "Game | None" = None

    def __init_subclass__(cls, **details: Any) -> None:
        super().__init_subclass__(**details)
        if cls.played_for not in ("win", "score"):
            raise SetupError(f"`played_for` is 'win' or 'score', not {cls.played_for!r}.")

    def rules(self, setup: Setup) -> Rules:
        """Turn a checked set-up into plain settings that start games."""
        raise NotImplementedError

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    # Revisions

    def go_back(self) -> None:
        """Set `options`, `presets` and `sheets` to those of `revision`, which is an earlier one."""

    def as_of(self, revision: int) -> "Game":
        """The game as that revision had it: its options, sheets, loadouts, rules and their text."""
        newest = self.newest
        if revision > newest.revision:
            raise RecordError(
                f"The record uses revision {revision} of the rules of {self.title}, "
                f"and this Rumpus has revision {newest.revision}. Upgrade Rumpus to open it."
            )
        if revision == newest.revision:
            return newest
        earlier = copy(newest)
        earlier.revision, earlier._newest = revision, newest
        earlier.go_back()
        return earlier

    @property
    def newest(self) -> "Game":
        return self._newest or self

    def rules_at(self, revision: int, setup: Setup) -> Rules:
        """The rules of any revision. It is called on the newest game."""
        return self.as_of(revision).rules(setup)

    # Seats

    def sides(self, players: int) -> list[int]:
        """Each seat's side. Seats on one side win together, and one side alone co-operates."""
        return list(range(players))

    def seat_names(self, players: int) -> list[str]:
        return [f"Player {seat + 1}" for seat in range(players)]

    def side_names(self, players: int) -> list[str]:
        return self.seat_names(players)

    # Content and loadouts

    def content(self) -> Content:
        """The game's own rows for each of `sheets`. Callers leave them unchanged."""
        return {}

    def former_content(self) -> list[Content]:
        return [self.as_of(revision).content() for revision in range(1, self.revision)]

    def check_content(self, content: Content) -> list[Finding]:
        """Why these rows, each valid alone, cannot make a game together."""
        return []

    def ready_loadouts(self, options: Options, content: Content) -> dict[str, Json]:
        """Ready-made loadouts by name, legal under these options. The first is the default."""
        return {}

    def check_loadout(self, loadout: object, options: Options, content: Content) -> LoadoutCheck:
        """Judge any JSON as a loadout. This is pure, and it never raises."""
        return LoadoutCheck(None, [Finding(f"{self.title} takes no loadouts.")])

    def refit(self, loadout: Json, options: Options, content: Content) -> Json:
        """The nearest legal loadout after costs or budgets have changed."""
        return loadout

    def check_setup(self, setup: Setup) -> None:
        """Raise `SetupError` if parts that are valid alone do not fit together."""

    def views(self, state: State, seats: Sequence[int | None]) -> list[Json]:
        """Each of these seats' `view`. A game may build what they have in common only once."""
        return [state.view(seat) for seat in seats]

    # For newcomers. Each text may hold `you` and `who`, and depends only on what its seat knows.

    def goal_for(self, state: State, seat: int | None) -> Goal:
        """What a page always shows. A seat of `None` is a spectator."""
        return Goal(self.blurb or self.title)

    def why_not(self, state: State, seat: int, move: str) -> str | None:
        """Why a seat may not make this move now, if the rules can say. It may be any text."""
        return None

    def overlay(self, state: State, seat: int, about: str) -> Json | None:
        """What a board draws only on request, not with every view. `about` may be any text."""
        return None

    def score_lines(self, state: State) -> Sequence[str]:
        """What each seat's score in a finished game stands for: "Caught with 5 monkeys"."""
        return ()

    def lesson(self) -> Lesson | None:
        return None

    # Pages and print

    def rules_text(self, options: Options | None = None) -> list[Json]:
        """The sections of `rules.md`, with these options' values filled in."""
        return self.text_of("rules.md", options)

    def text_of(self, file: str, options: Options | None = None) -> list[Json]:
        source = self.folder / file
        chosen = options or self.resolve_options()
        values = {**dict(chosen), **chosen.model_dump(mode="json")}  # with the fixed ones
        text = source.read_text("utf-8") if source.is_file() else ""
        return parse_rules(text, values, self.revision, illustrated=file != "rules.md")

    def catalog(self, setup: Setup) -> Json:
        """Public facts that never change in a game, such as card texts. A page fetches it once."""
        return {}

    def art(self, setup: Setup, name: str) -> str | None:
        """A public picture as SVG, if there is one by that name."""
        return None

    def row_picture(self, setup: Setup, sheet: str, row: Json) -> str | None:
        """One row as it is printed, as SVG. It is valid alone, and may not be in the set-up."""
        return plain_card(self._sheet(sheet), row)

    def row_text(self, setup: Setup, sheet: str, row: Json) -> str:
        """What such a row does, in the words of its card."""
        named = self._sheet(sheet)
        rules = {column: value for column, value in row.items() if column not in named.prose}
        return " ".join(f"{line.rstrip('.')}." for line in cell_lines(named, rules))

    def _sheet(self, name: str) -> Sheet:
        return {sheet.name: sheet for sheet in self.sheets}[name]

    def printables(self, setup: Setup) -> Sequence[Printable]:
        """The parts of a printed prototype, apart from the rules text."""
        return ()

    def count_pieces(self, setup: Setup) -> int | None:
        """The copies in `printables`, if quick to count, so that too many are refused undrawn."""
        return None

    # Bots and the lab

    def heuristic(self, rules: Rules) -> Policy | None:
        """The game's own bot."""
        return None

    def guide(self, rules: Rules) -> Guide:
        return Guide()

    def clone_to_keep(self, state: State) -> State:
        """A clone without the caches that clones share. Reviews and replays keep many."""
        return state.clone()

    def take_apart(self, rules: Rules) -> Iterable[object]:
        """Undo the reference cycles in rules that nothing will use again, yielding as it goes."""
        return ()

    def encoding(self, setup: Setup) -> Encoding | None:
        return None

    def questions(self) -> Sequence[Question]:
        return ()

    def measures(self, state: State, events: Sequence[Event]) -> Iterable[Tally]:
        """The game's own counts from one finished game."""
        return ()

    def trials(self, setup: Setup) -> Sequence[Trial]:
        return ()

    def dealer(self, trial: Trial) -> Dealer:
        """What gives a trial's `gifts`. Only a game whose trials have some needs it."""
        raise NotImplementedError

    def trials_of(self, setup: Setup, items: Collection[str]) -> Sequence[Trial]:
        """The trials of these items alone. Write it if listing them all is slow."""
        return [trial for trial in self.trials(setup) if trial.item in items]

    def explain_change(self, sheet: str, row: str, before: Setup, after: Setup) -> Sequence[str]:
        """What a designer might not expect of a new, changed or deleted row, in sentences."""
        return ()

    def outfitter(self, setup: Setup) -> Outfitter | None:
        """What proposes loadouts under these options and this content."""
        return None

    # Conformance

    def check_invariants(self, state: State) -> None:
        """Assert what must hold at every decision, such as that no card is lost."""

    def disguise(self, state: State, seat: int | None, dice: Dice) -> State:
        """A copy with what the seat cannot know altered. It must share no code with `imagine`."""
        return state.disguised(seat, dice) if isinstance(state, CardState) else state.clone()

    # Checked set-up

    def resolve_options(self, given: Mapping[str, Any] | None = None) -> Options:
        """Defaults, then the `preset` if one is named, then the other options given."""
        chosen = dict(given or {})
        if "preset" in chosen:
            name = chosen.pop("preset")
            if not isinstance(name, str) or name not in self.presets:
                hint = suggest(name, self.presets)
                raise SetupError(f"{self.title} has no preset {name!r:.80}. {hint}")
            chosen = {**self.presets[name].options, **chosen}
        return validate(self.options, chosen)

    def resolve_content(self, given: Content | None = None) -> Content:
        if given is None:
            return self.content()
        # Today's own rows are not those of an earlier revision, and may not fit its columns.
        is_stored = self is not self.newest and all(sheet.name in given for sheet in self.sheets)
        own, former = (None, []) if is_stored else (self.content(), self.former_content())
        content, findings = check_rows(self.sheets, given, own, former)
        findings = findings or [*self.check_content(content), *check_pictures(self.sheets, content)]
        if errors := [finding for finding in findings if finding.severity == "error"]:
            raise FaultsError(f"This content cannot be used for {self.title}:", errors)
        return content

    def setup(
        self,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        content: Content | None = None,
        loadouts: Sequence[Json | str | None] | None = None,
    ) -> Setup:
        """Check what a user asked for and fill in the rest, or raise `SetupError`.

        Each loadout is JSON, the name of a ready one, or `None` for the default. One loadout
        alone serves every seat.
        """
        seats = self.default_players if players is None else players
        if type(seats) is not int or not self.min_players <= seats <= self.max_players:
            span = " to ".join(map(str, sorted({self.min_players, self.max_players})))
            raise SetupError(f"{self.title} takes {span} players, not {seats!r}.")
        resolved = self.resolve_options(options)
        rows = self.resolve_content(content)
        setup = Setup(seats, resolved, rows, self._loadouts(seats, resolved, rows, loadouts or ()))
        self.check_setup(setup)
        return setup

    def _loadouts(
        self, seats: int, options: Options, content: Content, given: Sequence[Json | str | None]
    ) -> list[Json]:
        noun = self.loadout_noun
        if noun is None:
            if any(loadout is not None for loadout in given):
                raise SetupError(f"{self.title} takes no loadouts.")
            return []
        if len(given) not in (0, 1, seats):
            raise SetupError(f"Give one {noun} for each of the {seats} seats, not {len(given)}.")
        wanted = list(given) if len(given) == seats else [given[0] if given else None] * seats
        by_name = any(choice is None or isinstance(choice, str) for choice in wanted)
        ready = self.ready_loadouts(options, content) if by_name else {}
        loadouts = []
        for name, choice in zip(self.seat_names(seats), wanted, strict=True):
            chosen = next(iter(ready), "") if choice is None else choice
            if isinstance(chosen, str) and chosen not in ready:
                hint = suggest(chosen, ready)
                raise SetupError(f"There is no ready {noun} {chosen!r:.80}. {hint}")
            loadout = ready[chosen] if isinstance(chosen, str) else chosen
            check = self.check_loadout(loadout, options, content)
            if check.errors or check.loadout is None:
                raise FaultsError(f"The {noun} for {name} is not legal:", check.errors)
            loadouts.append(check.loadout)
        return loadouts
