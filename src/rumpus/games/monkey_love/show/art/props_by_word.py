"""Odds and ends that a word in a card's name or perfume can call into its picture."""

import re

from rumpus.games.monkey_love.show.art import props
from rumpus.games.monkey_love.show.art.pen import (
    BLUE,
    BROWN,
    FOREST,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
    around,
    at,
    box,
    cloud,
    disc,
    flat,
    line,
    oval,
    pair,
    shape,
    star,
    tube,
)

_PHONE = (
    shape("M-17-4H17L26 24H-26Z", RED)
    + disc(0, 10, 9, WHITE)
    + disc(0, 10, 2.5, RED)
    + at(0, -20, props.BANANA, turn=-140)
)
_GRAPE = (
    shape("M0-16Q4-32 22-27Q16-12 0-16Z", GREEN)
    + oval(0, 5, 19, 22, PURPLE)
    + line("M-11 2Q-10-7-3-10", WHITE, 3)
)
_DUCK = (
    shape("M-22 2H8Q20 4 27-5C32 30-28 36-22 2Z", YELLOW)
    + shape("M-20-15-33-11-20-6Z", ORANGE)
    + disc(-9, -11, 13, YELLOW)
    + disc(-13, -14, 1.4, INK)
    + line("M-4 11Q5 20 15 9")
)
_PIPE = (
    tube("M-24-12H10Q20-12 20 0V24", STEEL, 13)
    + box(-30, -24, 9, 24, SLATE, 2)
    + box(8, 18, 24, 9, SLATE, 2)
    + at(-12, 16, props.STAR)
)
_DISGUISE = pair(
    shape("M0 7Q12 2 20 10Q27 14 32 5Q32 26 13 21Q2 19 0 7Z", SLATE),
    disc(14, -10, 11, SKY),
    line("M5-25Q14-31 25-24", INK, 4),
) + oval(0, 2, 6, 8, PINK)
_FLY = (
    pair(at(15, -12, oval(0, 0, 15, 9, SKY), turn=-35), line("M6 20l5 8M11 13l9 6"))
    + oval(0, 6, 13, 16, SLATE)
    + pair(disc(6.5, -3, 7, WHITE), disc(5, -2, 1.8, INK))
)
_COAT = (
    shape("M-10-29H10L24-22 30 8 20 9 21 31H-21L-20 9-30 8-24-22Z", TAN)
    + pair(shape("M0-12 8-30 16-22Z", BROWN))
    + box(-20, 2, 40, 5, BROWN)
    + shape("M0 9 12 31H-12Z", INK)
    + flat(pair(disc(3.6, 23, 3, WHITE), disc(3, 23, 1.3, INK)))
)
_JAM = (
    box(-20, -16, 40, 44, RED, 9)
    + box(-22, -25, 44, 11, WHITE, 3)
    + oval(0, 7, 13, 10, WHITE)
    + at(0, 7, props.HEART, size=0.6)
)
_CONE = (
    shape("M-15-2H15L0 33Z", TAN)
    + line("M-8 4 5 15M8 4-5 15", BROWN, 1.4)
    + at(0, -12, cloud(7, 14, 11, PINK))
    + disc(2, -28, 4.5, RED)
)
_MACHINE = (
    box(-23, -31, 46, 62, TEAL, 4)
    + box(-18, -25, 27, 37, SKY, 2)
    + box(-16, 18, 24, 7, INK, 2)
    + "".join(at(-4, y, props.BANANA, size=0.3) + disc(16, y, 2.5, RED) for y in (-16, 2))
)
_BACKPACK = (
    tube("M-8-22C-8-33 8-33 8-22", BROWN, 1.6)
    + box(-23, -24, 46, 52, GREEN, 14)
    + box(-14, 5, 28, 16, YELLOW, 4)
    + shape("M-23-9C-23-30 23-30 23-9Q0 2-23-9Z", FOREST)
    + box(-3, -8, 6, 8, YELLOW, 1)
)
_SANDWICH = (
    box(-27, 10, 54, 12, TAN, 5)
    + at(0, 6, cloud(10, 27, 3, GREEN))
    + shape("M-24 0H24L8 11Z", YELLOW)
    + at(-26, 0, shape("M0 0C2-24 52-24 54 0Z", TAN), turn=-14)
)
_FOREVER = tube("M0 0C-14-24-29-12-29 0S-14 24 0 0 29-12 29 0 14 24 0 0", YELLOW, 6)
_SIGN = shape("M0-27 30 24H-30Z", YELLOW) + line("M0-8V7M0 16v.1", INK, 5)
_DOOR = (
    box(-19, -19, 38, 50, SKY, 2)
    + line("M-11 0-3-10M-11 10 3-8", WHITE, 2.6)
    + disc(11, 9, 2.6, YELLOW)
    + box(-15, -33, 30, 11, GREEN, 2)
    + line("M-7-27.5H7M4-30l3 2.5-3 2.5", WHITE, 1.8)
)
_BUS = (
    box(-32, -18, 64, 36, YELLOW, 8)
    + "".join(box(x, -12, 13, 12, SKY, 2) for x in (-26, -7, 12))
    + line("M-32 6H32")
    + pair(disc(17, 19, 7, SLATE))
)
_GIFT = (
    pair(shape("M0-14C8-34 26-22 14-14Z", YELLOW))
    + box(-21, -6, 42, 32, PURPLE, 2)
    + box(-25, -15, 50, 11, PURPLE, 2)
    + box(-4, -15, 8, 41, YELLOW)
)
_SOCK = shape("M-4-28H19V8L-6 26C-22 34-31 16-18 9L-4 0Z", WHITE) + line(
    "M-1-21H16M-1-13H16", RED, 3.4
)
_BOOT = (
    shape("M-20-27H6V0C24 2 29 10 28 20H-20Z", GREEN)
    + box(-22, 18, 52, 8, FOREST, 3)
    + line("M-20-19H6")
)
_PAINT = (
    line("M-21-8C-21-38 21-38 21-8")
    + box(-21, -12, 42, 38, STEEL, 3)
    + shape("M-21-12H21V0q-4 6-8 0v-1q-4-3-6 2v9q-4 6-8 0V2q-3-5-7 0t-13-2Z", GREEN)
)
_CUFFS = line("M-14-5Q0-34 14-5", INK, 3.4) + pair(
    tube("M17-3a12 12 0 1 0 .1 0", STEEL, 3.4), box(10, -9, 13, 9, STEEL, 2)
)
_ROPE = tube("M8-30V-10C8 4-22-4-22 12S18 30 20 14 -4 6-4 28", TAN, 5)
_TOAST = shape("M-19-5C-36-32 36-32 19-5V25H-19Z", TAN) + flat(
    shape("M-12-5C-24-22 24-22 12-5V18H-12Z", BROWN)
)
_BRIEFCASE = (
    tube("M-9-14V-22H9V-14", SLATE, 1.6)
    + box(-27, -14, 54, 37, BROWN, 5)
    + line("M-27 1H27")
    + box(-4, -3, 8, 9, YELLOW, 1)
)
_ROLL = (
    shape("M2-20H20Q28-20 28-6V28H8V-4Z", WHITE)
    + box(-20, -20, 34, 32, WHITE, 6)
    + oval(-18, -4, 9, 16, WHITE)
    + oval(-18, -4, 3, 6, TAN)
)
_LIFT = (
    box(-20, -30, 40, 60, STEEL, 7)
    + shape("M0-22 12-5H-12Z", GREEN)
    + shape("M0 22 12 5H-12Z", RED)
)
_HAT = (
    shape("M-17 14-20-22H20L17 14Z", SLATE)
    + box(-18, 4, 36, 9, RED)
    + box(-29, 12, 58, 8, SLATE, 4)
)
_BOOK = (
    box(-20, -26, 42, 52, WHITE, 4)
    + box(-22, -28, 42, 48, RED, 4)
    + box(-11, -17, 22, 11, YELLOW, 1)
)
_CUP = (
    tube("M14-2C34-4 32 18 12 16", WHITE, 2.4)
    + shape("M-22-8H18V10C18 32-22 32-22 10Z", BROWN)
    + line("M-10-15q-5-6 0-12M5-15q-5-6 0-12")
)
_CAKE = (
    box(-25, -4, 50, 29, TAN, 3)
    + shape("M-25 6V-6H25V6q-8 8-17 0q-8 8-16 0q-9 8-17 0Z", PINK)
    + box(-3, -19, 6, 13, SKY)
    + oval(0, -25, 4, 6, YELLOW)
)
_LETTER = box(-27, -18, 54, 36, YELLOW, 3) + line("M-26-17 0 4 26-17")
_DROP = shape("M0-28C34 14 12 27 0 27S-34 14 0-28Z", BLUE) + line("M-11 9Q-11 17-4 19", WHITE, 3)
_CLOVER = (
    "".join(disc(x, y, 12, GREEN) for x, y in around(4, 15, 15, 0.5))
    + flat(disc(0, 0, 9, GREEN))
    + line("M-6-6 6 6M6-6-6 6", FOREST)
)
_FISH = shape("M10 0 29-15V15Z", BLUE) + oval(-6, 0, 22, 15, TEAL) + disc(-16, -3, 2, INK)
_CHEESE = (
    shape("M-27-2 12-22Q26-14 27-2V21H-27Z", YELLOW)
    + line("M-27-2H27")
    + flat(disc(-12, 10, 5, GOLD), disc(11, 8, 6, GOLD))
)
_CRAYON = at(0, 0, shape("M-8-16 0-32 8-16V28H-8Z", PURPLE), box(-8, -9, 16, 29, PINK), turn=35)
_WORM = tube("M-23 14C-14-18-6 34 5 8S20-8 20-16", PINK, 9) + disc(21, -16, 1, INK)
_BIN = (
    shape("M-19-12H19L15 27H-15Z", STEEL)
    + box(-7, -25, 14, 8, SLATE, 2)
    + box(-23, -19, 46, 8, STEEL, 3)
    + line("M-7-3V19M7-3V19")
)
_LEAF = shape("M-20 20C-32-12 0-26 25-25C26 0 12 32-20 20Z", GREEN) + line(
    "M-25 25 12-12", FOREST, 3
)
_JELLY = (
    shape("M-23 18-16-14Q0-26 16-14L23 18Z", GREEN)
    + box(-29, 17, 58, 6, WHITE, 3)
    + line("M-7-10-9 10M7-10 9 10", FOREST)
)
_SPLASH = (
    shape(
        "M-6-12C-12-34 12-32 6-13C26-28 34-8 14-2C36 6 24 24 9 11"
        "C14 34-10 34-6 13C-24 26-34 6-14 2C-34-8-22-26-6-12Z",
        "#9bd65c",
    )
    + disc(-24, -24, 3.5, "#9bd65c")
    + disc(25, 25, 3, "#9bd65c")
)
_COIN = disc(0, 0, 24, YELLOW) + flat(star(5, 15, 7, GOLD))
_PERISCOPE = (
    tube("M-26 22H-14Q-6 22-6 14V-10Q-6-18 2-18H14", TEAL, 12)
    + oval(19, -18, 11, 14, STEEL)
    + oval(20, -18, 8, 10.5, WHITE)
    + disc(22, -17, 3.4, INK)
)
_TROPHY = (
    pair(tube("M16-19C34-22 30 0 11 2", GOLD, 2.5))
    + box(-4, 6, 8, 15, GOLD)
    + shape("M-18-26H18C19 20-19 20-18-26Z", YELLOW)
    + box(-15, 20, 30, 9, BROWN, 2)
    + at(0, -11, star(5, 9, 4, WHITE))
)
_TRAMPOLINE = (
    pair(tube("M23 16 26 30", STEEL, 3))
    + oval(0, 13, 32, 11, BLUE)
    + oval(0, 12, 23, 6, SLATE)
    + at(2, -17, props.POO, size=0.6, turn=15)
    + line("M-21 1-25-9M22 1 27-8")
)
_POT_PLANT = (
    at(0, -12, props.PALM, size=0.5)
    + shape("M-14 14H14L10 32H-10Z", ORANGE)
    + box(-17, 9, 34, 8, ORANGE, 2)
    + pair(at(17, -5, props.BANANA, size=0.38))
)
_PUPPY_EYES = pair(
    oval(15, 3, 14, 17, WHITE),
    disc(13, 4, 9, INK),
    flat(disc(10, 0, 3.6, WHITE), disc(17, 8, 1.8, WHITE)),
    line("M6-24Q14-17 27-16", INK, 3.5),
)

