"""Plants a fault in a game, and sees whether `compare`, with default flags, opens by accusing it.

A changed row always opens its report, so a fault counts as found only if the first finding names
it, and is a problem or something to watch. Harmless changes must draw no such finding.
"""

import argparse
import os
import time
from dataclasses import dataclass, field

from scipy.special import bdtrc

import rumpus
from rumpus.engine.events import Json
from rumpus.engine.registry import get_game
from rumpus.lab.stats import ERROR_RATE

CARDS, WAR = "monkey-love", "monkey-guns"
ACCUSING = ("problem", "watch")


@dataclass(frozen=True)
class Change:
    """Rows by sheet. One with the name of a row of ours changes its cells, and any other is new."""

    kind: str
    game: str
    rows: dict[str, list[Json]] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [row["name"] for rows in self.rows.values() for row in rows]

    def content(self) -> Json:
        content = dict(get_game(self.game).content())
        for sheet, rows in self.rows.items():
            by_name = {row["name"]: row for row in content[sheet]}
            for row in rows:
                by_name[row["name"]] = by_name.get(row["name"], {}) | row
            content[sheet] = list(by_name.values())
        return content


def red(name: str, target: str, *effect: str, **cells: object) -> Json:
    row = {"name": name, "colour": "red", "copies": 2, "target": target, "effect": list(effect)}
    return row | cells


def monkey(name: str, feed: int, ability: str | None = None, **cells: object) -> Json:
    return {"name": name, "feed": feed, "ability": ability, **cells}


def deck(kind: str, **rows: list[Json]) -> Change:
    return Change(kind, CARDS, rows)


def armoury(kind: str, sheet: str, name: str, **cells: object) -> Change:
    return Change(kind, WAR, {sheet: [{"name": name, **cells}]})


FORTUNE = ["gain 99 bananas", "draw 10 cards", "play 5 monkeys"]
RUIN = ["lose all bananas", "lose all cards"]
FAULTS = [
    deck("early: a head start", actions=[red("Trust Fund", "you", *FORTUNE)]),
    deck("early: a quick alarm", actions=[{"name": "Fire Drill", "colour": "alarm", "needs": 1}]),
    deck("late", actions=[red("Last Laugh", "rivals", "steal 2 monkeys", needs=4)]),
    deck("steal all monkeys", actions=[red("Pied Piper", "rival", "steal all monkeys")]),
    deck(
        "only as a pair: a bad gamble, and a monkey that makes it certain",
        actions=[red("Long Shot", "you", *FORTUNE, copies=1, needs=1, roll=6, backfire=RUIN)],
        monkeys=[monkey("Lucky Lou", 2, "lucky", amount=5)],
    ),
    deck("a fate", fates=[{"name": "Clown Car", "effect": ["find 6 monkeys"]}]),
    deck("a monkey", monkeys=[monkey("Sextuplets", 2, "extra_score", amount=5)]),
    deck(
        "a slip in an old card", actions=[{"name": "Banana Phone", "effect": ["steal 6 monkeys"]}]
    ),
    deck("a useless card", actions=[red("Grand Parade", "you", "gain 5 bananas", needs=15)]),
    armoury("a cheap weapon", "weapons", "Rocket launcher", cost=2),
    armoury("a weapon that hits too hard", "weapons", "Pistol", damage=5),
    armoury("a cheap vehicle", "vehicles", "Tank", cost=15),
    armoury("a cheap primate", "primates", "Chimpanzee", cost=9),
]
HARMLESS = [
    deck(
        "harmless: new words", monkeys=[{"name": "Toast", "flavour": "Butter side up, for once."}]
    ),
    deck("harmless: a plain monkey", monkeys=[monkey("Plain Jane", 2)]),
    deck("harmless: a mild card", actions=[red("Pickpocket", "rival", "steal 3 bananas")]),
    deck("harmless: one more way out", fates=[{"name": "Cat Flap", "effect": ["escape"]}]),
    deck(
        "harmless: two rows",
        actions=[red("Windfall", "you", "gain 3 bananas")],
        monkeys=[monkey("Average Joe", 2)],
    ),
    armoury("harmless: a weapon's note", "weapons", "Carbine", note="Short and handy."),
]


def findings(change: Change, seed: int, workers: int | None) -> list[Json]:
    variants = {"Ours": {}, "Changed": {"content": change.content()}}
    began = time.perf_counter()
    found: list[Json] = rumpus.compare(change.game, variants, seed=seed, workers=workers)[
        "findings"
    ]
    first = found[0]
    print(f"{change.kind}, seed {seed}, {time.perf_counter() - began:.0f} s")
    print(f"    {first['level']}: {first['headline']} {first['detail']}", flush=True)
    return found


def accuses(finding: Json, names: list[str]) -> bool:
    return finding["level"] in ACCUSING and all(name in finding["headline"] for name in names)


def is_found(change: Change, first: Json) -> bool:
    """No planted fault is a weakness, so it is no find to call one weak."""
    is_wrong_way = any(word in first["headline"] for word in ("poor for", "weaker", "harsher"))
    return accuses(first, change.names) and not is_wrong_way


def verdict(target: str, holds: bool) -> None:
    print(f"Target: {target}: {'holds' if holds else 'DOES NOT HOLD'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="words from the kinds, or the games, to try")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    os.environ["RUMPUS_CACHE"] = "off"

    def runs(changes: list[Change]) -> list[tuple[Change, int]]:
        words = given.only or [""]
        chosen = [one for one in changes if any(w in f"{one.game} {one.kind}" for w in words)]
        return [(change, seed) for change in chosen for seed in given.seeds]

    faults, harmless = runs(FAULTS), runs(HARMLESS)
    if not faults and not harmless:
        parser.error("No change has those words in its kind.")
    missed = [
        change.kind
        for change, seed in faults
        if not is_found(change, findings(change, seed, given.workers)[0])
    ]
    accused = []
    for change, seed in harmless:
        found = findings(change, seed, given.workers)
        if any(accuses(finding, [name]) for finding in found for name in change.names):
            accused.append(change.kind)
    if faults:
        print(f"Missed: {'; '.join(missed) or 'none'}")
        headed = f"{len(faults) - len(missed)} of {len(faults)}"
        verdict(f"each planted fault heads its report ({headed})", not missed)
    if harmless:
        print(f"Wrongly accused: {'; '.join(accused) or 'none'}")
        chance = bdtrc(len(accused) - 1, len(harmless), ERROR_RATE)  # of so many or more
        count = f"{len(accused)} of {len(harmless)}"
        verdict(f"harmless changes are accused at most 1 time in 20 ({count})", chance >= 0.05)


if __name__ == "__main__":
    main()
