"""The suite passes an honest game, and catches each fault planted in it."""

import copy

import pytest

from rumpus.conformance import ConformanceError, check_game, suite
from rumpus.contract import PASS, Policy, who
from rumpus.engine.match import load
from tests.fixtures.snatch import FOLD, Snatch, SnatchState


def rival(state, seat):
    return sorted(card.id for card in state.hands[((seat or 0) + 1) % len(state.hands)])


class ViewShowsARivalsHand(SnatchState):
    def view(self, seat):
        return {**super().view(seat), "peek": rival(self, seat)}


class SpectatorSeesHands(SnatchState):
    def view(self, seat):
        return super().view(0 if seat is None else seat)


class LogNamesEveryDraw(SnatchState):
    def tell_draw(self, seat, card, log):
        log.add("draw", f"{who(seat)} draws a {card.id}.")


class LogMentionsAHand(SnatchState):
    def spend(self, seat, name, log):
        super().spend(seat, name, log)
        if log:
            log.add("hint", f"The next player holds {rival(self, seat)}.")


class WindowAsksOnlyThoseWithAVeto(SnatchState):
    def who_is_asked(self):
        asked = super().who_is_asked()
        return [seat for seat in asked if any(card.id == "veto" for card in self.hands[seat])]


class MovesDependOnARivalsHand(SnatchState):
    def answers(self, seat):
        answers = super().answers(seat)
        return answers[::-1] if "veto" in rival(self, seat) else answers


class PreviewPeeks(SnatchState):
    def preview(self, seat, move):
        return {"safe": "veto" not in rival(self, seat)}


class ImagineKeepsTheTruth(SnatchState):
    def imagine(self, seat, dice):
        return self.clone()


class ImagineForgetsToSort(SnatchState):
    def in_order(self, cards):
        return cards


class CloneSharesScores(SnatchState):
    def clone(self):
        twin = super().clone()
        twin.scores = self.scores
        return twin


class LosesACard(SnatchState):
    def spend(self, seat, name, log):
        super().spend(seat, name, log)
        self.spent.pop()


class DeadEnd(SnatchState):
    def answers(self, seat):
        return [] if self.turns == 1 else super().answers(seat)


class NeverEnds(SnatchState):
    def turn(self):
        return self.asking[0] if self.asking else self.active


class WindowCannotBePassed(SnatchState):
    def answers(self, seat):
        return [FOLD if move is PASS else move for move in super().answers(seat)]


class ChanceFromElsewhere(SnatchState):
    started = 0

    def __init__(self, *settings):
        super().__init__(*settings)
        ChanceFromElsewhere.started += 1
        self.scores[0] = ChanceFromElsewhere.started


def snatch_with(state_type):
    game = copy.copy(Snatch())
    game.state_type = state_type
    return game


def test_an_honest_game_passes():
    assert check_game(Snatch()) is None


@pytest.mark.parametrize(
    ("state_type", "complaint"),
    [
        (ViewShowsARivalsHand, "hidden from them: the view differs"),
        (SpectatorSeesHands, "a spectator gets depends on what is hidden"),
        (LogNamesEveryDraw, "a .draw. event tells .* what stays hidden"),
        (LogMentionsAHand, "a .hint. event tells .* what stays hidden"),
        (WindowAsksOnlyThoseWithAVeto, "hidden from them: the (turn|window|log) differs"),
        (MovesDependOnARivalsHand, "the list of moves differs"),
        (PreviewPeeks, "the preview of a move differs"),
        (ImagineKeepsTheTruth, "imagine for .* depends on what is hidden"),
        (ImagineForgetsToSort, "imagine for .* depends on what is hidden"),
        (CloneSharesScores, "playing on a clone changes the original"),
        (LosesACard, "a card is lost"),
        (DeadEnd, "the awaited seat has no move"),
        (NeverEnds, "has not ended"),
        (WindowCannotBePassed, "cannot pass"),
        (ChanceFromElsewhere, "a replay ends otherwise"),
    ],
)
def test_a_planted_fault_is_caught(state_type, complaint, monkeypatch):
    monkeypatch.setattr(suite, "MOST_STEPS", 200)
    with pytest.raises(ConformanceError, match=complaint):
        check_game(snatch_with(state_type))


def test_a_heuristic_that_peeks_is_caught():
    class Peeker(Policy):
        def choose(self, state, seat, moves, dice):
            return moves[-1 if "veto" in rival(state, seat) else 0]

    class WithPeeker(Snatch):
        def heuristic(self, rules):
            return Peeker()

    with pytest.raises(ConformanceError, match="the heuristic peeks"):
        check_game(WithPeeker())


def test_a_game_with_secrets_must_disguise_them():
    class Lazy(Snatch):
        def disguise(self, state, seat, dice):
            return state.clone()

    with pytest.raises(ConformanceError, match="disguise never alters anything"):
        check_game(Lazy())


def test_a_fault_comes_with_a_record_that_reaches_it():
    game = snatch_with(DeadEnd)
    with pytest.raises(ConformanceError) as caught:
        check_game(game)
    assert load(caught.value.record, game).state.turns == 1
