# rumpus: compiled
"""The engine's contract: it joins the rules to what is shown and to the bots' guess."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.dice import Dice
from rumpus.engine.events import Json, Log
from rumpus.engine.state import Move, Rules, State
from rumpus.engine.steps import StepState
from rumpus.games.pirate_party.bot.standing import evaluate
from rumpus.games.pirate_party.rules.islands import HEXES, SIZES, draw_layout, lay_out
from rumpus.games.pirate_party.rules.moves import NONE, ROLES, Choice
from rumpus.games.pirate_party.rules.order_of_play import order_of_play
from rumpus.games.pirate_party.rules.position import Pirate, PiratePosition, Settings
from rumpus.games.pirate_party.show.labels import describe
from rumpus.games.pirate_party.show.previews import preview
from rumpus.games.pirate_party.show.view import view


@final
class PirateRules(Rules):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.steps = order_of_play(settings)[::-1]

    def start(self, dice: Dice, log: Log | None) -> State:
        hexes = lay_out(dice.generate(draw_layout))
        party = vec[Pirate]([Pirate(role, self.settings.abilities) for role in ROLES])
        ninjas, bosses = vec[i64]([0] * HEXES), vec[i64]([NONE] * len(SIZES))
        position = PiratePosition(self.settings, hexes, party, ninjas, bosses, self.steps.copy())
        state = PirateState(position)
        state.run_on(dice, log)
        return state


@final
class PirateState(StepState[PiratePosition]):
    def clone(self) -> State:
        return PirateState(self.position.clone(), self.awaited, self.choices)

    def round(self) -> int:
        return max(self.position.round, 1)

    def opener(self) -> int | None:
        side = self.position.first_side
        return None if side == NONE else side  # seat 0 is the Hex Master, and seat 1 a pirate

    def evaluate(self) -> list[float]:
        return evaluate(self.position)

    def view(self, seat: int | None) -> Json:
        return view(self.position, seat)

    def describe(self, seat: int, move: Move) -> Json:
        assert isinstance(move, Choice)
        return describe(self.position, move)

    def preview(self, seat: int, move: Move) -> Json | None:
        assert isinstance(move, Choice)
        return preview(self.position, move)
