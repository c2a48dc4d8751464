"""Each card's picture. What the card does sets the scene, and its name may add a prop."""

from dataclasses import replace

from rumpus.content.pictures import picture_box
from rumpus.contract import Json
from rumpus.games.monkey_love.show.art import props
from rumpus.games.monkey_love.show.art.faces import FURS, Look, arm, bust, head, look_of, tail
from rumpus.games.monkey_love.show.art.pen import (
    FOREST,
    GOLD,
    INK,
    NAVY,
    ORANGE,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    WHITE,
    around,
    at,
    box,
    disc,
    flat,
    line,
    mix,
    oval,
    pick,
    shape,
    star,
    tube,
)
from rumpus.games.monkey_love.show.art.props_by_word import named_in

WIDTH, HEIGHT = 160, 120
MUGSHOT = 96
COCO = Look(fur=FURS[3], ears=14, eyes="shiny", mouth="tongue")

_WALLPAPERS = (
    "#ffc9b5",
    "#ffe08a",
    "#c8e89c",
    "#9fe0cf",
    "#a9d8f7",
    "#c3c4fa",
    "#e3bdf5",
    "#ffc2dc",
    "#7fc7a4",
    "#f7b267",
    "#7fb2ea",
)


def scene(card: Json) -> str:
    """The picture, on a field of `WIDTH` by `HEIGHT`. It may spill over the edges."""
    if card.get("picture"):
        return picture_box(card["picture"], 0, 0, WIDTH, HEIGHT)
    painters = {
        "monkey": _portrait,
        "red": _red,
        "pink": _pink,
        "alarm": _alarm,
        "banana": _bananas,
        "fate": _fate,
    }
    return painters[card["kind"]](card)


def rays(colour: str, x: float = 80, y: float = 60, strength: float = 0.22) -> str:
    edges = zip(around(12, 220, 220), around(12, 220, 220, 0.5), strict=True)
    beams = "".join(f"M0 0 {a} {b} {c} {d}Z" for (a, b), (c, d) in edges)
    return flat(
        box(0, 0, WIDTH, HEIGHT, colour), at(x, y, shape(beams, mix(colour, WHITE, strength)))
    )


def mugshot(card: Json) -> str:
    """A monkey's head on its own wallpaper, `MUGSHOT` square, to be known at thumbnail size."""
    if card.get("picture"):
        return picture_box(card["picture"], 0, 0, MUGSHOT, MUGSHOT)
    name = card["name"]
    wall = flat(box(0, 0, MUGSHOT, MUGSHOT, pick(name, "wallpaper", _WALLPAPERS)))
    monkey = at(0, 7, bust(look_of(name)))
    return wall + at(MUGSHOT / 2, MUGSHOT / 2, monkey, turn=_hang(name))


def _hang(name: str) -> int:
    return 180 if "upside" in name.casefold() else 0


def _portrait(card: Json) -> str:
    name, perfume = card["name"], card["perfume"]
    look, wall = look_of(name), pick(name, "wallpaper", _WALLPAPERS)
    pale = mix(wall, WHITE, 0.4)
    spots = [disc(x * 32 + y % 2 * 16, y * 24 + 8, 6, pale) for x in range(6) for y in range(5)]
    pattern = pick(
        name,
        "pattern",
        (
            rays(wall, strength=0.4),
            flat(*spots),
            flat(*(box(x, 0, 12, HEIGHT, pale) for x in range(2, WIDTH, 24))),
            flat(disc(80, 60, 72, mix(wall, WHITE, 0.2)), disc(80, 60, 55, pale)),
        ),
    )
    tilt = pick(name, "tilt", (-7, -4, 0, 4, 7))
    monkey = at(-32, 56, tail(look), flip=True) + at(0, 2, bust(look, tilt))
    scent = line("M141 58c-9-8 7-13-1-22s2-13 2-16M151 56c-6-6 6-10 0-17", mix(wall, INK, 0.4), 2)
    return "".join(
        [
            flat(box(0, 0, WIDTH, HEIGHT, wall)),
            pattern,
            at(80, 60, monkey, turn=_hang(name)),
            scent,
            at(135, 94, props.bottle(perfume, named_in(perfume)), size=0.78, turn=6),
        ]
    )


