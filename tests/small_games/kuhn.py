"""Kuhn poker, played for chips.

With best play the first seat expects -1/18 of a chip. At random it expects +1/8, and takes 9/16 of
the pots.
"""

from copy import copy

from rumpus.contract import Card, Game, Move, Options, Outcome, Rules, State, option, who, you

RANKS = ["jack", "queen", "king"]
DECK = [Card(rank) for rank in RANKS]
OPENINGS, ANSWERS = [Move("check"), Move("bet")], [Move("fold"), Move("call")]


class Hand(State):
    def __init__(self, bet, face_up, dice):
        deck = list(DECK)
        self.cards = (dice.draw(deck), dice.draw(deck))
        self.bet, self.face_up, self.said = bet, face_up, ()

    def is_showdown(self):
        return self.said == ("check", "check") or "call" in self.said

    def turn(self):
        return None if self.is_showdown() or "fold" in self.said else len(self.said) % 2

    def round(self):
        return 1

    def moves(self, seat):
        if seat != self.turn():
            return []
        return ANSWERS if "bet" in self.said else OPENINGS

    def play(self, seat, move, dice, log):
        self.said += (move.text,)
        if log:
            log.add("bet", f"{you(seat, move.text + 's')}.")
            if self.is_showdown():
                first, second = (card.id for card in self.cards)
                log.add("showdown", f"It is the {first} against the {second}.", reveals=True)

    def seen_by(self, seat):
        """Each seat's card, or `None` where this seat has not seen it."""
        is_open = self.face_up or self.is_showdown()
        return [card if is_open or at == seat else None for at, card in enumerate(self.cards)]

    def view(self, seat):
        turn = self.turn()
        cards = [card.id if card else "hidden" for card in self.seen_by(seat)]
        return {
            "prompt": "The hand is over." if turn is None else f"{who(turn)} is to speak.",
            "summary": [f"Cards: {', '.join(cards)}", f"Said: {', '.join(self.said) or 'nothing'}"],
            "cards": cards,
        }

    def outcome(self):
        if self.turn() is not None:
            return None
        if self.is_showdown():
            winner = max((0, 1), key=lambda seat: RANKS.index(self.cards[seat].id))
        else:
            winner = len(self.said) % 2
        chips = 1 + self.bet * ("call" in self.said)
        scores = [chips if seat == winner else -chips for seat in (0, 1)]
        reason = "showdown" if self.is_showdown() else "fold"
        return Outcome([winner], scores, reason, f"{who(winner)} takes the pot.")

    def clone(self):
        return copy(self)

    def imagine(self, seat, dice):
        twin, seen = self.clone(), self.seen_by(seat)
        deck = [card for card in DECK if card.id not in [one.id for one in seen if one]]
        twin.cards = tuple(card or dice.draw(deck) for card in seen)
        return twin


class KuhnRules(Rules):
    def __init__(self, bet, face_up):
        self.bet, self.face_up = bet, face_up

    def start(self, dice, log):
        return Hand(self.bet, self.face_up, dice)


class KuhnOptions(Options):
    bet: int = option(1, "How many chips a bet is. The ante is one.", "rulebook", ge=1, le=1000)


class Kuhn(Game):
    id = "kuhn"
    title = "Kuhn Poker"
    has_secrets = True
    played_for = "score"
    options = KuhnOptions

    def rules(self, setup):
        return KuhnRules(setup.options.bet, face_up=not self.has_secrets)

    def disguise(self, state, seat, dice):
        twin = state.clone()
        if not (state.face_up or state.is_showdown()):
            other = dice.below(2) if seat is None else 1 - seat
            (spare,) = [card for card in DECK if card.id not in [one.id for one in state.cards]]
            twin.cards = (spare, state.cards[1]) if other == 0 else (state.cards[0], spare)
        return twin


class OpenKuhn(Kuhn):
    """Both cards are dealt face up."""

    id = "open-kuhn"
    has_secrets = False
