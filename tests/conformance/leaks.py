"""Leaks of different kinds, each planted in an honest game, with the complaint that it earns."""

from rumpus.contract import Encoding, Game, Goal, Move, Outcome, Policy, State, either, who
from tests.conformance.honest import (
    Bazaar,
    BazaarGame,
    Court,
    CourtGame,
    Cups,
    CupsGame,
    Starts,
    ids,
)
from tests.small_games.kuhn import Hand, Kuhn
from tests.small_games.sealed import Auction, SealedBids

LEAKS = {}


def leak(complaint, game=CourtGame):
    """Marks a leaking game, or a leaking state of `game`."""

    def plant(part):
        whole = part if issubclass(part, Game) else type("Leaky", (game,), {"state_type": part})
        LEAKS[part.__name__] = whole(), complaint
        return part

    return plant


def told(field, kind, when=""):
    return f"{when}.*the {field} of a '{kind}' event tells .* what stays hidden"


def differs(part):
    return f"depends on what .* hidden from them.*: the {part} differs?"


def rival(state, seat):
    return ids(state.hands[((seat or 0) + 2) % 3])


# Events


@leak(told("text", "peek"))
class PeekInPublic(Court):
    def tell_peek(self, seat, cards, log):
        log.add("peek", f"{who(seat)} sees {cards}.", reveals=True)


@leak(told("text", "draw"))
class DrawInPublic(Court):
    def tell_draw(self, seat, card, log):
        log.add("draw", f"{who(seat)} draws {card.id}.", reveals=True)


@leak(told("data 'hand'", "return"))
class RevealCarriesTheRestOfTheHand(Court):
    def about(self, seat):
        return {"hand": ids(self.hands[seat])}


@leak(told("text", "deal", "the set-up"))
class OpeningDealInPublic(Court):
    def tell_deal(self, log):
        super().tell_deal(log)
        if not self.turns:
            log.add("deal", f"The dealer takes {ids(self.hands[2])}.", reveals=True)


@leak(told("text", "burn"))
class BurntCardIsNamed(Court):
    def tell_deal(self, log):
        log.add("burn", f"The {self.burnt.id} is burnt.", reveals=True)


@leak(told("text", "draw"))
class DrawToldToTheWrongSeat(Court):
    def tell_draw(self, seat, card, log):
        log.add("draw", f"You draw {card.id}.", only=(seat + 1) % 3, reveals=True)


@leak("the text of a 'peek' event tells a spectator")
class SpectatorHearsAPeek(Court):
    def tell_peek(self, seat, cards, log):
        text = either((seat + 2) % 3, "Someone peeks.", f"The hand is {cards}.")
        log.add("peek", text, hidden_from=(seat + 1) % 3, reveals=True)


@leak(told("text", "pledge"))
class SealedChoiceInPublic(Court):
    def tell_pledge(self, seat, log):
        log.add("pledge", f"{who(seat)} pledges {self.pledges[seat]}.")


@leak(told("text", "gasp"))
class AnEventOnlyForAHighCard(Court):
    def tell_draw(self, seat, card, log):
        if int(card.id) > 5:
            log.add("gasp", "The court gasps.", reveals=True)


@leak(told("data 'dice'", "shake"), CupsGame)
class HiddenDieRollsOnEveryScreen(Cups):
    def tell_roll(self, seat, log):
        log.add("shake", f"{who(seat)} shakes.", {"dice": [self.cups[seat]]})


@leak(f"{differs('log')}|{told('text', 'pledge')}")
class PledgeMentionsAHand(Court):
    def tell_pledge(self, seat, log):
        log.add("pledge", f"{who(seat)} pledges on a strength of {self.strength(seat)}.")


@leak(told("text", "theft"), BazaarGame)
class StolenCardNamedToAThirdSeat(Bazaar):
    def tell_theft(self, card, seats, log):
        log.add("theft", f"It is {card.id}.", only=[0, 1, 2], reveals=True)


# Views, and all else that a viewer gets


@leak(differs("view"))
class ViewShowsTheDeck(Court):
    def view(self, seat):
        return {**super().view(seat), "deck": ids(self.deck)}


@leak("no event that they see is marked reveals: the view differs")
class ViewShowsACopyOfASecret(Court):
    boast = None

    def play(self, seat, move, dice, log):
        if move.text.startswith("pledge"):
            self.boast = max(ids(self.hands[seat]))
        super().play(seat, move, dice, log)

    def view(self, seat):
        return {**super().view(seat), "boast": self.boast}