def _extra(card: Json, eyes: str, mouth: str, role: str = "") -> Look:
    """A bare-headed monkey to act in a scene, so that it is not taken for a monkey card."""
    fur = pick(card["name"] + role, "fur", FURS[:7])
    return Look(fur=fur, eyes=eyes, mouth=mouth)


def _spotlit(thing: str, x: float, y: float, size: float = 1.05) -> str:
    return at(x, y, flat(star(12, 44, 34, "#fff3c4")), at(0, 0, thing, turn=8), size=size)


def _red(card: Json) -> str:
    verb, _, thing = card["icon"].partition(" ")
    stake = props.FAN if "card" in thing or "hand" in thing else props.BANANA
    if "monkey" in thing:
        stake = at(0, 4, head(_extra(card, "shocked", "ooh", "stake")), size=0.62)
    eyes, mouth, usual = {
        "steal": ("sly", "smirk", props.MAGNET),
        "swap": ("wink", "grin", props.SACK),
        "lose": ("shocked", "yell", props.NET if "monkey" in thing else props.POO),
        "pass": ("shocked", "ooh", props.CARTON),
        "look": ("sly", "smirk", named_in("periscope")),
        "take": ("googly", "grin", named_in("bin")),
        "return": ("sad", "wobble", props.CAGE),
        "knock": ("dizzy", "wobble", props.PEEL),
    }.get(verb, ("merry", "laugh", props.BOWL if verb == "skip" else props.SACK))
    actor = _extra(card, eyes, mouth)
    if verb == "steal":
        actor = replace(actor, hat="beanie", dye=SLATE)
    if verb == "knock":
        upshot = "".join(at(46 + x, 30 + y, props.STAR) for x, y in around(5, 30, 10))
    elif verb in ("lose", "return"):
        upshot = at(24, 22, stake, size=0.55, turn=-25) + line("M44 20l9 6M40 32l5 5", WHITE, 3)
    elif verb in ("swap", "pass"):
        arrows = at(2, -10, props.ARROW) + at(-2, 10, props.ARROW, flip=True)
        upshot = at(104, 103, arrows, size=0.62) + at(136, 101, stake, size=0.55)
    else:
        upshot = arm(actor, "M66 118Q88 120", 98, 106) + at(114, 100, stake, size=0.58)
    return "".join(
        [
            rays(pick(card["name"], "red", (RED, "#ee5340", "#d62f4b")), 116, 48),
            _spotlit(named_in(card["name"]) or usual, 116, 46, 1),
            at(46, 74, bust(actor, -9), size=0.84),
            upshot,
        ]
    )


def _pink(card: Json) -> str:
    actor = _extra(
        card, *pick(card["name"], "mood", (("cross", "smirk"), ("wink", "tongue"), ("sly", "grin")))
    )
    return "".join(
        [
            rays("#ff8fb8", 44, 50, 0.3),
            _spotlit(named_in(card["name"]) or props.SHIELD, 46, 50),
            at(116, 72, bust(actor, 7), size=0.84),
            arm(actor, "M96 116Q78 120", 70, 104),
            at(62, 98, disc(0, 0, 24, WHITE), props.BAN, size=0.55),
        ]
    )


def _alarm(card: Json) -> str:
    button = oval(0, 12, 34, 11, STEEL) + shape("M-24 8C-26-18 26-18 24 8Q0 20-24 8Z", RED)
    return "".join(
        [
            rays(ORANGE, 122, 30, 0.35),
            at(124, 32, props.SIREN, size=0.8, turn=10),
            at(52, 64, bust(COCO, 9), size=0.92),
            at(122, 102, button, line("M-15 0Q-13-6-7-8", WHITE, 2.6)),
            arm(COCO, "M74 106Q92 66", 120, 79),
            tube("M122 82 123 89", COCO.skin, 3.4),
        ]
    )