# The first entry with a word that starts a word of the name wins.
_BY_WORD = {
    "poo dung": props.POO,
    "phone call": _PHONE,
    "skate roller": props.SKATE,
    "umbrella rain": props.UMBRELLA,
    "grape": _GRAPE,
    "bath duck pond": _DUCK,
    "pipe": _PIPE,
    "moustache mustache disguise": _DISGUISE,
    "fly flies bug mosquito": _FLY,
    "coat": _COAT,
    "sticky jam glue honey": _JAM,
    "cream": _CONE,
    "machine photocopier robot": _MACHINE,
    "backpack rucksack handbag bag": _BACKPACK,
    "sandwich bacon burger eat peckish": _SANDWICH,
    "infinity forever": _FOREVER,
    "safety danger warning absolutely": _SIGN,
    "door exit window": _DOOR,
    "bus school van": _BUS,
    "gift present parcel": _GIFT,
    "periscope spy peek": _PERISCOPE,
    "trophy prize employee": _TROPHY,
    "trampoline bounce": _TRAMPOLINE,
    "plant garden": _POT_PLANT,
    "puppy eye": _PUPPY_EYES,
    "sock laundry": _SOCK,
    "boot shoe slipper": _BOOT,
    "paint": _PAINT,
    "handcuff": _CUFFS,
    "rope": _ROPE,
    "toast burnt bread": _TOAST,
    "job office": _BRIEFCASE,
    "toilet": _ROLL,
    "lift elevator": _LIFT,
    "hat": _HAT,
    "book library": _BOOK,
    "espresso coffee tea": _CUP,
    "cake birthday": _CAKE,
    "envelope letter post note": _LETTER,
    "wet damp water": _DROP,
    "clover four luck": _CLOVER,
    "tuna fish tide": _FISH,
    "cheese": _CHEESE,
    "crayon pencil": _CRAYON,
    "worm spaghetti noodle": _WORM,
    "bin trash rubbish": _BIN,
    "cabbage mint leaf salad": _LEAF,
    "jelly": _JELLY,
    "sneeze bogey slime": _SPLASH,
    "pocket coin money bribe": _COIN,
    "snack pie custard": props.PIE,
    "tickle feather pillow": props.FEATHER,
    "inspect permit": props.CLIPBOARD,
    "conga dance song music": props.NOTES,
    "bowl dinner": props.BOWL,
    "hands hug love": at(0, 3, props.HEART, size=2.6),
    "foghorn shout loud noise": props.MEGAPHONE,
    "box crate": props.CARTON,
    "balloon whoopee": props.BALLOON,
    "morning clock time": props.CLOCK,
    "fizz bubble soap": props.BUBBLES,
    "flower rose": props.FLOWER,
    "glitter star": star(5, 27, 12, YELLOW),
    "dust cloud fog": cloud(7, 22, 14, STEEL),
    "lock": props.PADLOCK,
    "key": props.KEY,
    "net trap": props.NET,
    "magnet": props.MAGNET,
    "peel slip": props.PEEL,
    "coconut": at(0, 0, props.COCONUT, size=1.8),
    "rock stone": at(0, 0, props.ROCK, size=2),
}


def named_in(name: str) -> str:
    """The thing that a name mentions, or nothing."""
    words = re.findall(r"\w+", name.casefold())
    for stems, thing in _BY_WORD.items():
        if any(_grows_from(word, stem) for word in words for stem in stems.split()):
            return thing
    return ""


def _grows_from(word: str, stem: str) -> bool:
    # Too many words start with three given letters: a piece is no pie, and a pool no poo.
    return word.startswith(stem) if len(stem) > 3 else word in (stem, f"{stem}s", f"{stem}es")
