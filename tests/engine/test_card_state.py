"""A game that does all that `Piles` can, and writes no secrecy, keeps the contract."""

import pytest

from rumpus.conformance import ConformanceError, check_game
from rumpus.contract import Card, CardState, Game, Move, Outcome, Piles, Rules

TURNS = 9


class Thieves(CardState):
    def __init__(self, dice):
        self.turns = 0
        self.piles = Piles(3, deck=[Card(id) for id in "aabbccddeeffgghh"], bin=[])
        self.piles.deal("deck", 2, dice)

    def turn(self):
        return self.turns % 3 if self.turns < TURNS else None

    def round(self):
        return 1

    def moves(self, seat):
        if seat != self.turn():
            return []
        held = dict.fromkeys(card.id for card in self.piles[seat])
        deeds = ["draw", *(f"{deed} {id}" for deed in ("bin", "flash") for id in held)]
        return [Move(deed) for deed in deeds + ["steal", "peek"] * bool(self.piles[(seat + 1) % 3])]

    def play(self, seat, move, dice, log):
        piles, left, deed = self.piles, (seat + 1) % 3, move.text.split()[0]
        cards, audience = move.text.split()[1:], [seat]
        if deed == "draw":
            piles.move_all("bin", "deck")
            cards = [piles.draw("deck", seat, dice).id]
        elif deed == "bin":
            piles.move(cards[0], seat, "bin")
        elif deed == "flash":
            piles.show(seat, cards[0], to=left)
            audience = [seat, left]
        elif deed == "steal":
            cards, audience = [piles.draw(left, seat, dice).id], [seat, left]
        else:
            piles.show(left, to=seat)
            cards = [card.id for card in piles[left]]
        if log:
            self.tell(log, deed, cards, audience)
        self.turns += 1

    def tell(self, log, deed, cards, audience):
        log.add(deed, f"{deed} {cards}", only=audience, otherwise=deed, reveals=True)

    def view(self, seat):
        names = [0, 1, 2, "deck", "bin"]
        known = [[card.id for card in self.piles.known(name, seat)] for name in names]
        return {"prompt": "Play.", "known": known, "sizes": [len(self.piles[n]) for n in names]}

    def outcome(self):
        sizes = [len(self.piles[seat]) for seat in range(3)]
        winners = [seat for seat in range(3) if sizes[seat] == max(sizes)]
        return Outcome(winners, sizes, "cards", "Most cards.") if self.turn() is None else None


class Peeping(Thieves):
    def view(self, seat):
        return {**super().view(seat), "bin": [card.id for card in self.piles["bin"]]}


class Blabbing(Thieves):
    def tell(self, log, deed, cards, audience):
        super().tell(log, deed, cards, range(3) if deed == "flash" else audience)


def game_of(kind):
    class Deal(Rules):
        def start(self, dice, log):
            return kind(dice)

    class Thieving(Game):
        id = title = "thieves"
        min_players = default_players = max_players = 3
        has_secrets = True

        def rules(self, setup):
            return Deal()

    return Thieving()


def test_it_keeps_the_contract():
    check_game(game_of(Thieves))


@pytest.mark.parametrize(("kind", "fault"), [(Peeping, "view"), (Blabbing, "flash")])
def test_a_leak_past_the_piles_is_caught(kind, fault):
    with pytest.raises(ConformanceError, match=fault):
        check_game(game_of(kind))
