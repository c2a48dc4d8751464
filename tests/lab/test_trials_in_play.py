"""Trials that branch games in progress: on a toy with exact answers, and on the card game."""

from copy import copy
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rumpus
from rumpus.contract import Dealer, Game, Move, Outcome, Rules, SeededDice, State, Trial
from rumpus.engine.errors import OptionError
from rumpus.engine.options import describe_options
from rumpus.engine.playout import play_out
from rumpus.engine.registry import get_game
from rumpus.games.monkey_love.analysis.trials import FATES
from rumpus.lab.designs.reading import make_design
from rumpus.lab.figures.evidence import play_trials
from rumpus.lab.running.batch import play_batch
from rumpus.lab.running.branches import Gaps
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from tests.games.monkey_love.kit import red

LOVE = get_game("monkey-love")
WAIT, USE = Move("wait"), Move("use")


class Vigil(State):
    """Each round ends the game one time in three. Seat 0 wins a short game, and seat 1 a long one.

    A `crown` that is used scores 5, and wins the game half the time. A `dud` only rolls a die.
    """

    def __init__(self):
        self.turns, self.over, self.gift, self.owner, self.crowned = 0, False, None, None, None
        self.scores = [1, 1]

    def turn(self):
        return None if self.over else self.turns % 2

    def moves(self, seat):
        return [USE] if self.gift and seat == self.owner else [WAIT]

    def play(self, seat, move, dice, log):
        if move is USE:
            if self.gift == "bomb":
                raise ValueError("boom")
            if dice.below(2) and self.gift == "crown":
                self.crowned = seat
            self.scores = [1 + 5 * (self.gift == "crown" and at == seat) for at in (0, 1)]
            self.gift = None
        self.over = seat == 1 and dice.below(3) == 0
        self.turns += not self.over

    def clone(self):
        twin = Vigil()
        twin.__dict__.update(copy(self.__dict__))
        return twin

    def round(self):
        return self.turns // 2 + 1

    def outcome(self):
        winner = int(self.round() > 2) if self.crowned is None else self.crowned
        return Outcome([winner], self.scores, "dawn", "") if self.over else None


class VigilRules(Rules):
    def start(self, dice, log):
        return Vigil()


class FirstSeatDealer(Dealer):
    def __init__(self, gift):
        super().__init__(VigilRules())
        self.gift = gift

    def meetings(self, state, seat):
        return int(seat == 0)

    def give(self, state, seat):
        state.gift, state.owner = self.gift, seat

    def holds(self, state, seat):
        return bool(state.gift)

    def uses(self, move):
        return move is USE

    def scores(self, state):
        return state.scores


class Toy(Game):
    id = title = "vigil"

    def rules(self, setup):
        return VigilRules()

    def dealer(self, trial):
        return FirstSeatDealer(trial.gifts[0])


def try_toy(gift, games, phase="a"):
    setup = Toy().setup()
    job = Job(Toy(), setup, ("random",) * 2, "1", games)
    trial = Trial("Gifts", gift, setup, setup, gifts=(gift,))
    with Runner(workers=1) as runner:
        [evidence], [played] = play_trials(runner, job, [trial], games, phase, "")
    return evidence, played


def test_a_gift_is_worth_what_arithmetic_says_where_it_is_met():
    # A game has 3 rounds on average. Seat 0 is yet to lose only in round 1, when it wins 5 times
    # in 9, and in round 2, which 2 games in 3 reach, when it wins 1 time in 3.
    usual = (5 / 9 + 2 / 3 * 1 / 3) / 3
    evidence = try_toy("crown", 2000)[0] + try_toy("crown", 2000, "b")[0]
    effect, uses = evidence.effect(family=50), evidence.uses  # so 999 times in 1,000
    assert effect.low < (1 - usual) / 2 < effect.high < effect.low + 0.09
    assert uses.held == uses.usable == uses.used == evidence.games
    assert (uses.swing().value, uses.winning_score, uses.round()) == (5, 1, 2)


def test_a_dud_is_worth_nothing_though_long_games_have_more_branches_and_another_winner():
    evidence, _ = try_toy("dud", 4000)
    assert evidence.effect().low < 0 < evidence.effect().high < 0.04
    assert not evidence.uses.added_rounds().beyond(0)


def test_a_branch_that_crashes_is_counted_and_left_out():
    evidence, played = try_toy("bomb", 20)
    assert (evidence.games, evidence.uses) == (0, None)
    assert played.crash.error == "ValueError: boom"


@pytest.mark.parametrize("games", [10, 60])
def test_intervals_hold_though_branches_of_one_game_come_out_alike(games):
    lots, misses = Random(1), 0
    for _ in range(400):
        gaps = Gaps()
        for _ in range(games):
            branches = lots.randint(0, 8)
            gaps.note(branches * lots.choice([-1, 0, 0, 1]), branches)
        misses += bool(gaps.mean().beyond(0))
    assert 8 <= misses <= 36  # 20 are expected


