"""Small games that keep their secrets, in the ways that are easiest to mistake for leaks."""

from copy import copy, deepcopy

from rumpus.contract import (
    Card,
    CardState,
    Game,
    Log,
    Move,
    Outcome,
    Piles,
    Rules,
    State,
    either,
    who,
)

DECK = [Card(str(value)) for value in range(1, 10)]
TURNS = 6


def ids(cards):
    return sorted(card.id for card in cards)


class Court(State):
    """Three seats hold two cards each, and one card is burnt unseen. A turn is one of these:

    - peek at the next seat's hand;
    - return a card, chosen or at random: show it, shuffle it into the deck, and draw;
    - duel: all hands are shown in the log alone, the best scores, and all is dealt again;
    - pledge 1 or 2 in secret, to add to the next duel.
    """

    def __init__(self, dice, log):
        self.turns, self.points = 0, [0, 0, 0]
        self.deal(dice, log)

    def deal(self, dice, log):
        self.deck, self.hands = list(DECK), [[], [], []]
        self.pledges, self.peeked = [0, 0, 0], [False] * 3
        self.burnt = dice.draw(self.deck)
        for hand in self.hands:
            hand += [dice.draw(self.deck), dice.draw(self.deck)]
        if log:
            self.tell_deal(log)

    def tell_deal(self, log):
        log.add("burn", "A card is burnt.")
        for seat, hand in enumerate(self.hands):
            log.add("deal", f"You are dealt {ids(hand)}.", only=seat, reveals=True)

    def turn(self):
        return self.turns % 3 if self.turns < TURNS else None

    def round(self):
        return self.turns // 3 + 1

    def moves(self, seat):
        if seat != self.turn():
            return []
        returns = [f"return {card}" for card in ("any", *ids(self.hands[seat]))]
        pledges = [] if self.pledges[seat] else ["pledge 1", "pledge 2"]
        return [Move(text) for text in ("peek", "duel", *returns, *pledges)]

    def play(self, seat, move, dice, log):
        verb, _, what = move.text.partition(" ")
        self.turns += 1
        if verb == "peek":
            self.peeked[(seat + 1) % 3] = True
            if log:
                self.tell_peek(seat, ids(self.hands[(seat + 1) % 3]), log)
        elif verb == "pledge":
            self.pledges[seat] = int(what)
            if log:
                self.tell_pledge(seat, log)
        elif verb == "return":
            self.give_back(seat, what, dice, log)
        else:
            self.duel(dice, log)

    def tell_peek(self, seat, cards, log):
        log.add("peek", either(seat, f"You see {cards}.", f"{who(seat)} peeks."), reveals=True)

    def tell_pledge(self, seat, log):
        log.add("pledge", f"{who(seat)} pledges.")

    def give_back(self, seat, what, dice, log):
        hand = self.hands[seat]
        shown = dice.draw(hand) if what == "any" else hand.pop([c.id for c in hand].index(what))
        self.deck.append(shown)
        hand.append(dice.draw(self.deck))
        self.peeked[seat] = False
        if log:
            log.add("return", f"{who(seat)} returns {shown.id}.", self.about(seat), reveals=True)
            self.tell_draw(seat, hand[-1], log)

    def about(self, seat):
        return {"seat": seat}

    def tell_draw(self, seat, card, log):
        log.add("draw", f"You draw {card.id}.", only=seat, reveals=True)

    def strength(self, seat):
        return sum(int(card.id) for card in self.hands[seat]) + self.pledges[seat]

    def duel(self, dice, log):
        best = max(range(3), key=self.strength)
        self.points[best] += 1
        if log:
            log.add("duel", "A duel!", reveals=True)
            log.add("shown", f"{[ids(hand) for hand in self.hands]} and {self.pledges}.")
            log.add("point", f"{who(best)} scores.")
        self.deal(dice, log)

    def sees(self, seat, owner):
        return seat == owner or (seat == (owner - 1) % 3 and self.peeked[owner])

    def view(self, seat):
        hands = [ids(hand) if self.sees(seat, at) else None for at, hand in enumerate(self.hands)]
        pledges = [size if at == seat else size > 0 for at, size in enumerate(self.pledges)]
        shown = {"hands": hands, "pledges": pledges, "points": list(self.points)}
        return {"prompt": "Choose.", **shown}

    def outcome(self):
        if self.turn() is not None:
            return None
        winners = [seat for seat in range(3) if self.points[seat] == max(self.points)]
        return Outcome(winners, list(self.points), "points", "The court rises.")

    def clone(self):
        twin = copy(self)
        twin.hands = [list(hand) for hand in self.hands]
        for name in ("deck", "points", "pledges", "peeked"):
            setattr(twin, name, list(getattr(self, name)))
        return twin

    def imagine(self, seat, dice):
        twin = self.clone()
        known = [card for at in range(3) if self.sees(seat, at) for card in self.hands[at]]
        twin.deck = [card for card in DECK if card not in known]
        twin.burnt = dice.draw(twin.deck)
        for owner, hand in enumerate(twin.hands):
            if not self.sees(seat, owner):
                hand[:] = [dice.draw(twin.deck) for _ in hand]
        twin.imagine_pledges(seat, dice)
        return twin

    def imagine_pledges(self, seat, dice):
        for owner in range(3):
            if owner != seat and self.pledges[owner]:
                self.pledges[owner] = dice.roll(2)


class Starts(Rules):
    def __init__(self, state_type):
        self.state_type = state_type

    def start(self, dice, log):
        return self.state_type(dice, log)


class Small(Game):
    title = "Small"
    has_secrets = True

    def rules(self, setup):
        return Starts(self.state_type)


