"""How Monkeys Need Love Too describes itself to the table, the lab and the bots."""

from collections.abc import Iterable, Sequence

from rumpus.content import bundled
from rumpus.contract import (
    Content,
    Dealer,
    Dice,
    Encoding,
    Event,
    Finding,
    Game,
    Goal,
    Guide,
    Json,
    Lesson,
    Policy,
    Printable,
    Question,
    Rules,
    Setup,
    SetupError,
    State,
    Tally,
    Trial,
)
from rumpus.games.monkey_love.analysis.disguise import disguise
from rumpus.games.monkey_love.analysis.invariants import check_invariants
from rumpus.games.monkey_love.analysis.measures import measures
from rumpus.games.monkey_love.analysis.odds import QUESTIONS
from rumpus.games.monkey_love.analysis.trials import dealer, trials
from rumpus.games.monkey_love.bot.encoding import LoveEncoding
from rumpus.games.monkey_love.bot.guide import LoveGuide
from rumpus.games.monkey_love.bot.heuristic import LoveHeuristic
from rumpus.games.monkey_love.deck.building import entries, settings_of
from rumpus.games.monkey_love.deck.checking import check_deck
from rumpus.games.monkey_love.first_revision import (
    FIRST_PRESETS,
    FIRST_SHEETS,
    FirstOptions,
    first_content,
)
from rumpus.games.monkey_love.options import PRESETS, LoveOptions, options_of
from rumpus.games.monkey_love.rules.cards import MOST_PLAYERS
from rumpus.games.monkey_love.sheets import SHEETS
from rumpus.games.monkey_love.show.art import draw
from rumpus.games.monkey_love.show.catalog import CHANGE, catalog, one_card
from rumpus.games.monkey_love.show.lesson import LESSON
from rumpus.games.monkey_love.show.printables import card_of, face, printables
from rumpus.games.monkey_love.show.progress import goal, score_line
from rumpus.games.monkey_love.show.reasons import why_not
from rumpus.games.monkey_love.show.view import views
from rumpus.games.monkey_love.state import LoveRules, LoveState


class MonkeyLove(Game):
    id = "monkey-love"
    title = "Monkeys Need Love Too"
    blurb = "Free monkeys from the perfume lab, keep them fed, and fling things at your friends."
    credit = (
        "Designed by Will Stateczny and published by Topwise Games in 2014. "
        "The cards, the rulings marked house, the wording and the art are ours."
    )
    max_players = MOST_PLAYERS
    default_players = 4
    has_secrets = True
    lost_by_all = ("all caught",)
    revision = 2
    options: type[LoveOptions] = LoveOptions
    presets = PRESETS
    sheets = SHEETS

    def go_back(self) -> None:
        self.options, self.presets, self.sheets = FirstOptions, FIRST_PRESETS, FIRST_SHEETS

    def rules(self, setup: Setup) -> Rules:
        return LoveRules(settings_of(setup, self.revision))

    def take_apart(self, rules: Rules) -> Iterable[object]:
        assert isinstance(rules, LoveRules)
        first, *others = rules.settings.titles
        for card in others:
            card.moves = first.moves  # its own refer back to it
            yield card

    def content(self) -> Content:
        return bundled(self.folder, SHEETS) if self.revision > 1 else first_content(self.folder)

    def check_content(self, content: Content) -> list[Finding]:
        return check_deck(content)

    def check_setup(self, setup: Setup) -> None:
        options = options_of(setup)
        if options.first is not None and options.first >= setup.players:
            last = setup.players - 1
            raise SetupError(f"The option 'first' names a seat, 0 to {last}, not {options.first}.")
        if options.gift is not None:
            settings_of(setup, self.revision)

    def views(self, state: State, seats: Sequence[int | None]) -> list[Json]:
        assert isinstance(state, LoveState)
        return views(state.position, seats)

    def goal_for(self, state: State, seat: int | None) -> Goal:
        assert isinstance(state, LoveState)
        return goal(state.position, seat)

    def why_not(self, state: State, seat: int, move: str) -> str | None:
        assert isinstance(state, LoveState)
        if state.outcome() or any(offered.text == move for offered in state.moves(seat)):
            return None
        return why_not(state.position, seat, move)

    def score_lines(self, state: State) -> Sequence[str]:
        assert isinstance(state, LoveState)
        return [score_line(player) for player in state.position.players]

    def lesson(self) -> Lesson:
        return LESSON

    def catalog(self, setup: Setup) -> Json:
        return catalog(setup.content, options_of(setup))

    def art(self, setup: Setup, name: str) -> str | None:
        card = one_card(setup.content, options_of(setup), name.partition("-")[2])
        return draw({"cards": card}, name)

    def row_picture(self, setup: Setup, sheet: str, row: Json) -> str:
        return face(card_of(options_of(setup), sheet, row))

    def row_text(self, setup: Setup, sheet: str, row: Json) -> str:
        return str(card_of(options_of(setup), sheet, row)["text"])

    def printables(self, setup: Setup) -> Sequence[Printable]:
        return printables(setup.content, options_of(setup))

    def count_pieces(self, setup: Setup) -> int:
        return len(CHANGE) + sum(row["copies"] for row in entries(setup.content, options_of(setup)))

    def heuristic(self, rules: Rules) -> Policy:
        return LoveHeuristic()

    def guide(self, rules: Rules) -> Guide:
        return LoveGuide()

    def encoding(self, setup: Setup) -> Encoding:
        return LoveEncoding(settings_of(setup, self.revision))

    def questions(self) -> Sequence[Question]:
        return QUESTIONS

    def measures(self, state: State, events: Sequence[Event]) -> Iterable[Tally]:
        assert isinstance(state, LoveState)
        return measures(state.position, events)

    def trials(self, setup: Setup) -> Sequence[Trial]:
        return trials(setup)

    def dealer(self, trial: Trial) -> Dealer:
        return dealer(trial, self.revision)

    def check_invariants(self, state: State) -> None:
        assert isinstance(state, LoveState)
        check_invariants(state.position)

    def disguise(self, state: State, seat: int | None, dice: Dice) -> State:
        assert isinstance(state, LoveState)
        return disguise(state, seat, dice)