@leak(differs("list of moves"))
class MovesKnowARivalsHand(Court):
    def moves(self, seat):
        return super().moves(seat)[:: 1 if "9" in rival(self, seat) else -1]


@leak(differs("label of a move"))
class LabelWarnsOfARivalsHand(Court):
    def describe(self, seat, move):
        return {"label": move.text, "warning": "Risky." * ("9" in rival(self, seat))}


@leak(differs("result of views"))
class ViewsBuiltTogetherShareAHand(CourtGame):
    def views(self, state, seats):
        return [{**state.view(seat), "hands": state.view(seats[0])["hands"]} for seat in seats]


@leak(differs("overlay about 'odds'"))
class OverlayKnowsTheDeck(CourtGame):
    def overlay(self, state, seat, about):
        return {"best": max(ids(state.deck))} if about == "odds" else None


@leak(differs("goal"))
class GoalSaysWhoIsAhead(CourtGame):
    def goal_for(self, state, seat):
        return Goal("Win duels.", f"{who(max(range(3), key=state.strength))} is strongest.")


@leak(differs("reason against .*"))
class RefusalSaysWhereACardIs(CourtGame):
    def why_not(self, state, seat, move):
        return "Your rival holds that." if move[-1] in rival(state, seat) else None


@leak(differs("observation"))
class ObservationHoldsTheBurntCard(CourtGame):
    class Numbers(Encoding):
        actions, size = 7, 1

        def action(self, state, seat, move):
            return [offered.text for offered in state.moves(seat)].index(move.text)

        def observe(self, state, seat):
            return [int(state.burnt.id) / 9]

    def encoding(self, setup):
        return self.Numbers()


@leak(differs("view"), BazaarGame)
class ViewReadsAPileDirectly(Bazaar):
    def view(self, seat):
        return {**super().view(seat), "lowest": ids(self.piles[0])[:1]}


@leak(differs("view"))
class ViewShowsASealedBid(SealedBids):
    class Shows(Auction):
        def view(self, seat):
            return super().view(0)

    def rules(self, setup):
        return Starts(lambda dice, log: self.Shows(setup.players, setup.options.lots))


# Bots


@leak("the heuristic peeks")
class HeuristicPeeks(CourtGame):
    class Peeker(Policy):
        def choose(self, state, seat, moves, dice):
            return Move("duel" if max(range(3), key=state.strength) == seat else "peek")

    def heuristic(self, rules):
        return self.Peeker()


@leak("imagine for .* keeps something of the move 'pledge")
class ImagineAndDisguiseBothOverlookASecret(CourtGame):
    class state_type(Court):  # noqa: N801
        def imagine_pledges(self, seat, dice):
            pass

    def disguise_pledges(self, twin, seat):
        pass


# The end


class Poker(Kuhn):
    def rules(self, setup):
        return Starts(lambda dice, log: self.state_type(setup.options.bet, False, dice))


@leak(differs("outcome"), Poker)
class OutcomeNamesAFoldedCard(Hand):
    def outcome(self):
        end = super().outcome()
        return end and Outcome(end.winners, end.scores, end.reason, f"It was {self.cards}.")


@leak(differs("score lines"))
class ScoreLinesNameAFoldedCard(Kuhn):
    def score_lines(self, state):
        return [f"Held the {card.id}" for card in state.cards]


@leak(told("data 'card'", "fold"), Poker)
class LastEventCarriesAFoldedCard(Hand):
    def play(self, seat, move, dice, log):
        super().play(seat, move, dice, log)
        if log and move.text == "fold":
            log.add("fold", "The card is thrown in.", {"card": self.cards[seat].id}, reveals=True)


# No word of secrets


class Undeclared(CourtGame):
    has_secrets = False
    disguise = Game.disguise


@leak("is told something that .* is not, so the game must declare has_secrets", Undeclared)
class ViewShowsEveryHandWithoutHasSecrets(Court):
    imagine = State.imagine

    def sees(self, seat, owner):
        return True


@leak("is told something that .* is not, so the game must declare has_secrets", Undeclared)
class ViewShowsARivalsHandWithoutHasSecretsOrALog(Court):
    imagine = State.imagine

    def __init__(self, dice, log):
        super().__init__(dice, None)

    def play(self, seat, move, dice, log):
        super().play(seat, move, dice, None)

    def sees(self, seat, owner):
        return seat is not None and owner != (seat + 2) % 3


@leak("imagine alters something, so the game must declare has_secrets", Undeclared)
class ImagineWithoutHasSecrets(Court):
    pass
