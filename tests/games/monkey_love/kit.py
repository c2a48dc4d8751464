"""Sets up a position in a line, and plays it with scripted dice and cards."""

from rumpus.contract import ScriptedDice, SeededDice
from rumpus.engine.events import Log
from rumpus.engine.registry import get_game
from rumpus.engine.wording import address
from rumpus.games.monkey_love.bot.heuristic import LoveHeuristic
from rumpus.games.monkey_love.rules.cards import BANANA
from rumpus.games.monkey_love.rules.player import OUT

GAME = get_game("monkey-love")
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def red(name, target, *effect, **cells):
    return {"name": name, "colour": "red", "target": target, "effect": list(effect), **cells}


def pink(name, *cancels):
    return {"name": name, "colour": "pink", "cancels": list(cancels), "copies": 2}


def monkey(name, ability=None, amount=None, feed=1, **cells):
    return {"name": name, "feed": feed, "ability": ability, "amount": amount, **cells}


def fate(name, *effect, **cells):
    return {"name": name, "effect": list(effect), "copies": 6, **cells}


# Made-up cards with round numbers, so that tuning our deck changes none of these tests.
MONKEYS = [monkey(f"m{n}") for n in range(1, 21)] + [monkey(f"big{n}", feed=3) for n in (1, 2, 3)]
ACTIONS = [
    red("dud", "you", "skip feeding", needs=20, copies=30),
    {"name": "coco", "colour": "alarm", "copies": 2},
]
FATES = [fate("free", "escape"), fate("nabbed", "caught"), fate("false", "false alarm", copies=1)]


class Table:
    def __init__(self, state):
        self.state, self.position, self.log = state, state.position, Log()
        self.players = self.position.players

    @property
    def turn(self):
        return self.state.turn()

    @property
    def step(self):
        return self.view()["step"]

    @property
    def outcome(self):
        return self.state.outcome()

    def view(self, seat=None):
        return self.state.view(seat)

    def each(self, fact):
        return [player[fact] for player in self.view()["players"]]

    def hand(self, seat):
        return self.view(seat)["hand"]

    def moves(self, seat=None):
        return [move.text for move in self.state.moves(self.turn if seat is None else seat)]

    def offer(self, seat, text):
        return self.state.describe(seat, self._move(seat, text))

    def told(self, seat=None):
        return [
            address(event.text, NAMES, seat) for event in self.log.events if event.is_seen_by(seat)
        ]

    def _move(self, seat, text):
        assert text in self.moves(seat), f"{text!r} is not among {self.moves(seat)}"
        return next(move for move in self.state.moves(seat) if move.text == text)

    def play(self, seat, text, dice=(), exact=True):
        """Unless `exact`, draws that the script does not give are duds."""
        script = ScriptedDice(dice) if exact else ScriptedDice(dice, Duds())
        self.state.play(seat, self._move(seat, text), script, self.log)
        script.finish()
        GAME.check_invariants(self.state)

    def pass_all(self, dice=()):
        """Everyone lets the open window go by. The dice are for what then happens."""
        while window := self.state.window():
            is_last = len(window.seats) == 1
            self.play(window.seats[0], "pass", dice if is_last else (), exact=False)
            if is_last:
                break

    def finish_turn(self, dice=()):
        """Feed, keep the hand, and let the peels go by. The dice are for the next turn's start."""
        for text in ("done", "feed", "end"):
            if text in self.moves():
                windowed = any(player.may_throw_peels() for player in self.players)
                is_last = text == "end" and not windowed
                self.play(self.turn, text, dice if is_last else (), exact=False)
                dice = () if is_last else dice
                if text == "end":
                    break
        while self.state.window():
            self.pass_all(dice)
            dice = ()


class Duds(ScriptedDice):
    def draw(self, pile):
        dud = next(card for card in pile if card.id == "dud")
        pile.remove(dud)
        return dud


def rules(players=3, monkeys=(), actions=(), fates=(), **options):
    content = {
        "monkeys": [*MONKEYS, *monkeys],
        "actions": [*ACTIONS, *actions],
        "fates": [*FATES, *fates],
    }
    return GAME.rules(GAME.setup(players, {"first": 0, **options}, content))


def position(players=3, bananas=(), hands=(), freed=(), out=(), cards=(), **options):
    """Seat 0 is at Step 2. Hands are filled up with duds, and `cards` are extra rows."""
    sheets = {
        "monkeys": [row for row in cards if "feed" in row],
        "actions": [row for row in cards if "colour" in row],
        "fates": [row for row in cards if "feed" not in row and "colour" not in row],
    }
    game = Table(rules(players, **sheets, **options).start(Duds(), None))
    deck = game.position.deck

    def from_deck(card_id):
        game.position.cards_in_deck -= 1
        return deck.pop(next(at for at, card in enumerate(deck) if card.id == card_id))

    for player, amount in zip(game.players, bananas, strict=False):
        player.bananas = amount
    for player, ids in zip(game.players, hands, strict=False):
        for card_id in ids.split():
            deck.append(player.hand.pop(0))
            game.position.cards_in_deck += 1
            player.hand.append(from_deck(card_id))
    for player, ids in zip(game.players, freed, strict=False):
        for card_id in ids.split():
            player.add_monkey(from_deck(card_id))
    for seat in out:
        game.players[seat].state = OUT
    game.state.run_on(SeededDice(0), None)
    return game


def choice(game):
    """What the heuristic bot would do."""
    seat, state = game.turn, game.state
    return LoveHeuristic().choose(state, seat, state.moves(seat), SeededDice(0)).text


def discard_all_but(game, keep):
    """Leave these ids in the deck, and put its other cards on the discards."""
    position = game.position
    kept = [next(card for card in position.deck if card.id == wanted) for wanted in keep]
    for card in kept:
        position.deck.remove(card)
    position.discards += [card for card in position.deck if card.kind != BANANA]
    position.deck = kept
    position.cards_in_deck = sum(card.kind != BANANA for card in kept)
