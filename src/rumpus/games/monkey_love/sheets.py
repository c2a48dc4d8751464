"""The four sheets of the deck. No card needs code of its own."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from rumpus.contract import Sheet
from rumpus.games.monkey_love.deck.vocabulary import (
    FATE_FORMS,
    RED_FORMS,
    read_condition,
    read_phrase,
)
from rumpus.games.monkey_love.rules.moves import MOST_EFFECTS

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Flavour = Annotated[str, StringConstraints(max_length=300)]
Copies = Annotated[int, Field(ge=0, le=100)]
Needs = Annotated[int, Field(ge=0, le=20)]
Origin = Literal["rulebook", "author", "house", "user"]
RedEffect = Annotated[str, AfterValidator(lambda text: str(read_phrase(text, RED_FORMS)))]
FateEffect = Annotated[str, AfterValidator(lambda text: str(read_phrase(text, FATE_FORMS)))]
Condition = Annotated[str, AfterValidator(lambda text: str(read_condition(text)))]
Ability = Literal[
    "no_rocks",
    "extra_draw",
    "forage",
    "welcome",
    "pickpocket",
    "immune",
    "loyal",
    "grip",
    "lucky",
    "guard",
    "iron_stomach",
    "quiet",
    "alibi",
    "extra_score",
]
WITHOUT_AMOUNT = (None, "no_rocks", "immune", "loyal")
DIE_FACES = ("grip", "alibi")


def column(help: str, default: Any = ..., **limits: Any) -> Any:
    return Field(default, description=help, **limits)


def _effects(forms: dict[tuple[str, str], tuple[str, ...]]) -> str:
    listed = [
        " ".join(filter(None, [verb, "/".join(amounts), thing and f"{thing}s"]))
        for (verb, thing), amounts in forms.items()
    ]
    return "; ".join(listed)


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True)


class MonkeyRow(Row):
    name: Name = column("No two monkeys are the same.")
    perfume: Annotated[str, StringConstraints(max_length=60)] = column("Its test perfume.", "")
    feed: int = column("The bananas that it eats each turn.", ge=0, le=50)
    ability: Ability | None = column("What it does for its owner.", None)
    amount: int | None = column("How strong the ability is.", None, ge=1, le=99)
    against: list[Name] = column("For `immune`: the red cards that cannot touch its owner.", [])
    flavour: Flavour = ""
    origin: Origin = "user"

    @field_validator("amount")
    @classmethod
    def _suits_the_ability(cls, amount: int | None, info: ValidationInfo) -> int | None:
        if "ability" not in info.data:
            return amount
        ability = info.data["ability"]
        if ability in WITHOUT_AMOUNT and amount is not None:
            raise ValueError(f"{ability or 'a monkey with no ability'} takes no amount: empty this")
        if ability not in WITHOUT_AMOUNT and amount is None:
            raise ValueError(f"{ability} needs an amount, such as 1")
        if ability in DIE_FACES and (amount or 0) > 6:
            raise ValueError(f"{ability} is about a die, so it takes 1 to 6")
        return amount


class ActionRow(Row):
    name: Name = column("Pink cards and immune monkeys refer to it by this.")
    colour: Literal["red", "pink", "alarm"] = column("Red acts, pink cancels, alarm ends play.")
    copies: Copies = column("How many are in the deck.", 1)
    target: Literal["you", "rival", "rivals", "everyone"] | None = column(
        "Whom a red card is played on.", None
    )
    needs: Needs = column("The monkeys that its player must have.", 0)
    target_needs: Needs = column("The monkeys that a target must have.", 0)
    roll: int | None = column("It works on this roll of a die or more.", None, ge=2, le=6)
    effect: list[RedEffect] = column(
        f"What befalls each target: {_effects(RED_FORMS)}.", [], max_length=MOST_EFFECTS
    )
    penalty: Literal["roll", "choice"] | None = column(
        "Only one of the effects happens, by a roll (list the worst last) or by choice.", None
    )
    backfire: list[RedEffect] = column(
        "What befalls its player if the roll fails.", [], max_length=MOST_EFFECTS
    )
    cancels: list[Name] = column("The cards that a pink card cancels.", [])
    flavour: Flavour = ""
    origin: Origin = "user"


class FateRow(Row):
    name: Name
    copies: Copies = column("How many are in the To the Trees deck.", 1)
    when: Condition | None = column(
        "first; last; nobody caught; someone escaped; N bananas; N monkeys. Empty is always.", None
    )
    effect: list[FateEffect] = column(
        f"{_effects(FATE_FORMS)}. Whoever is not caught escapes.", min_length=1, max_length=4
    )
    otherwise: list[FateEffect] = column("What happens if `when` does not hold.", [], max_length=4)
    flavour: Flavour = ""
    origin: Origin = "user"


class BananaRow(Row):
    value: int = column("The bananas that the card is worth.", ge=1, le=20)
    copies: Copies = column("How many are in the deck.")
    origin: Origin = "user"


SHEETS = (
    Sheet(
        "monkeys",
        MonkeyRow,
        help="One row for each monkey.",
        price="feed",
        currency="bananas",
        prose=("perfume", "flavour"),
    ),
    Sheet(
        "actions",
        ActionRow,
        help="The red cards, the pink cards and the alarm.",
        prose=("flavour",),
    ),
    Sheet("fates", FateRow, help="The To the Trees deck.", prose=("flavour",)),
    Sheet("bananas", BananaRow, key="value", help="The banana cards in the Flinging Poo deck."),
)
