"""The printed prototype: poker-size cards with the page's pictures, and their backs."""

from collections import Counter

from rumpus.content.lettering import Paragraph, text_box
from rumpus.contract import Chart, Content, Json, Piece, Printable
from rumpus.games.monkey_love.deck.building import entries
from rumpus.games.monkey_love.options import LoveOptions
from rumpus.games.monkey_love.show.art import backs_and_signs, props, scenes
from rumpus.games.monkey_love.show.art.backs_and_signs import CARD_HEIGHT, CARD_WIDTH
from rumpus.games.monkey_love.show.art.pen import (
    INK,
    WHITE,
    YELLOW,
    at,
    box,
    disc,
    inked,
    line,
    svg,
)
from rumpus.games.monkey_love.show.catalog import as_drawn, catalog

# Each kind's colour, the ink that reads on it, and its name in words for a black and white printer.
KINDS = {
    "monkey": ("#1f7a6d", WHITE, "Monkey"),
    "red": ("#c62331", WHITE, "Red action: on your turn"),
    "pink": ("#ffa3c4", INK, "Pink action: at any time"),
    "alarm": ("#ffa53d", INK, "Alarm: on your turn"),
    "banana": (YELLOW, INK, "Bananas"),
    "fate": ("#22346b", WHITE, "To the Trees"),
}
COUNTED = {
    "monkey": "Monkeys",
    "red": "Red actions",
    "pink": "Pink actions",
    "alarm": "Alarms",
    "banana": "Banana cards",
    "fate": "Fates",
}
SHEET_OF = {"monkey": "monkeys", "banana": "bananas", "fate": "fates"}  # or else actions
# Until these are filled in, a card that is being designed has nothing to say.
NEEDED = {"red": ("target", "effect"), "pink": ("cancels",), "immune": ("against",)}
WHOSE = {"user": "Your own card", "rulebook": "Rulebook effect"}
FADED = "#5e4b52"

# Everything stays this far from the edge, which leaves 3 mm for a cut that is off.
EDGE = 10
INSIDE = CARD_WIDTH - 2 * EDGE
PICTURE_TOP, PICTURE_HEIGHT = 42, 130
WORDS_TOP = PICTURE_TOP + PICTURE_HEIGHT
FOOT_TOP = CARD_HEIGHT - EDGE - 14


def printables(content: Content, options: LoveOptions) -> list[Printable]:
    cards, facts = list(map(as_drawn, entries(content, options))), catalog(content, options)
    change: Counter[int] = Counter(facts["change"])
    coins = [
        {"kind": "banana", "name": "", "value": value, "copies": copies}
        for value, copies in sorted(change.items())
    ]
    reference = Chart("At a glance", ("When", "What happens"), facts["reference"], facts["note"])
    return [
        Printable("Quick reference", charts=[reference, _contents(cards, facts["change"])]),
        Printable("Flinging Poo", _pieces([c for c in cards if c["kind"] != "fate"], "poo")),
        Printable(
            "To the Trees, and bananas for making change",
            _pieces([c for c in cards if c["kind"] == "fate"], "trees") + _pieces(coins, "change"),
        ),
    ]


def _contents(cards: list[Json], change: list[int]) -> Chart:
    copies: Counter[str] = Counter()
    for card in cards:
        copies[card["kind"]] += card["copies"]
    rows = [
        ("To the Trees" if kind == "fate" else "Flinging Poo", name, str(copies[kind]))
        for kind, name in COUNTED.items()
    ]
    rows.append(("Change", "Banana cards with a pale blue back", str(len(change))))
    return Chart("What is in this deck", ("Pile", "Cards", "How many"), rows)


def _pieces(cards: list[Json], deck: str) -> list[Piece]:
    back = svg(CARD_WIDTH, CARD_HEIGHT, backs_and_signs.back(deck))
    return [
        Piece(face(card), back=back, copies=card["copies"], row=_row_of(card))
        for card in cards
        if card["copies"]
    ]


def _row_of(card: Json) -> tuple[str, str | int] | None:
    """The bananas for making change are in no sheet, and have no name."""
    key = card["value" if card["kind"] == "banana" else "name"]
    return (SHEET_OF.get(card["kind"], "actions"), key) if card["name"] else None