class CourtGame(Small):
    id = "court"
    min_players = default_players = max_players = 3
    state_type = Court

    def disguise(self, state, seat, dice):
        twin = state.clone()
        twin.deck.append(twin.burnt)
        for owner, hand in enumerate(twin.hands):
            if not state.sees(seat, owner):
                twin.deck.append(hand.pop(dice.below(2)))
                hand.append(dice.draw(twin.deck))
        twin.burnt = dice.draw(twin.deck)
        self.disguise_pledges(twin, seat)
        return twin

    def disguise_pledges(self, twin, seat):
        twin.pledges = [p if at == seat else p and 3 - p for at, p in enumerate(twin.pledges)]


class Bazaar(CardState):
    """Three seats with `Piles`. A seat peeks, steals, returns a card, or has all hands shown."""

    def __init__(self, dice, log):
        self.turns, self.piles = 0, Piles(3, deck=DECK + DECK[:3])
        self.piles.deal("deck", 2, dice)

    def turn(self):
        return self.turns % 3 if self.turns < TURNS else None

    def round(self):
        return self.turns // 3 + 1

    def moves(self, seat):
        verbs = ["peek", "showdown"] + ["return"] * bool(self.piles[seat])
        verbs += ["steal"] * bool(self.piles[(seat + 1) % 3])
        return [Move(verb) for verb in verbs if seat == self.turn()]

    def play(self, seat, move, dice, log):
        piles, rival, log = self.piles, (seat + 1) % 3, log or Log()
        self.turns += 1
        if move.text == "peek":
            piles.show(rival, to=seat)
            log.add("peek", f"You see {ids(piles[rival])}.", only=seat, reveals=True)
        elif move.text == "steal":
            self.tell_theft(piles.draw(rival, seat, dice), [seat, rival], log)
        elif move.text == "return":
            card = piles.draw(seat, "deck", dice, face_up=True)
            piles.draw("deck", seat, dice)
            log.add("return", f"{who(seat)} returns {card.id}.", reveals=True)
        else:
            log.add("showdown", f"{[ids(piles[at]) for at in range(3)]}.", reveals=True)
            for at in range(3):
                piles.move_all(at, "deck")
            piles.deal("deck", 2, dice)

    def tell_theft(self, card, seats, log):
        log.add("theft", f"It is {card.id}.", only=seats, otherwise="A theft.", reveals=True)

    def view(self, seat):
        return {"prompt": "Choose.", "known": [ids(self.piles.known(at, seat)) for at in range(3)]}

    def outcome(self):
        return None if self.turns < TURNS else Outcome([0], [0, 0, 0], "dusk", "Closed.")


class BazaarGame(Small):
    id = "bazaar"
    min_players = default_players = max_players = 3
    state_type = Bazaar


class Cups(State):
    """Each of two seats hides a die. They raise a claim on the total, until one doubts it."""

    def __init__(self, dice, log):
        self.lives, self.active = [2, 2], 0
        self.shake(dice, log)

    def shake(self, dice, log):
        self.cups, self.claim = [dice.roll(6), dice.roll(6)], 4
        for seat in (0, 1) if log else ():
            self.tell_roll(seat, log)

    def tell_roll(self, seat, log):
        log.add("roll", f"You roll {self.cups[seat]}.", only=seat)

    def turn(self):
        return self.active if all(self.lives) else None

    def round(self):
        return 5 - sum(self.lives)

    def moves(self, seat):
        return [Move("doubt"), Move("raise")][: 1 + (self.claim < 12)] * (seat == self.turn())

    def play(self, seat, move, dice, log):
        self.active = 1 - seat
        if move.text == "raise":
            self.claim += 2
            return
        self.active = seat if sum(self.cups) >= self.claim else 1 - seat
        self.lives[self.active] -= 1
        if log:
            log.add("doubt", f"The cups hid {self.cups}.", {"dice": list(self.cups)}, reveals=True)
        if all(self.lives):
            self.shake(dice, log)

    def view(self, seat):
        cup = None if seat is None else self.cups[seat]
        return {"prompt": "Raise?", "cup": cup, "claim": self.claim, "lives": list(self.lives)}

    def outcome(self):
        return None if all(self.lives) else Outcome([1 - self.active], self.lives, "lives", "Out.")

    def clone(self):
        return deepcopy(self)

    def imagine(self, seat, dice):
        twin = self.clone()
        twin.cups = [cup if at == seat else dice.roll(6) for at, cup in enumerate(self.cups)]
        return twin


class CupsGame(Small):
    id = "cups"
    state_type = Cups

    def disguise(self, state, seat, dice):
        twin = state.clone()
        twin.cups = [cup if at == seat else 7 - cup for at, cup in enumerate(state.cups)]
        return twin


class Coin(State):
    """As small as a game with a secret can be: one guess at a coin that nobody has seen."""

    def __init__(self, dice, log):
        self.side, self.guess = dice.roll(2), None

    def turn(self):
        return None if self.guess else 0

    def round(self):
        return 1

    def moves(self, seat):
        return [Move("1"), Move("2")] * (seat == self.turn())

    def play(self, seat, move, dice, log):
        self.guess = int(move.text)
        if log:
            log.add("lift", "The hand is lifted.", reveals=True)

    def view(self, seat):
        return {"prompt": "Guess.", "side": self.guess and self.side}

    def outcome(self):
        return self.guess and Outcome([int(self.guess != self.side)], [0, 0], "guess", "Done.")

    def clone(self):
        return copy(self)

    def imagine(self, seat, dice):
        return type(self)(dice, None)


class CoinGame(Small):
    id = "coin"
    state_type = Coin

    def disguise(self, state, seat, dice):
        twin = state.clone()
        twin.side = 3 - state.side
        return twin