def love_trial(name, setup=None):
    return next(trial for trial in LOVE.trials(setup or LOVE.setup()) if trial.item == name)


def test_the_batches_make_no_difference():
    trial = love_trial("Conga Line")
    job = Job(LOVE, trial.control, ("heuristic",) * 4, "1", 3, False, trial=trial, stride=20)
    whole, parts = play_batch(job, 0, 3, False).totals, play_batch(job, 2, 3, False).totals
    parts.add(play_batch(job, 0, 2, False).totals)
    assert whole.branches.wins.branches > 3
    assert (parts.branches, parts.kinds) == (whole.branches, whole.kinds)


HELD = [trial.item for trial in LOVE.trials(LOVE.setup()) if trial.held]


@given(st.lists(st.sampled_from(HELD), min_size=2, max_size=4, unique=True), st.integers(0, 999))
def test_gifts_take_the_place_of_cards_just_drawn_and_no_card_is_lost(names, seed):
    *gifts, withheld = names
    dealer = LOVE.dealer(replace(love_trial(gifts[0]), gifts=tuple(gifts), withheld=(withheld,)))
    dice, bots = SeededDice(seed), [LOVE.heuristic(dealer.rules)] * 4
    state, skip = dealer.start(dice), seed % 8
    while not (drawn := dealer.meetings(state, state.turn())) or (skip := skip - 1) >= 0:
        play_out(state, bots, dice, dice, most_decisions=1)
    seat, branch = state.turn(), state.clone()
    dealer.give(branch, seat)

    def cards(position):
        held = [card for one in position.players for card in one.hand + one.monkeys + one.lasting]
        return sorted(
            card.name for card in position.deck + position.discards + held if not card.value
        )

    whole = cards(LOVE.rules(LOVE.setup()).start(dice, None).position)
    assert sorted([*cards(state.position), *names]) == whole
    assert sorted([*cards(branch.position), withheld]) == whole
    before, after = (each.position.players[seat].hand for each in (state, branch))
    kept = before[: len(before) - min(drawn, len(gifts))]
    assert sorted(card.name for card in after) == sorted([card.name for card in kept] + gifts)


def test_a_fate_that_always_catches_takes_away_the_whole_win_rate():
    fates = [{"name": "Free", "effect": ["escape"], "copies": 9}]
    fates.append({"name": "Nabbed", "effect": ["caught"], "copies": 1})
    setup = LOVE.setup(2, {"max_rounds": 1}, {"fates": fates})
    trial = love_trial("Nabbed", setup)
    with Runner(workers=1) as runner:
        job = Job(LOVE, setup, ("heuristic",) * 2, "1", 40)
        [evidence], _ = play_trials(runner, job, [trial], 40, "a", "")
    # With one such fate, somebody wins each game without the gift: a half for each seat.
    assert (trial.group, evidence.games, evidence.effect().value) == (FATES, 40, -0.5)
    assert evidence.uses is None


def verdict_on(card, **options):
    mine = {"content": {"actions": [*LOVE.content()["actions"], card]}}
    found = rumpus.compare(
        LOVE.id,
        {"ours": {}, "mine": mine},
        games=4,
        seed=1,
        trial_games=40,
        options=options,
        workers=1,
    )
    return found["findings"][0], next(row for row in found["effects"] if row["changed"])["plays"]


@pytest.mark.slow
def test_a_card_that_steals_every_monkey_heads_its_report():
    finding, plays = verdict_on(red("Heist", "rival", "steal all monkeys"))
    assert finding["headline"] == "One play of Heist can decide the game."
    assert finding["level"] == "problem"
    assert f"lead by {plays['swing']:.1f} on average" in finding["detail"]
    assert plays["median_round"] > 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "headline"),
    [
        (red("Oops", "you", "knock out"), "Bots hold Oops and do not use it."),
        (red("Oops", "rival", "knock out", needs=20), "Oops could never be played."),
    ],
)
def test_a_card_that_is_never_played_gets_no_verdict(card, headline):
    finding, plays = verdict_on(card, max_rounds=2)
    assert (finding["headline"], plays["used"]) == (headline, 0)


def test_the_gift_option_still_works_but_is_in_no_list():
    state = LOVE.rules(LOVE.setup(options={"gift": "Rick"})).start(SeededDice(1), None)
    assert "rick" in state.view(0)["hand"]
    assert "gift" not in [option["name"] for option in describe_options(LOVE.options)]
    with pytest.raises(OptionError) as refusal:
        LOVE.setup(options={"gifts": "Rick"})
    assert "'gift'" not in str(refusal.value)


def test_a_cell_that_holds_a_list_can_be_changed_in_a_line():
    changed = make_design(LOVE.id).changed(
        {"actions.Banana Phone.effect": "knock out | swap bananas"}
    )
    row = next(row for row in changed.setup.content["actions"] if row["name"] == "Banana Phone")
    assert row["effect"] == ["knock out", "swap bananas"]