def _bananas(card: Json) -> str:
    count = max(1, min(card["value"], 9))
    step = min(24, 96 / count)
    places = [index - (count - 1) / 2 for index in range(count)]
    bunch = [
        at(80 + place * step, 60 + abs(place) * 3, props.BANANA, size=1.3, turn=place * 5 - 14)
        for place in places
    ]
    return (
        rays("#7fcf9a", strength=0.3)
        + "".join(bunch)
        + at(22, 20, props.SPARKLE)
        + at(142, 104, props.SPARKLE)
    )


def night() -> str:
    stars = [at(x, y, props.SPARKLE, size=0.5) for x, y in ((14, 14), (62, 9), (150, 62), (98, 16))]
    hill = shape("M0 100Q50 84 100 98T160 92V120H0Z", FOREST)
    return flat(box(0, 0, WIDTH, HEIGHT, "#35509c"), hill) + "".join(stars)


def _fate(card: Json) -> str:
    icon, thing = card["icon"], named_in(card["name"])
    match icon:
        case "caught":
            return "".join(
                [
                    rays(mix(SLATE, NAVY, 0.4), 48, 60, 0.12),
                    at(49, 68, bust(_extra(card, "sad", "frown")), size=0.85),
                    *(tube(f"M{x} -5V125", STEEL, 2.4) for x in (5, 27, 71, 93)),
                    tube("M-5 14H93M-5 108H93", STEEL, 2.4),
                    at(128, 58, props.GUARD, size=0.88),
                    at(104, 98, thing or props.PADLOCK, size=0.62, turn=-8),
                ]
            )
        case "false alarm":
            return "".join(
                [
                    rays(GOLD, strength=0.35),
                    at(50, 68, bust(_extra(card, "curious", "ooh"), -10), size=0.85),
                    at(122, 84, props.SIREN, size=0.9),
                    at(112, 30, props.QUERY, turn=-10),
                    at(138, 28, props.QUERY, size=0.7, turn=16),
                ]
            )
        case "depends":
            return "".join(
                [
                    rays(mix(PURPLE, NAVY, 0.4), 116, 46, 0.12),
                    _spotlit(thing or props.QUERY, 118, 48, 0.92),
                    at(46, 74, bust(_extra(card, "shocked", "wobble"), -6), size=0.82),
                    at(18, 24, props.QUERY, size=0.8, turn=-14),
                ]
            )
    return _getaway(card, icon, thing)


def _getaway(card: Json, icon: str, thing: str) -> str:
    loses = icon.startswith("lose")
    actor = _extra(card, "sad" if loses else "merry", "smile" if loses else "laugh")
    friend = _extra(card, "merry" if loses else "googly", "grin", "friend")
    if icon == "find monkeys":
        upshot = at(104, 98, bust(friend, 10), size=0.45) + at(138, 100, props.HEART)
    elif icon == "lose monkeys":
        upshot = at(136, 99, bust(friend, 10), size=0.42) + at(100, 104, props.ARROW, size=0.6)
    elif icon == "lose bananas":
        upshot = at(134, 100, props.BANANA, size=0.55) + at(100, 104, props.ARROW, size=0.6)
    elif icon == "escape":
        upshot = arm(actor, "M70 112Q92 112", 94, 92) + at(140, 112, props.BUSH, size=0.8)
    else:
        upshot = at(116, 96, props.ARROW, size=0.6) + at(112, 110, props.ARROW, size=0.6, flip=True)
    return "".join(
        [
            night(),
            at(10, 42, props.PALM, size=0.9),
            _spotlit(thing, 119, 43, 0.88) if thing else at(126, 34, props.MOON, size=1.5),
            at(52, 74, bust(actor, -7), size=0.8),
            upshot,
        ]
    )
