"""The four sheets of the deck. No card needs code of its own."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    create_model,
    field_validator,
)

from rumpus.content import Picture
from rumpus.contract import Json, Sheet
from rumpus.games.monkey_love.deck.vocabulary import (
    FATE_FORMS,
    RED_FORMS,
    phrases,
    read_condition,
    read_phrase,
)
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.conditions import if_phrases, read_if
from rumpus.games.monkey_love.rules.moves import MOST_EFFECTS
from rumpus.games.monkey_love.rules.triggers import TRIGGERS

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Flavour = Annotated[str, StringConstraints(max_length=300)]
Copies = Annotated[int, Field(ge=0, le=100)]
Needs = Annotated[int, Field(ge=0, le=20)]
Origin = Literal["rulebook", "author", "house", "user"]
RedEffect = Annotated[str, AfterValidator(lambda text: str(read_phrase(text, RED_FORMS)))]
FateEffect = Annotated[str, AfterValidator(lambda text: str(read_phrase(text, FATE_FORMS)))]
Condition = Annotated[str, AfterValidator(lambda text: str(read_condition(text)))]
If = Annotated[str, AfterValidator(lambda text: str(read_if(text)))]

ANY_RED = "any red"
ABILITIES = {
    "no_rocks": "It throws no rock after a False Alarm. It takes no amount.",
    "extra_draw": "Its owner draws up to so many more cards each turn.",
    "forage": "Its owner gains so many bananas each turn.",
    "welcome": "Its owner gains so many bananas on freeing it.",
    "pickpocket": "Its owner takes so many bananas from the richest rival each turn.",
    "immune": "Rivals cannot use the red cards in `against` on its owner. It takes no amount.",
    "loyal": "No red card can take it. It takes no amount.",
    "grip": "Its owner slips on peels only with doubles of this number or higher.",
    "lucky": "Its owner adds so much to their rolls for red cards.",
    "guard": "Rivals take so much off their rolls for red cards against its owner.",
    "iron_stomach": "Its owner has so many more safe throws.",
    "quiet": "Its owner draws a fate as if they had so many monkeys fewer.",
    "alibi": "If caught, its owner escapes on so many of a die's six faces.",
    "extra_score": "It scores as so many more monkeys.",
}
COLOURS = {
    "red": "Played on your turn, it does something to its target.",
    "pink": "Played at any time, it cancels another card, or turns it.",
    "alarm": "Played on your turn, it sounds the alarm, and everyone draws a fate.",
}
PENALTIES = {
    "roll": "The target rolls a die for one of 2, 3 or 6 effects. List the worst last.",
    "choice": "The target chooses one of the effects.",
}
TURNS = {
    "back": "Its holder takes the red card over, and aims it at whoever played it.",
    "aside": "Its holder takes the red card over, and picks someone else to aim it at.",
}
FATE_TESTS = {
    "first": "Its drawer is the first to draw.",
    "last": "Its drawer is the last to draw.",
    "nobody caught": "Nobody has been caught yet.",
    "someone escaped": "Someone has escaped already.",
    "{} bananas": "Its drawer has that many bananas or more.",
    "{} monkeys": "Its drawer has that many monkeys or more.",
}
TARGETS = {aim.name: aim.help for aim in AIMS}
WHENS = {name: trigger.help for name, trigger in TRIGGERS.items()}
RED, PINK = {"colour": ["red"]}, {"colour": ["pink"]}

if TYPE_CHECKING:
    Ability = str
    Target = str
    When = str
else:  # each value is named once, where it is defined
    Ability, Target, When = (Literal[*values] for values in (ABILITIES, TARGETS, WHENS))
WITHOUT_AMOUNT = (None, "no_rocks", "immune", "loyal")
DIE_FACES = ("grip", "alibi")


def column(help: str, default: Any = ..., form: Json | None = None, **limits: Any) -> Any:
    """`form` tells the editor and the Help tab what may be picked, and when."""
    return Field(default, description=help, json_schema_extra=form, **limits)


def _red_effects(help: str) -> Any:
    return column(help, [], {"phrases": phrases(RED_FORMS), "needs": RED}, max_length=MOST_EFFECTS)


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True)


class MonkeyRow(Row):
    name: Name = column("No two monkeys are the same.")
    perfume: Annotated[str, StringConstraints(max_length=60)] = column("Its test perfume.", "")
    feed: int = column("The bananas that it eats each turn.", ge=0, le=50)
    ability: Ability | None = column("What it does for its owner.", None, {"choices": ABILITIES})
    amount: int | None = column(
        "How strong the ability is.",
        None,
        {"needs": {"ability": [name for name in ABILITIES if name not in WITHOUT_AMOUNT]}},
        ge=1,
        le=99,
    )
    against: list[Name] = column(
        "For `immune`: the red cards that cannot touch its owner.",
        [],
        {"names": "actions", "also": [ANY_RED], "needs": {"ability": ["immune"]}},
    )
    flavour: Flavour = ""
    picture: Picture = None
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


class _ActionColumns(Row):
    name: Name = column("Pink cards and immune monkeys refer to it by this.")
    colour: Literal["red", "pink", "alarm"] = column(
        "Red acts, pink cancels, alarm ends play.", form={"choices": COLOURS}
    )
    copies: Copies = column("How many are in the deck.", 1)
    target: Target | None = column(
        "Whom a red card is played on.", None, {"choices": TARGETS, "needs": RED}
    )
    needs: Needs = column(
        "The monkeys that its player must have.", 0, {"needs": {"colour": ["red", "alarm"]}}
    )
    target_needs: Needs = column("The monkeys that a target must have.", 0, {"needs": RED})
    roll: int | None = column(
        "It works on this roll of a die or more.", None, {"needs": RED}, ge=2, le=6
    )
    effect: list[RedEffect] = _red_effects("What befalls each target, in this order.")
    penalty: Literal["roll", "choice"] | None = column(
        "Only one of the effects happens, by a roll (list the worst last) or by choice.",
        None,
        {"choices": PENALTIES, "needs": RED},
    )
    backfire: list[RedEffect] = _red_effects("What befalls its player if the roll fails.")
    cancels: list[Name] = column(
        f"The cards that a pink card answers, or `{ANY_RED}`.",
        [],
        {"names": "actions", "also": [ANY_RED], "needs": PINK},
    )
    turns: Literal["back", "aside"] | None = column(
        "Instead of cancelling a red card, it turns it on someone.",
        None,
        {"choices": TURNS, "needs": PINK},
    )
    when: When | None = column(
        "It stays in play until its owner is knocked out, and acts at these times, at most once "
        "in a turn. Empty is at once.",
        None,
        {"choices": WHENS, "needs": RED},
    )
    if_: If | None = column(
        "It works only if this is so, such as `you have 3 monkeys`. Empty is always.",
        None,
        {"phrases": if_phrases(), "needs": RED},
    )
    otherwise: list[RedEffect] = _red_effects("What befalls the target if the `if` is not so.")
    flavour: Flavour = ""
    picture: Picture = None
    origin: Origin = "user"


# A class cannot have a field named `if`.
_ACTION_COLUMNS: dict[str, Any] = {
    name.removesuffix("_"): (field.annotation, field)
    for name, field in _ActionColumns.model_fields.items()
}
ActionRow = create_model("ActionRow", __base__=Row, __module__=__name__, **_ACTION_COLUMNS)


class FateRow(Row):
    name: Name
    copies: Copies = column("How many are in the To the Trees deck.", 1)
    when: Condition | None = column(
        "It happens only if this is so, such as `3 monkeys`. Empty is always.",
        None,
        {
            "phrases": [
                {"form": form, "amounts": ["N"] * ("{}" in form), "help": help}
                for form, help in FATE_TESTS.items()
            ]
        },
    )
    effect: list[FateEffect] = column(
        "What befalls its drawer. Whoever is not caught escapes.",
        form={"phrases": phrases(FATE_FORMS)},
        min_length=1,
        max_length=4,
    )
    otherwise: list[FateEffect] = column(
        "What happens if `when` does not hold.", [], {"phrases": phrases(FATE_FORMS)}, max_length=4
    )
    flavour: Flavour = ""
    picture: Picture = None
    origin: Origin = "user"


class BananaRow(Row):
    value: int = column("The bananas that the card is worth.", ge=1, le=20)
    copies: Copies = column("How many are in the deck.")
    origin: Origin = "user"


SHEETS: tuple[Sheet, ...] = (
    Sheet(
        "monkeys",
        MonkeyRow,
        noun="monkey",
        help="The monkeys to be freed. No two are alike.",
        price="feed",
        currency="bananas",
        prose=("perfume", "flavour", "picture"),
    ),
    Sheet(
        "actions",
        ActionRow,
        noun="card",
        help="The red cards, the pink cards and the alarm.",
        prose=("flavour", "picture"),
    ),
    Sheet(
        "fates", FateRow, noun="fate", help="The To the Trees deck.", prose=("flavour", "picture")
    ),
    Sheet(
        "bananas",
        BananaRow,
        noun="banana card",
        key="value",
        help="The banana cards in the Flinging Poo deck.",
    ),
)
