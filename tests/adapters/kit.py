"""The small games with known answers, given encodings that return plain lists."""

import numpy as np

from rumpus.contract import Encoding
from tests.small_games.coop import Coop
from tests.small_games.kuhn import Kuhn
from tests.small_games.noughts import SQUARES, Noughts


class ByText(Encoding):
    size = 1

    def __init__(self, *texts):
        self.texts, self.actions = texts, np.int64(len(texts))

    def action(self, state, seat, move):
        return np.int64(self.texts.index(move.text))

    def observe(self, state, seat):
        return [state.turn() == seat]


class EncodedNoughts(Noughts):
    def encoding(self, setup):
        return ByText(*(move.text for move in SQUARES))


class EncodedKuhn(Kuhn):
    def encoding(self, setup):
        return ByText("check", "bet", "fold", "call")


class EncodedCoop(Coop):
    def encoding(self, setup):
        return ByText("boat", "ford", "bridge")
