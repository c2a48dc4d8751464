"""A party of one to three crosses a river for each player and then the rapids, or all lose.

A bridge breaks on a 1, a ford fails half the time, and the boat is safe but serves once. The rapids
have no bridge. So the best play keeps the boat for them, and wins (5/6) ** players of games. At
random the party wins 1/2, 1/3 and 2/9 of games with one, two and three players.
"""

from copy import copy

from rumpus.contract import Game, Move, Options, Outcome, Rules, State, option, who, you

BOAT, FORD, BRIDGE = Move("boat"), Move("ford"), Move("bridge")


class Journey(State):
    def __init__(self, players, planks):
        self.players, self.planks = players, planks
        self.crossed, self.has_boat, self.mishap = 0, True, None

    def turn(self):
        return None if self.mishap or self.crossed > self.players else self.crossed % self.players

    def round(self):
        return min(self.crossed, self.players) + 1

    def moves(self, seat):
        if seat != self.turn():
            return []
        return [BOAT] * self.has_boat + [FORD] + [BRIDGE] * (self.crossed < self.players)

    def play(self, seat, move, dice, log):
        if move.text == "boat":
            self.has_boat = False
        elif move.text == "ford" and dice.roll(2) == 1:
            self.mishap = "swept away"
        elif move.text == "bridge" and dice.roll(self.planks) == 1:
            self.mishap = "bridge broke"
        self.crossed += self.mishap is None
        if log:
            result = "The party is lost." if self.mishap else "The party is across."
            log.add("crossing", f"{you(seat, 'takes')} the {move.text}. {result}")

    def view(self, seat):
        turn = self.turn()
        prompt = "The journey is over." if turn is None else f"{who(turn)} is to lead the way."
        boat = "ready" if self.has_boat else "spent"
        return {"prompt": prompt, "summary": [f"Crossed: {self.crossed}", f"Boat: {boat}"]}

    def outcome(self):
        if self.turn() is not None:
            return None
        scores = [self.crossed] * self.players
        if self.mishap:
            return Outcome([], scores, self.mishap, "The river wins.")
        return Outcome(list(range(self.players)), scores, "home", "The party is home.")

    def clone(self):
        return copy(self)


class CoopRules(Rules):
    def __init__(self, players, planks):
        self.players, self.planks = players, planks

    def start(self, dice, log):
        return Journey(self.players, self.planks)


class CoopOptions(Options):
    planks: int = option(6, "A bridge breaks once in this many crossings.", "house", ge=2, le=20)


class Coop(Game):
    id = "coop"
    title = "River Crossing"
    min_players, default_players, max_players = 1, 2, 3
    options = CoopOptions

    def rules(self, setup):
        return CoopRules(setup.players, setup.options.planks)

    def sides(self, players):
        return [0] * players

    def side_names(self, players):
        return ["The party"]
