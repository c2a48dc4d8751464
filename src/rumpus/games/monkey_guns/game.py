"""How Monkeys With Guns describes itself to the table, the lab and the bots."""

from collections.abc import Collection, Iterable, Sequence

from rumpus.content import bundled
from rumpus.contract import (
    Content,
    Encoding,
    Event,
    Finding,
    Game,
    Goal,
    Guide,
    Json,
    Lesson,
    LoadoutCheck,
    Options,
    Outfitter,
    Policy,
    Printable,
    Question,
    Rules,
    Setup,
    Sheet,
    State,
    Tally,
    Trial,
)
from rumpus.games.monkey_guns import sheets
from rumpus.games.monkey_guns.analysis.changes import explain_change
from rumpus.games.monkey_guns.analysis.invariants import check_invariants
from rumpus.games.monkey_guns.analysis.measures import measures
from rumpus.games.monkey_guns.analysis.odds import QUESTIONS
from rumpus.games.monkey_guns.analysis.outfitter import GunsOutfitter
from rumpus.games.monkey_guns.analysis.trials import trials
from rumpus.games.monkey_guns.bot.encoding import GunsEncoding
from rumpus.games.monkey_guns.bot.guide import GunsGuide
from rumpus.games.monkey_guns.bot.heuristic import GunsHeuristic
from rumpus.games.monkey_guns.first_revision import FIRST_PRESETS, FIRST_SHEETS, FirstOptions
from rumpus.games.monkey_guns.options import PRESETS, GunsOptions, limits_of
from rumpus.games.monkey_guns.rules.aim import BAND_ENDS
from rumpus.games.monkey_guns.rules.geometry import grid_of
from rumpus.games.monkey_guns.rules.pieces import enlist
from rumpus.games.monkey_guns.rules.position import Settings
from rumpus.games.monkey_guns.rules.scenarios.choice import scenario_of
from rumpus.games.monkey_guns.show import goals, reasons
from rumpus.games.monkey_guns.show.labels import forget_landmarks
from rumpus.games.monkey_guns.show.lesson import LESSON
from rumpus.games.monkey_guns.show.printables import printables
from rumpus.games.monkey_guns.show.stat_cards import stat_card, stat_text
from rumpus.games.monkey_guns.show.threats import threats
from rumpus.games.monkey_guns.state import GunsRules, GunsState
from rumpus.games.monkey_guns.troops.catalog import catalog
from rumpus.games.monkey_guns.troops.check import check_troop
from rumpus.games.monkey_guns.troops.muster import muster
from rumpus.games.monkey_guns.troops.ready import ready_troops
from rumpus.games.monkey_guns.troops.refit import refit
from rumpus.games.monkey_guns.troops.stats import BANDS


class MonkeyGuns(Game):
    id = "monkey-guns"
    title = "Monkeys With Guns"
    blurb = "Lead squads of armed primates, and fight for the flags."
    credit = (
        "A first draft by Chamomile, published on chamomilehasa.blog in October 2017. "
        "The rules and rows marked house, the wording and the art are ours."
    )
    revision = 2
    options: type[GunsOptions] = GunsOptions
    presets = PRESETS
    sheets: Sequence[Sheet] = sheets.SHEETS
    loadout_noun = "troop"
    pages = {"builder": "Troop builder"}  # noqa: RUF012

    def go_back(self) -> None:
        self.options = FirstOptions
        self.presets = FIRST_PRESETS
        self.sheets = FIRST_SHEETS

    def rules(self, setup: Setup) -> Rules:
        assert isinstance(setup.options, GunsOptions)
        troops = [muster(troop, setup.content) for troop in setup.loadouts]
        names = [troop.name for troop in troops]
        return GunsRules(
            Settings(
                self.revision, setup.options, scenario_of(setup.options), names, enlist(troops)
            )
        )

    def seat_names(self, players: int) -> list[str]:
        return ["Gold", "Teal"]

    def content(self) -> Content:
        return bundled(self.folder, self.sheets)

    def check_content(self, content: Content) -> list[Finding]:
        return sheets.check_content(content)

    def ready_loadouts(self, options: Options, content: Content) -> dict[str, Json]:
        return ready_troops(limits_of(options), content)

    def check_loadout(self, loadout: object, options: Options, content: Content) -> LoadoutCheck:
        return check_troop(loadout, limits_of(options), content)

    def refit(self, loadout: Json, options: Options, content: Content) -> Json:
        return refit(loadout, limits_of(options), content)

    def catalog(self, setup: Setup) -> Json:
        bands = [
            {"name": name, "to": to} for name, to in zip(BANDS, [*BAND_ENDS, None], strict=True)
        ]
        builder = catalog(limits_of(setup.options), setup.content)
        options = setup.options
        assert isinstance(options, GunsOptions)
        grid = grid_of(options.board, options.width, options.length)
        return {**builder, "bands": bands, "compass": list(grid.compass)}

    def goal_for(self, state: State, seat: int | None) -> Goal:
        assert isinstance(state, GunsState)
        return goals.goal(state.position, seat)

    def why_not(self, state: State, seat: int, move: str) -> str | None:
        assert isinstance(state, GunsState)
        if state.turn() is None or any(move == legal.text for legal in state.moves(seat)):
            return None
        return reasons.why_not(state.position, seat, move)

    def overlay(self, state: State, seat: int, about: str) -> Json | None:
        assert isinstance(state, GunsState)
        return threats(state.position, seat, about)

    def score_lines(self, state: State) -> Sequence[str]:
        assert isinstance(state, GunsState)
        return goals.score_lines(state.position)

    def lesson(self) -> Lesson:
        return LESSON

    def row_picture(self, setup: Setup, sheet: str, row: Json) -> str:
        return stat_card(setup.content, sheet, row)

    def row_text(self, setup: Setup, sheet: str, row: Json) -> str:
        return stat_text(setup.content, sheet, row)

    def printables(self, setup: Setup) -> Sequence[Printable]:
        return printables(setup, limits_of(setup.options), self.revision)

    def heuristic(self, rules: Rules) -> Policy:
        return GunsHeuristic()

    def guide(self, rules: Rules) -> Guide:
        assert isinstance(rules, GunsRules)
        return GunsGuide(rules.settings)

    def clone_to_keep(self, state: State) -> State:
        assert isinstance(state, GunsState)
        twin = state.clone()
        twin.position.reaches = [{}, {}]
        return twin

    def take_apart(self, rules: Rules) -> Iterable[object]:
        forget_landmarks()
        return ()

    def encoding(self, setup: Setup) -> Encoding:
        rules = self.rules(setup)
        assert isinstance(rules, GunsRules)
        return GunsEncoding(rules.settings)

    def measures(self, state: State, events: Sequence[Event]) -> Iterable[Tally]:
        assert isinstance(state, GunsState)
        return measures(state.position, events)

    def trials(self, setup: Setup) -> Sequence[Trial]:
        return trials(setup)

    def trials_of(self, setup: Setup, items: Collection[str]) -> Sequence[Trial]:
        return trials(setup, items)

    def explain_change(self, sheet: str, row: str, before: Setup, after: Setup) -> Sequence[str]:
        return list(explain_change(sheet, row, before, after))

    def outfitter(self, setup: Setup) -> Outfitter:
        return GunsOutfitter(limits_of(setup.options), setup.content)

    def questions(self) -> Sequence[Question]:
        return QUESTIONS

    def check_invariants(self, state: State) -> None:
        assert isinstance(state, GunsState)
        check_invariants(state.position)
