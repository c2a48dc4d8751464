"""A poker-size card for each primate, weapon, piece of gear, vehicle and mount."""

from typing import NamedTuple

from rumpus.content.lettering import Paragraph, text_box
from rumpus.contract import Content, Json
from rumpus.games.monkey_guns.rules.aim import BAND_ENDS
from rumpus.games.monkey_guns.sheets import (
    Armory,
    GearRow,
    MountRow,
    PrimateRow,
    VehicleRow,
    WeaponRow,
)
from rumpus.games.monkey_guns.troops import wording
from rumpus.games.monkey_guns.troops.muster import weapon_stats
from rumpus.games.monkey_guns.troops.roster import ROLES, Arm
from rumpus.games.monkey_guns.troops.stats import SIZES, Weapon
from rumpus.games.monkey_guns.troops.wording import signed

WIDTH, HEIGHT, EDGE = 200, 280, 10
INSIDE = WIDTH - 2 * EDGE
INK, FADED, PAPER, GOLD = "#1d2a30", "#5d6b70", "#f6f1e4", "#ffc533"
COLOURS = {
    "primates": "#4f6228",
    "weapons": "#8f2f24",
    "gear": "#7a5415",
    "vehicles": "#27505e",
    "mounts": "#4b5468",
}
WHOSE = {"user": "Your own", "rulebook": "Rulebook", "author": "The author's", "house": "House"}
BANNER, TILE, GAP, FOOT = 52, 42, 5, 18


class StatCard(NamedTuple):
    """`text` is all that it does in a sentence, and `lines` is what its `tiles` leave unsaid."""

    kind: str
    text: str
    tiles: dict[str, object]
    lines: list[str]


def stat_text(content: Content, sheet: str, row: Json) -> str:
    text = _card(content, sheet, row).text
    return text and _sentence(text)


def _card(content: Content, sheet: str, row: Json) -> StatCard:
    match sheet:
        case "primates":
            return _primate(PrimateRow(**row))
        case "weapons":
            return _weapon(WeaponRow(**row))
        case "gear":
            return _gear(GearRow(**row))
        case "vehicles":
            mounts = [MountRow(**one) for one in content["mounts"] if one["vehicle"] == row["name"]]
            return _vehicle(VehicleRow(**row), mounts)
    return _mount(MountRow(**row))


def _primate(row: PrimateRow) -> StatCard:
    armed = f"Comes with: {row.weapon}" if row.weapon else ""
    tiles = {
        "Accuracy": signed(row.accuracy),
        "Speed": row.speed,
        "Size": row.size,
        "Armor": row.armor,
        "Morale": signed(row.morale),
    }
    text = ". ".join(filter(None, [wording.describe_primate(row), armed]))
    lines = [wording.primate_traits(row), armed]
    return StatCard(f"{SIZES[row.size]} {row.kind}", text, tiles, lines)


def _weapon(row: WeaponRow) -> StatCard:
    weapon = _unfitted(row)
    tiles = {"Damage": row.damage, "Rate of Fire": f"{row.rof:g}", "Range": row.range.capitalize()}
    ends = BAND_ENDS[weapon.band :]
    reach = f"Fully effective {f'within {ends[0]}' if ends else 'at any distance'}"
    lines = [reach, wording.weapon_traits(weapon), "Takes special ammunition" * row.bullets]
    return StatCard(f"{SIZES[row.size]} weapon", wording.describe_weapon(weapon), tiles, lines)


def _unfitted(row: WeaponRow) -> Weapon:
    armory = Armory({sheet: [] for sheet in COLOURS})
    armory.weapons[row.name] = row
    return weapon_stats(Arm(row.name), None, armory)


def _gear(row: GearRow) -> StatCard:
    kind = f"{ROLES[row.kind]}'s talent" if row.is_ability else row.kind.capitalize()
    text = wording.describe_gear(row)
    fits = f"Fits a weapon that is {SIZES[row.smallest_weapon]} or larger"
    return StatCard(kind, text, {}, [*text.split(", "), fits * (row.smallest_weapon > 1)])


def _vehicle(row: VehicleRow, mounts: list[MountRow]) -> StatCard:
    armed = list(map(_armed, mounts))
    tiles: dict[str, object] = {"Size": row.size, "Armor": row.armor, "Speed": row.speed}
    crew = ", ".join(filter(None, [wording.vehicle_crew(row), wording.vehicle_traits(row)]))
    text = ". ".join([wording.describe_vehicle(row), *armed])
    return StatCard(f"{SIZES[row.size]} vehicle", text, tiles, [crew, *armed])


def _mount(row: MountRow) -> StatCard:
    tiles = {"Size": row.size, "Arc": row.arc.capitalize(), "How many": row.count}
    return StatCard(f"Mount of the {row.vehicle}", _armed(row), tiles, [_armed(row)])


def _armed(mount: MountRow) -> str:
    return ": ".join(filter(None, [wording.describe_mount(mount), mount.weapon]))


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def stat_card(content: Content, sheet: str, row: Json) -> str:
    card, colour = _card(content, sheet, row), COLOURS[sheet]
    tiles, top = _tiles(card.tiles, colour)
    foot = HEIGHT - EDGE - FOOT
    words = [
        *(Paragraph(_sentence(line), bold=True) for line in card.lines if line),
        Paragraph(row["note"], italic=True, scale=0.8, fill=FADED),
    ]
    left, room, named = EDGE + 8, INSIDE - 16, INSIDE - (58 if "cost" in row else 16)
    parts = [
        _box(0, 0, WIDTH, HEIGHT, "#fff"),
        _box(EDGE, EDGE, INSIDE, HEIGHT - 2 * EDGE, colour, 8),
        _box(EDGE + 2, EDGE + BANNER, INSIDE - 4, foot - EDGE - BANNER, PAPER),
        text_box(row["name"], left, EDGE + 4, named, 30, 18, bold=True, fill="#fff", align="start"),
        text_box(card.kind, left, EDGE + 34, named, 13, 10, fill="#fff", align="start"),
        _cost(row["cost"]) if "cost" in row else "",
        tiles,
        text_box(words, left, top + 2, room, foot - top - 8, 13, fill=INK),
        text_box(WHOSE[row["origin"]], left, foot + 2, room, 12, 8, fill="#fff", align="end"),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f"{''.join(parts)}</svg>"
    )


def _tiles(tiles: dict[str, object], colour: str) -> tuple[str, float]:
    """Three to a row, and where the last row ends."""
    listed, parts, y = list(tiles.items()), [], EDGE + BANNER + GAP
    width = (INSIDE - 4 - 4 * GAP) / 3
    for start in range(0, len(listed), 3):
        row = listed[start : start + 3]
        for index, (label, value) in enumerate(row):
            x = (WIDTH + GAP - len(row) * (width + GAP)) / 2 + index * (width + GAP)
            size = 12 if str(value)[0].isalpha() else 20
            parts += [
                _box(x, y, width, TILE, "#fff", 5),
                text_box(str(value), x + 2, y + 2, width - 4, 27, size, bold=True, fill=colour),
                text_box(label, x + 2, y + 29, width - 4, 10, 8, fill=FADED),
            ]
        y += TILE + GAP
    return "".join(parts), y


def _cost(scrap: int) -> str:
    x, y = WIDTH - EDGE - 46, EDGE + 6
    return (
        _box(x, y, 40, 40, GOLD, 20)
        + text_box(str(scrap), x + 4, y + 5, 32, 21, 17, bold=True, fill=INK)
        + text_box("scrap", x + 4, y + 24, 32, 10, 8, fill=INK)
    )


def _box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}" '
        f'fill="{fill}"/>'
    )
