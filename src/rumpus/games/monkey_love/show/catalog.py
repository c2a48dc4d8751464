"""The cards and the quick reference, as the page and the printer get them."""

from collections.abc import Sequence

from rumpus.contract import Content, Json
from rumpus.games.monkey_love.deck.building import entries
from rumpus.games.monkey_love.deck.vocabulary import FATE_FORMS, RED_FORMS, read_phrase
from rumpus.games.monkey_love.options import LoveOptions
from rumpus.games.monkey_love.rules.aiming import AIM_NAMED
from rumpus.games.monkey_love.rules.player import BANANAS_PER_THROW
from rumpus.games.monkey_love.show import card_text
from rumpus.games.monkey_love.show.words import count

CHANGE = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4)
NOTE = (
    "The rulebook has no card list, so these cards are our own, and not the publisher's. "
    "It gives the names and effects of Rick, False Alarm and No Coco, No!!!, and the name Roller "
    "Skates. Rick's feeding cost and the monkeys that the alarm needs are ours."
)
REFERENCE = (
    ("The aim", "Free the most monkeys, and do not get caught when the alarm goes off."),
    ("Step 1", "Draw up to 5 cards. Banana cards go in your backpack, and you draw again."),
    ("Step 2", "You may play one monkey {joined} one action: a red card or the alarm."),
    ("Step 3", "Feed your monkeys. Any that you do not feed are discarded."),
    ("Step 4", "Discard what you like. The more you draw next turn, the more bananas you find."),
    ("Any time", "Eat 2 bananas and throw the peels. Doubles make the target miss a turn."),
    ("Potassium", "You have 6 safe throws between turns. 5 times in 6, one more knocks you out."),
    ("The alarm", "Everyone draws a fate, starting with whoever has the most monkeys."),
    ("Fates", "{risk}"),
    ("Ties", "{ties}"),
)
TIES = {
    "shared": "Players who tie share the win.",
    "broken": "A tie goes to the hungrier monkeys, then to the most bananas.",
}


def catalog(content: Content, options: LoveOptions) -> Json:
    joined = "or" if options.friendly else "and"
    stakes = {"risk": _risk(content["fates"]), "ties": TIES[options.ties]}
    return {
        "cards": {entry["id"]: _shown(entry) for entry in entries(content, options)},
        "note": NOTE,
        "stakes": stakes,
        "throw_cost": BANANAS_PER_THROW,
        "change": list(CHANGE),
        "reference": [[topic, text.format(joined=joined, **stakes)] for topic, text in REFERENCE],
    }


def _risk(fates: Sequence[Json]) -> str:
    """Counts cards, and gives no chance: that hangs on the order of drawing and on powers."""
    sure = maybe = 0
    for row in fates:
        branches = [row["effect"], row["otherwise"]] if row["when"] else [row["effect"]]
        catches = [
            any(read_phrase(effect, FATE_FORMS).verb == "caught" for effect in branch)
            for branch in branches
        ]
        if all(catches):
            sure += row["copies"]
        elif any(catches):
            maybe += row["copies"]
    total = count(sum(row["copies"] for row in fates), "fate")
    more = f", and {maybe} {'more ' * bool(sure)}may, if you fail their test" if maybe else ""
    return f"Of {total}, {sure or 'none'} will get you caught{more}."


def one_card(content: Content, options: LoveOptions, card_id: str) -> Json:
    """The part of the catalog's `cards` that has this id."""
    listed = entries(content, options)
    return {entry["id"]: as_drawn(entry) for entry in listed if entry["id"] == card_id}


def as_drawn(entry: Json) -> Json:
    """A card with its designer's picture, which is too large for the catalog."""
    return {**_shown(entry), "picture": entry.get("picture")}


def _shown(row: Json) -> Json:
    card = {key: row[key] for key in ("id", "kind", "name", "copies", "origin")}
    card["flavour"] = row.get("flavour", "")
    if row["kind"] == "banana":
        return {**card, "text": "", "value": row["value"]}
    if row["kind"] == "monkey":
        traits = {key: row[key] for key in ("perfume", "feed", "ability")}
        if row["ability"] == "extra_score":
            traits["counts_as"] = 1 + row["amount"]
        return {**card, **traits, **card_text.texts(row)}
    return {**card, **card_text.texts(row), "icon": _icon(row), **_handling(row)}


def _handling(row: Json) -> Json:
    """What the table must know of an action that is not simply played and discarded."""
    if row["kind"] != "red":
        return {"turns": row["turns"]} if row.get("turns") else {}
    aim = AIM_NAMED[row["target"]]
    facts = {"lasts": row.get("when"), "aims_itself": aim.at_one and not aim.needs_a_pick}
    return {name: True for name, holds in facts.items() if holds}


def _icon(row: Json) -> str:
    """What the card's picture is about."""
    if row["kind"] == "fate" and row["when"]:
        return "depends"
    if not row["effect"]:
        return ""
    main = read_phrase(row["effect"][-1 if row.get("penalty") else 0], FATE_FORMS | RED_FORMS)
    return str(main._replace(amount=None))
