"""Noughts and crosses. Perfect play draws.

At random, the first seat wins 737/1260 of games, the second 121/420, and 8/63 are drawn.
"""

from rumpus.contract import Game, Move, Outcome, Rules, State, who, you

SQUARES = [Move(f"{column}{row}") for row in "123" for column in "abc"]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
MARKS, EMPTY = "XO", "."


class Grid(State):
    def __init__(self, cells=EMPTY * 9, winner=None):
        self.cells, self.winner = cells, winner

    def marks_made(self):
        return 9 - self.cells.count(EMPTY)

    def turn(self):
        return self.marks_made() % 2 if self.winner is None and EMPTY in self.cells else None

    def round(self):
        return (self.marks_made() - (self.turn() is None)) // 2 + 1

    def moves(self, seat):
        if seat != self.turn():
            return []
        return [move for move, cell in zip(SQUARES, self.cells, strict=True) if cell == EMPTY]

    def play(self, seat, move, dice, log):
        at = "abc".index(move.text[0]) + 3 * "123".index(move.text[1])
        cells = self.cells = self.cells[:at] + MARKS[seat] + self.cells[at + 1 :]
        if any(cells[a] == cells[b] == cells[c] != EMPTY for a, b, c in LINES):
            self.winner = seat
        if log:
            log.add("mark", f"{you(seat, 'marks')} {move.text}.")

    def view(self, seat):
        turn = self.turn()
        prompt = "The game is over." if turn is None else f"{who(turn)} is to mark a square."
        return {"prompt": prompt, "summary": [self.cells[at : at + 3] for at in (0, 3, 6)]}

    def outcome(self):
        if self.winner is not None:
            scores = [int(seat == self.winner) for seat in range(2)]
            return Outcome([self.winner], scores, "line", f"{who(self.winner)} made a line.")
        return None if EMPTY in self.cells else Outcome([], [0, 0], "full", "The grid is full.")

    def clone(self):
        return Grid(self.cells, self.winner)


class NoughtsRules(Rules):
    def start(self, dice, log):
        return Grid()


class Noughts(Game):
    id = "noughts"
    title = "Noughts and Crosses"

    def rules(self, setup):
        return NoughtsRules()
