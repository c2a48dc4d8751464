"""What the table routes reply, for the OpenAPI description. Tests hold real replies to it."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from rumpus.engine.events import Json
from rumpus.table.model import Status
from rumpus.web.bodies import SettingsBody


class Refusal(BaseModel):
    code: str = Field(description="Stable, such as `stale`, `illegal` or `too_fast`.")
    detail: str = Field(description="A sentence to show.")
    findings: list[Json] = Field([], description="Each fault of some content or a loadout.")


class Done(BaseModel):
    ok: Literal[True] = True


class Created(BaseModel):
    id: str


class NewTable(Created):
    host_token: str


class Joined(BaseModel):
    seat: int
    token: str


class Offer(BaseModel):
    model_config = ConfigDict(extra="allow")

    move: str
    label: str
    anytime: bool = Field(False, description="It may be made out of turn.")


class Hint(BaseModel):
    move: str
    label: str
    chance: float = Field(description="The seat's estimated share of the win after this move.")
    reliable: bool = Field(description="Whether enough games were played for `chance` to be shown.")
    next_best: float | None = Field(description="The best reliable chance of any other move.")
    clear_lead: bool = Field(description="Whether `chance` beats `next_best` by more than noise.")
    played_for: str = Field(description="With `score`, not `win`, chances are expected scores.")
    exact: bool = Field(description="Whether the chances were worked out exactly, for best play.")
    draws: bool = Field(description="Whether draws were met, each counted as a shared win.")
    version: int


class Seat(BaseModel):
    name: str
    role: str
    bot: str | None = Field(description="The bot that moves for the seat now.")
    open: bool
    present: bool
    host: bool
    stand_in: bool
    resigned: bool
    expected: bool = Field(description="A rematch waits for this person to come.")


class Window(BaseModel):
    about: str
    deadline: float | None = Field(description="Seconds since 1970, or null if no clock runs.")
    answered: str | None = Field(description="Your own answer.")
    sealed: bool = Field(False, description="All who are asked must choose, and none may pass.")


class Goal(BaseModel):
    text: str
    progress: str


class Outcome(BaseModel):
    winners: list[int]
    scores: list[int]
    reason: str
    text: str


class Result(BaseModel):
    text: str = Field(description="Why the game ended, worded for you.")
    lines: list[str] = Field(description="What each seat's score is. Empty if it ended early.")
    kind: str = Field(description="`contest`, `draw`, `together` (one side alone) or `score`.")


class LogEntry(BaseModel):
    step: int
    kind: str
    text: str
    data: Json


class ChatLine(BaseModel):
    id: int
    seat: int | None
    name: str | None = Field(description="Null for a notice from the table.")
    text: str
    at: float


class Snapshot(BaseModel):
    """A table as one viewer may know it."""

    id: str
    game: str
    status: Status
    version: int = Field(description="Rises with each move and undo, and never falls.")
    seat: int | None = Field(description="Yours, or null for a spectator.")
    host: bool
    seats: list[Seat]
    host_present: bool
    spectators: int
    options: Json
    settings: SettingsBody
    turn: int | None = Field(description="Null in the lobby, in a timed window and at the end.")
    awaited: list[int] = Field(description="In a window, all who are asked, answered or not.")
    deadline: float | None = Field(description="When the turn timer runs out.")
    round: int | None
    window: Window | None
    moves: list[Offer]
    view: Json | None
    goal: Goal | None
    can_undo: bool
    outcome: Outcome | None
    result: Result | None
    log: list[LogEntry]
    log_from: int = Field(description="`log` replaces the entries that you hold from this step on.")
    chat: list[ChatLine]
    notice: str | None
    rematch: str | None


class Summary(BaseModel):
    id: str
    game: str
    status: Status
    names: list[str]
    seat: int | None
    your_turn: bool
    outcome: Outcome | None
    result_kind: str | None = Field(description="As `kind` in a table's `result`.")
    resigned: bool
    updated: float


class Summaries(BaseModel):
    tables: list[Summary]
    damaged: list[str] = []
