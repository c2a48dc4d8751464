"""What requests may hold."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Base64Bytes, BaseModel, ConfigDict, Field, StrictInt
from pydantic_core import to_json

from rumpus.engine.events import Json
from rumpus.table import limits


def _storable(value: Any) -> Any:
    try:
        to_json(value)
    except ValueError:
        raise ValueError("it is nested too deeply, or its text is not valid Unicode") from None
    return value


Storable = AfterValidator(_storable)
Version = Annotated[StrictInt, Field(ge=0, lt=2**53, description="The version that you last saw.")]
RequestId = Annotated[
    str | None,
    Field(max_length=100, description="Repeating it returns the first result and changes nothing."),
]
Loadout = Annotated[Any, Storable, Field(description="JSON, a ready loadout's name, or null.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Choices(Body):
    options: Annotated[Json | None, Storable] = Field(None, description="May name a `preset`.")
    content: Annotated[Json | None, Storable] = Field(None, description="Rows, by sheet name.")


class SetupBody(Choices):
    players: StrictInt | None = None
    loadouts: list[Loadout] | None = Field(None, max_length=100)


class PrintBody(SetupBody):
    paper: Literal["a4", "letter"] = "a4"
    backs: bool = True
    roster: bool = False
    since: Annotated[Json | None, Storable] = Field(
        None, description="Only the cards that differ from this content. `{}` is the game's own."
    )


class LoadoutBody(Choices):
    loadout: Loadout


class File(Body):
    name: str = Field(max_length=255)
    data: Base64Bytes


class UploadBody(Choices):
    files: list[File] = Field(min_length=1, max_length=100)


class SettingsBody(Body):
    hints: bool = True
    turn_seconds: float | None = Field(
        default=None,
        ge=1,
        le=7 * limits.DAY,
        description="A bot stands in for whoever takes longer.",
    )
    window_seconds: float | None = Field(
        default=5,
        ge=0.05,
        le=120,
        description="With null, a window waits until everyone has answered.",
    )


class TableBody(Choices):
    game: str = Field(max_length=100)
    seats: list[Annotated[str, Field(max_length=100)]] = Field(
        max_length=100, description="Each `human`, `easy`, `normal`, `hard` or a built-in bot."
    )
    loadouts: list[Loadout] | None = Field(None, max_length=100)
    settings: SettingsBody = SettingsBody()


class JoinBody(Body):
    name: str = Field(max_length=1000)
    seat: StrictInt | None = None
    loadout: Loadout = None
    shared: bool = False


class UndoBody(Body):
    version: Version
    request_id: RequestId = None


class MoveBody(UndoBody):
    move: str = Field(max_length=1000)


class UndoMessage(UndoBody):
    type: Literal["undo"]


class MoveMessage(MoveBody):
    type: Literal["move"]


class TextBody(Body):
    text: str = Field(max_length=4000)


class BotBody(Body):
    bot: str | None = Field(None, max_length=100, description="A level or a built-in bot.")


class TableKey(Body):
    id: str = Field(max_length=100)
    token: str | None = Field(None, max_length=100)


class SummariesBody(Body):
    tables: list[TableKey] = Field(max_length=200)


class Hello(BaseModel):
    """The first message on a WebSocket."""

    token: str | None = None
    since: Version | None = None
    chat_after: int | None = 0
    lean: bool = False
