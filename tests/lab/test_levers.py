"""A lever is named only if it was measured to help, in a game whose rates are known."""

from typing import Literal

import pytest

from rumpus.contract import CAP, Game, Options, Outcome, Rules, option
from rumpus.engine.registry import get_game
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.reading import make_design
from rumpus.lab.experiments.study import study
from rumpus.lab.figures import levers, metrics
from rumpus.lab.figures.measuring import run_job
from rumpus.lab.findings import on_levers, on_setup
from tests.fixtures.puzzles import Puzzle
from tests.lab.reading import Recorder


class TossOptions(Options):
    ties: Literal["shared", "to-first", "rolled"] = option("shared", "Who wins on a 1 to 4.")
    head_start: int = option(0, "How many more faces win for the first player.", ge=0, le=4)
    limit: bool = option(False, "A 5 to 8 cuts the game short.")
    colour: Literal["red", "green", "blue", "pink"] = option("red", "It does nothing.")
    brittle: bool = option(False, "It crashes the game.")


class Toss(Puzzle):
    """One roll of a d12. A third are ties, and the rest are split evenly."""

    def __init__(self, options):
        self.options, self.reason = options, "end"

    def opener(self):
        return 0

    def choices(self):
        return ["roll"]

    def resolve(self, text, dice):
        options, roll = self.options, dice.roll(12)
        assert not options.brittle
        self.reason = CAP if options.limit and 5 <= roll <= 8 else "end"
        tie = {"shared": [0, 1], "to-first": [0], "rolled": [roll % 2]}[options.ties]
        self.winners = tie if roll <= 4 else [int(roll > 8 + options.head_start)]

    def outcome(self):
        return self.winners and Outcome(self.winners, [0, 0], self.reason, "Over.")


class Tosses(Rules):
    def __init__(self, options):
        self.options = options

    def start(self, dice, log):
        return Toss(self.options)


class Tossing(Game):
    id = title = "toss"
    options = TossOptions

    def rules(self, setup):
        return Tosses(setup.options)


def findings(stop_at=None, **options):
    with Recorder(stop_at) as runner:
        result = study(runner, Design(Tossing(), options=options, bots=["random"]), 800, 1)
    return result, {remark.headline: remark.detail for remark in result.remarks()}


def test_the_cure_that_does_no_harm_is_named_and_a_crash_elsewhere_is_not_blamed_on_this_game():
    result, found = findings()
    assert "With ties=rolled it is 0.0%" in found["Draws are common."]
    [harmful] = [each for each in result.levers.confirmed if each.name == "ties=to-first"]
    assert (harmful.helps, list(harmful.side_effects)) == (True, [metrics.FIRST])
    assert result.levers.crashed == ["brittle=true"]
    assert not any("crashed" in headline for headline in found)


def test_an_unfair_seat_and_a_round_limit_each_get_their_own_lever():
    result, found = findings(ties="rolled", head_start=3, limit=True)
    assert "With head_start=0 it is" in found["Whoever plays first has an edge."]
    assert "With limit=false it is 0.0%" in found["Some games do not end by themselves."]
    [fair] = [each for each in result.to_json()["levers"] if each["change"] == "head_start=0"]
    assert (fair["before"], fair["value"]) == pytest.approx((9 / 12, 6 / 12), abs=0.05)


def test_a_sound_game_is_not_searched_and_a_stopped_search_claims_nothing():
    assert not findings(ties="rolled")[0].levers.simulations
    assert findings(levers.CONFIRMING)[1]["Draws are common."].endswith("of games.")


class PaintOptions(Options):
    colour: Literal["red", "green", "blue", "pink", "grey"] = option("red", "It does nothing.")


class Painted(Tossing):
    options = PaintOptions

    def rules(self, setup):
        return Tosses(TossOptions())


def test_options_that_do_nothing_are_seldom_named_however_lucky_their_screening():
    design, runs, lucky, said = Design(Painted(), bots=["random"]), 60, 0, []
    with Recorder() as runner:
        for seed in range(runs):
            main = run_job(runner, design.job(60, seed))
            remarks = on_setup.remarks(main)
            found = levers.find_levers(runner, design, main, on_levers.symptoms(remarks))
            lucky += bool(found.confirmed)
            said += [each.detail for each in on_levers.with_levers(remarks, found)]
    assert lucky > 5
    assert sum("With colour" in each for each in said) <= 0.05 * runs
    assert any("Of 4 single changes, tried in 40 games each, none" in each for each in said)


def test_breaking_ties_is_found_for_the_card_game():
    design, symptom = make_design("monkey-love"), levers.Symptom(metrics.TIED)
    with Recorder() as runner:
        found = levers.find_levers(runner, design, run_job(runner, design.job(120, 1)), [symptom])
    best = found.tried_for(symptom)[0]
    assert (best.name, best.helps) == ("ties=broken", True)


def test_a_changed_sheet_is_named_as_the_cause_of_what_it_did():
    own = get_game("monkey-love").content()["actions"]
    quiet = [{**row, "needs": 20} if row["colour"] == "alarm" else row for row in own]
    design = make_design("monkey-love", 2, content={"actions": quiet})
    with Recorder() as runner:
        main = run_job(runner, design.job(40, 1))
        remarks = [each for each in on_setup.remarks(main) if "by themselves" in each.headline]
        found = levers.find_levers(runner, design, main, on_levers.symptoms(remarks))
    [remark] = on_levers.with_levers(remarks, found)
    assert "Your changes to the sheets are a cause" in remark.detail
