"""From the sheets' rows to the cards that the rules play with."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from rumpus.contract import Content, Json, Setup, SetupError
from rumpus.engine.errors import suggest
from rumpus.games.monkey_love import sheets
from rumpus.games.monkey_love.deck.checking import MOST_CARDS, answered
from rumpus.games.monkey_love.deck.vocabulary import (
    FATE_FORMS,
    RED_FORMS,
    read_condition,
    read_effect,
)
from rumpus.games.monkey_love.options import LoveOptions, options_of
from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.cards import Fate, PooCard
from rumpus.games.monkey_love.rules.conditions import read_if
from rumpus.games.monkey_love.rules.position import Settings
from rumpus.games.monkey_love.rules.triggers import TRIGGERS
from rumpus.games.monkey_love.verbs.verb import Effect

KINDS = {
    "monkey": cards.MONKEY,
    "red": cards.RED,
    "pink": cards.PINK,
    "alarm": cards.ALARM,
    "banana": cards.BANANA,
}
TARGETS = {aim.name: place for place, aim in enumerate(AIMS)}
TURNS = {"back": cards.TURNS_BACK, "aside": cards.TURNS_ASIDE}
PENALTIES = {"roll": cards.PENALTY_ROLL, "choice": cards.PENALTY_CHOICE}
ABILITIES: dict[str, int] = {name: getattr(cards, name.upper()) for name in sheets.ABILITIES}
CONDITIONS = {
    "first": cards.FIRST,
    "last": cards.LAST,
    "nobody caught": cards.NOBODY_CAUGHT,
    "someone escaped": cards.SOMEONE_ESCAPED,
    "banana": cards.HAS_BANANAS,
    "monkey": cards.HAS_MONKEYS,
}


def entries(content: Content, options: LoveOptions) -> list[Json]:
    """Every row, with its `id`, its `kind`, and the `copies` and `needs` that are in play."""
    listed = [
        *({**row, "kind": "monkey", "copies": 1} for row in content["monkeys"]),
        *({**row, "kind": row["colour"]} for row in content["actions"]),
        *(
            {**row, "kind": "banana", "name": f"Bananas {row['value']}"}
            for row in content["bananas"]
        ),
        *({**row, "kind": "fate"} for row in content["fates"]),
    ]
    used: Counter[str] = Counter()
    reds = 0
    has_namesake = any(row["name"].casefold() == sheets.ANY_RED for row in content["actions"])
    for entry in listed:
        slug = _slug(entry["name"])
        used[slug] += 1
        entry["id"] = slug if used[slug] == 1 else f"{slug}~{used[slug]}"
        entry["has_namesake"] = has_namesake
        if entry["kind"] == "alarm" and options.alarm == "free":
            entry["needs"] = 0
        if options.friendly and entry["kind"] == "red":  # every second one, going down the sheet
            before, reds = reds, reds + entry["copies"]
            entry["copies"] = (reds + 1) // 2 - (before + 1) // 2
    return listed


@lru_cache(maxsize=2 * MOST_CARDS)  # each picture of a card needs the ids of the whole deck
def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.replace("'", ""))) or "card"


def settings_of(setup: Setup, revision: int, without: Collection[str] = ()) -> Settings:
    """The deck has one copy fewer of each card named in `without`."""
    options = options_of(setup)
    listed = entries(setup.content, options)
    rows = [entry for entry in listed if entry["kind"] != "fate"]
    titles = [_poo_card(row, index) for index, row in enumerate(rows)]
    actions = {card.name: card for card, row in zip(titles, rows, strict=True) if "colour" in row}
    action_rows = {row["name"]: row for row in setup.content["actions"]}
    for card, row in zip(titles, rows, strict=True):
        card.weighs_losses = revision >= 2
        for effect in card.effects:
            effect.skips_unconscious = revision >= 2
        for name in answered(row, action_rows):
            stopped = actions[name]
            card.stops.add(stopped.index)
            stopped.can_be_cancelled |= card.kind == cards.PINK and row["copies"] > 0
    deck = [
        card for card in titles for _ in range(rows[card.index]["copies"] - (card.name in without))
    ]
    fates = [
        fate for row in listed if row["kind"] == "fate" for fate in [_fate(row)] * row["copies"]
    ]

    settings = Settings(setup.players, titles, deck, fates)
    settings.first = cards.NONE if options.first is None else options.first
    settings.friendly, settings.concussion = options.friendly, options.concussion
    settings.break_ties, settings.mercy = options.ties == "broken", options.mercy
    settings.piling_on, settings.max_rounds = options.piling_on, options.max_rounds
    if options.gift is not None:
        held = {card.name: card for card in deck if card.kind != cards.BANANA}
        if options.gift not in held:
            hint = suggest(options.gift, held)
            raise SetupError(f"The deck has no card {options.gift!r} to give. {hint}")
        settings.gift = held[options.gift]
        settings.gift.stays = True
    return settings


def _poo_card(row: Json, index: int) -> PooCard:
    card = PooCard(row["id"], index, row["name"], KINDS[row["kind"]])
    if row["kind"] == "banana":
        card.value = row["value"]
    elif row["kind"] == "monkey":
        card.feed, card.amount = row["feed"], row["amount"] or 1
        card.ability = ABILITIES.get(row["ability"], cards.NONE)
        card.stays = card.ability == cards.LOYAL
    else:
        card.target = TARGETS.get(row["target"], cards.YOU)
        card.needs, card.target_needs = row["needs"], row["target_needs"]
        card.roll = row["roll"] or 0
        card.penalty = PENALTIES.get(row["penalty"], cards.EVERY_EFFECT)
        card.effects, card.backfire = _effects(row["effect"]), _effects(row["backfire"])
        card.turns = TURNS.get(row.get("turns", ""), cards.CANCELS)
        card.trigger = TRIGGERS.get(row.get("when", ""))
        card.condition = read_if(row["if"]) if row.get("if") else None
        card.otherwise = _effects(row.get("otherwise", ()))
    return card


def _effects(texts: Sequence[str]) -> list[Effect]:
    return [read_effect(text, RED_FORMS) for text in texts]


def _fate(row: Json) -> Fate:
    fate = Fate(row["id"], row["name"], cards.ALWAYS, 0)
    if row["when"]:
        when = read_condition(row["when"])
        fate.when, fate.amount = CONDITIONS[when.verb or when.thing], int(when.amount or 0)
    fate.effects = [read_effect(text, FATE_FORMS) for text in row["effect"]]
    fate.otherwise = [read_effect(text, FATE_FORMS) for text in row["otherwise"]]
    return fate