def card_of(options: LoveOptions, sheet: str, row: Json) -> Json:
    """One row as `face` takes it."""
    alone: Content = {"monkeys": [], "actions": [], "bananas": [], "fates": [], sheet: [row]}
    [entry] = entries(alone, options)
    needed = NEEDED.get(entry.get("ability") or entry["kind"], ())
    if all(entry[column] for column in needed):
        return as_drawn(entry)
    return {**entry, "text": "", "icon": ""}


def face(card: Json) -> str:
    body = _banana_face(card) if card["kind"] == "banana" else _worded_face(card)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {CARD_WIDTH} {CARD_HEIGHT}">'
        f"{box(0, 0, CARD_WIDTH, CARD_HEIGHT, '#fff')}{body}</svg>"
    )


def _worded_face(card: Json) -> str:
    colour, ink, label = KINDS[card["kind"]]
    is_monkey = card["kind"] == "monkey"
    scent = f"Smells of {card['perfume']}.\n" if card.get("perfume") else ""
    words = [
        Paragraph(card["text"], bold=True),
        Paragraph(
            f"{scent}{card['flavour']}", italic=True, scale=0.85, fill=FADED, keeps_lines=True
        ),
    ]
    title_width = INSIDE - (58 if is_monkey else 12)
    whose = WHOSE.get(card["origin"], "Rumpus card")
    return "".join(
        [
            _frame(colour),
            text_box(card["name"], EDGE + 6, EDGE + 2, title_width, 28, 15, bold=True, fill=ink),
            _picture(card, PICTURE_TOP, PICTURE_HEIGHT),
            inked(box(EDGE, WORDS_TOP, INSIDE, FOOT_TOP - WORDS_TOP, "#fff")),
            text_box(
                words, EDGE + 6, WORDS_TOP + 4, INSIDE - 12, FOOT_TOP - WORDS_TOP - 8, 11, fill=INK
            ),
            text_box(label, EDGE + 8, FOOT_TOP + 1, 104, 12, 8, bold=True, fill=ink, align="start"),
            text_box(whose, CARD_WIDTH - EDGE - 62, FOOT_TOP + 1, 54, 12, 7, fill=ink, align="end"),
            _feeding_cost(card["feed"]) if is_monkey else "",
        ]
    )


def _banana_face(card: Json) -> str:
    value = card["value"]
    corner = inked(disc(0, 0, 20, WHITE)) + text_box(
        str(value), -15, -16, 30, 32, 26, bold=True, fill=INK
    )
    words = f"{value} banana{'s' * (value != 1)}"
    return "".join(
        [
            _frame(YELLOW),
            _picture(card, 72, 136),
            text_box(words, 62, 26, 118, 30, 20, bold=True, fill=INK),
            at(37, 41, corner),
            at(CARD_WIDTH - 37, CARD_HEIGHT - 41, corner, turn=180),
        ]
    )


def _frame(colour: str) -> str:
    return inked(box(EDGE, EDGE, INSIDE, CARD_HEIGHT - 2 * EDGE, colour, 8))


def _picture(card: Json, top: float, height: float) -> str:
    # A nested picture is cropped to its box.
    return (
        f'<svg x="{EDGE}" y="{top}" width="{INSIDE}" height="{height}" '
        f'viewBox="0 0 {scenes.WIDTH} {scenes.HEIGHT}" preserveAspectRatio="xMidYMin slice">'
        f"{inked(scenes.scene(card))}</svg>"
    ) + line(f"M{EDGE} {top}h{INSIDE}v{height}h-{INSIDE}Z")


def _feeding_cost(bananas: int) -> str:
    """In the top right corner, where the rulebook has it."""
    plate = inked(box(-42, 0, 42, 26, WHITE, 8), at(-12, 13, props.BANANA, size=0.32))
    number = text_box(str(bananas), -39, 2, 18, 22, 18, bold=True, fill=INK)
    return at(CARD_WIDTH - EDGE - 3, EDGE + 3, plate, number)
