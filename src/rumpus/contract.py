"""Everything needed to write a game. These names stay; the modules behind them may move."""

from rumpus.engine.bridge import BridgedPolicy, BridgedRules, BridgedState, own
from rumpus.engine.chance import ScriptedDice
from rumpus.engine.dealing import Dealer
from rumpus.engine.dice import Card, Dice, SeededDice
from rumpus.engine.errors import ChanceError, Finding, SetupError
from rumpus.engine.events import Event, Json, Log, who
from rumpus.engine.extras import (
    Beat,
    Chart,
    Encoding,
    Goal,
    Lesson,
    LoadoutCheck,
    Outfitter,
    Piece,
    Printable,
    Question,
    Setup,
    Tally,
    Trial,
)
from rumpus.engine.game import Game
from rumpus.engine.options import Options, Preset, fixed, option
from rumpus.engine.piles import Piles
from rumpus.engine.policy import Guide, Policy
from rumpus.engine.secret_states import CardState, SealedState
from rumpus.engine.sheets import Content, Sheet
from rumpus.engine.state import CAP, PASS, Move, Outcome, Rules, State, Window
from rumpus.engine.steps import Position, Step, StepState
from rumpus.engine.wording import either, you, your

__all__ = [
    "CAP",
    "PASS",
    "Beat",
    "BridgedPolicy",
    "BridgedRules",
    "BridgedState",
    "Card",
    "CardState",
    "ChanceError",
    "Chart",
    "Content",
    "Dealer",
    "Dice",
    "Encoding",
    "Event",
    "Finding",
    "Game",
    "Goal",
    "Guide",
    "Json",
    "Lesson",
    "LoadoutCheck",
    "Log",
    "Move",
    "Options",
    "Outcome",
    "Outfitter",
    "Piece",
    "Piles",
    "Policy",
    "Position",
    "Preset",
    "Printable",
    "Question",
    "Rules",
    "ScriptedDice",
    "SealedState",
    "SeededDice",
    "Setup",
    "SetupError",
    "Sheet",
    "State",
    "Step",
    "StepState",
    "Tally",
    "Trial",
    "Window",
    "either",
    "fixed",
    "option",
    "own",
    "who",
    "you",
    "your",
]
