"""Why a deck cannot work, though each of its cells is valid."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from rumpus.contract import Content, Finding, Json
from rumpus.engine.errors import suggest
from rumpus.games.monkey_love.deck.vocabulary import FATE_FORMS, RED_FORMS, read_effect
from rumpus.games.monkey_love.rules.aiming import AIM_NAMED, AIMS
from rumpus.games.monkey_love.rules.cards import MOST_PLAYERS
from rumpus.games.monkey_love.rules.conditions import read_if
from rumpus.games.monkey_love.rules.player import HAND_SIZE
from rumpus.games.monkey_love.rules.triggers import TRIGGERS
from rumpus.games.monkey_love.sheets import ANY_RED
from rumpus.games.monkey_love.show.words import listed

MOST_CARDS = 5000
Fault = tuple[str, str]
"""A column, and what is wrong there."""

USED_BY = {
    "red": (
        "target",
        "needs",
        "target_needs",
        "roll",
        "effect",
        "penalty",
        "backfire",
        "when",
        "if",
        "otherwise",
    ),
    "pink": ("cancels", "turns"),
    "alarm": ("needs",),
}


def check_deck(content: Content) -> list[Finding]:
    findings = [Finding(message, (sheet,), sheet) for sheet, message in _whole_faults(content)]
    checks = {"monkeys": _monkey_faults, "actions": _action_faults, "fates": _fate_faults}
    actions = {row["name"]: row for row in content["actions"]}
    for sheet, faults in checks.items():
        for index, row in enumerate(content[sheet]):
            for column, message in faults(row, actions):
                place = f"{sheet}, {row['name']}, {column}"
                findings.append(Finding(message, (sheet, index, column), place))
    return findings


def _copies(rows: list[Json]) -> int:
    return sum(row["copies"] for row in rows)


def _whole_faults(content: Content) -> Iterator[tuple[str, str]]:
    monkeys, actions = len(content["monkeys"]), content["actions"]
    alarms = [row for row in actions if row["colour"] == "alarm" and row["copies"]]
    if not alarms:
        yield "actions", "No card sounds the alarm. Add one with the colour 'alarm'."
    elif (needs := min(row["needs"] for row in alarms)) > monkeys:
        yield "monkeys", f"The alarm needs {needs} monkeys, and there are only {monkeys}."
    if not monkeys:
        yield "monkeys", "There are no monkeys to free. Add some."
    if not _copies(content["bananas"]):
        yield "bananas", "There are no bananas to feed the monkeys with. Add some."
    cards, least = monkeys + _copies(actions), MOST_PLAYERS * HAND_SIZE
    if cards < least:
        yield "actions", f"Six hands take {least} monkeys and actions, and there are {cards}."
    if (total := cards + _copies(content["bananas"]) + _copies(content["fates"])) > MOST_CARDS:
        yield "actions", f"The decks may hold {MOST_CARDS:,} cards, and these have {total:,}."
    true_fates = _copies([row for row in content["fates"] if not _is_false_alarm(row)])
    if true_fates < MOST_PLAYERS:
        yield (
            "fates",
            f"Six players need {MOST_PLAYERS} fates besides False Alarm, and there are "
            f"{true_fates}. Add rows or copies.",
        )


def _is_false_alarm(row: Json) -> bool:
    texts = row["effect"] + row["otherwise"]
    return any(read_effect(text, FATE_FORMS).stops_the_drawing for text in texts)


def find_name(name: str, names: Collection[str]) -> str | None:
    """The card that a cell refers to, in whatever case it was typed."""
    if name in names:
        return name
    return next((other for other in names if other.casefold() == name.casefold()), None)


def can_be_turned(row: Json) -> bool:
    """Only a red card that acts at once, and on others."""
    is_aimed = row["target"] not in ("you", "everyone")
    return bool(row["colour"] == "red" and is_aimed and not row.get("when"))


def means_any_red(name: str, actions: Collection[str]) -> bool:
    """A card that is really named so wins."""
    return name.casefold() == ANY_RED and find_name(name, actions) is None


def answered(row: Json, actions: dict[str, Json]) -> list[str]:
    """The names of the cards that a pink card answers, or that a monkey is immune to."""
    names = []
    for name in row.get("cancels") or row.get("against") or ():
        if means_any_red(name, actions):
            names += [other for other, action in actions.items() if action["colour"] == "red"]
        else:
            names.append(find_name(name, actions) or name)
    return [name for name in names if not row.get("turns") or can_be_turned(actions[name])]


def _unknown(column: str, named: list[str], names: list[str], noun: str) -> Iterator[Fault]:
    for name in named:
        if find_name(name, [*names, ANY_RED]) is None:
            yield column, f"There is no {noun} {name!r}. {suggest(name, [*names, ANY_RED])}"


def _monkey_faults(row: Json, actions: dict[str, Json]) -> Iterator[Fault]:
    if row["ability"] == "immune" and not row["against"]:
        yield "against", "Name the red cards that this monkey is immune to."
    if row["ability"] != "immune" and row["against"]:
        yield "against", "Only the ability 'immune' names cards. Empty this, or set the ability."
    reds = [name for name, action in actions.items() if action["colour"] == "red"]
    yield from _unknown("against", row["against"], reds, "red card")


def _action_faults(row: Json, actions: dict[str, Json]) -> Iterator[Fault]:
    colour = row["colour"]
    for column in (*USED_BY["red"], *USED_BY["pink"]):
        if row.get(column) and column not in USED_BY[colour]:
            yield column, f"This means nothing on a card of the colour {colour!r}. Empty it."
    if colour == "red":
        yield from _red_faults(row)
    if colour == "pink" and not row["cancels"]:
        yield "cancels", "This pink card cancels nothing. Name action cards, or 'any red'."
    yield from _unknown("cancels", row["cancels"], list(actions), "action card")
    if colour == "pink" and row.get("turns"):
        for name in row["cancels"]:
            found = find_name(name, actions)
            if found and not can_be_turned(actions[found]):
                message = "Only a red card that acts at once, on a rival or rivals, can be turned"
                yield "cancels", f"{message}, so not {found!r}."


def _red_faults(row: Json) -> Iterator[Fault]:
    target, effects = row["target"], row["effect"]
    if target is None:
        yield "target", f"A red card needs a target: {', '.join(AIM_NAMED)}."
    if not effects:
        yield "effect", "A red card needs an effect, such as 'lose 2 bananas'."
    if target:
        yield from _misaimed(row)
    yield from _out_of_order(row)
    yield from _if_faults(row)
    if row.get("when"):
        yield from _lasting_faults(row)
    if row["penalty"] == "roll" and len(effects) not in (0, 2, 3, 6):
        yield "penalty", "A die is shared among 2, 3 or 6 effects. List that many, parted by |."
    if row["penalty"] == "choice" and len(effects) == 1:
        yield "penalty", "A choice needs two or more effects, parted by |."
    if row["backfire"] and (row["roll"] is None or target in ("rivals", "everyone")):
        yield "backfire", "Only a card with a roll and one target can backfire."
    for effect in row["backfire"]:
        if "you" not in read_effect(effect, RED_FORMS).targets:
            yield "backfire", f"A backfire befalls the card's own player, so not {effect!r}."


def _misaimed(row: Json) -> Iterator[Fault]:
    aim = AIM_NAMED[row["target"]]
    for column in ("effect", "otherwise"):
        for effect in row.get(column, ()):
            kinds = read_effect(effect, RED_FORMS).targets
            allowed = [one.name for one in AIMS if ("rival" if one.at_one else one.name) in kinds]
            if aim.name not in allowed:
                yield (
                    column,
                    f"{effect!r} needs the target {listed(allowed, 'or')}, not {aim.name}.",
                )


def _out_of_order(row: Json) -> Iterator[Fault]:
    for column in ("otherwise",) if row["penalty"] else ("effect", "otherwise"):
        effects = [read_effect(text, RED_FORMS) for text in row.get(column, ())]
        for effect, following in pairwise(effects):
            if effect.comes_last and not following.comes_last:
                yield column, f"{effect.text!r} happens after {following.text!r}, so list it last."


def _if_faults(row: Json) -> Iterator[Fault]:
    if not row.get("if"):
        if row.get("otherwise"):
            hint = " For a roll that fails, use `backfire`." * bool(row["roll"])
            yield "otherwise", f"This can never happen, since `if` is empty.{hint}"
    elif row["target"] == "you" and read_if(row["if"]).compares_players():
        yield "if", "The target is you, who never has more or fewer than you. Change one of them."


def _lasting_faults(row: Json) -> Iterator[Fault]:
    if row["target"] and AIM_NAMED[row["target"]].needs_a_pick:
        others = listed([aim.name for aim in AIMS if not aim.needs_a_pick], "or")
        yield "target", f"A card that stays in play aims by itself, so its target is {others}."
    if not TRIGGERS[row["when"]].in_own_turn:
        for column in ("effect", "otherwise", "backfire"):
            for effect in row[column]:
                if read_effect(effect, RED_FORMS).targets == ("you",):
                    message = f"{effect!r} is for your own turn, and this card acts at other times."
                    yield column, message


def _fate_faults(row: Json, actions: dict[str, Json]) -> Iterator[Fault]:
    if row["otherwise"] and row["when"] is None:
        yield "otherwise", "This can never happen, since `when` is empty."
    for column in ("effect", "otherwise"):
        ends = [word for word in row[column] if read_effect(word, FATE_FORMS).is_ending]
        if len(ends) > 1:
            yield column, f"A fate cannot be both {ends[0]!r} and {ends[1]!r}. Keep one."
        elif "false alarm" in ends and len(row[column]) > 1:
            yield column, "'false alarm' stops the drawing at once, so it stands alone."
