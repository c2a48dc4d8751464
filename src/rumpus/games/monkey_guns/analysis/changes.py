"""What a designer might not expect of a changed row: who has it, and where its price goes."""

from collections.abc import Iterator, Sequence

from rumpus.contract import Json, Setup
from rumpus.games.monkey_guns.sheets import Armory
from rumpus.games.monkey_guns.troops.reading import read_roster

MOST_NAMED = 4
VERBS = {"primates": "has", "weapons": "carries", "gear": "uses", "vehicles": "has"}


def explain_change(sheet: str, name: str, before: Setup, after: Setup) -> Iterator[str]:
    old, new = (_row(setup, sheet, name) for setup in (before, after))
    if sheet == "mounts" and (mount := new or old):
        yield f"It is part of the {mount['vehicle']}, whose price covers it."
        sheet, name, old = "vehicles", mount["vehicle"], None
    had, has = (_is_fielded(setup, sheet, name) for setup in (before, after))
    if not had and not has:
        yield f"Neither troop {VERBS[sheet]} it, so the battles between them do not show it."
    elif not has:
        yield "The troops had it, and were refitted without it."
    if sheet == "weapons" and old and new and old["cost"] != new["cost"]:
        yield from _folded(name, old["cost"], new["cost"], Armory(after.content))


def _row(setup: Setup, sheet: str, name: str) -> Json | None:
    return next((row for row in setup.content[sheet] if row["name"] == name), None)


def _is_fielded(setup: Setup, sheet: str, name: str) -> bool:
    armory = Armory(setup.content)
    rosters = [read_roster(troop, armory)[0] for troop in setup.loadouts]
    squads = [squad for roster in rosters if roster for squad in roster.squads()]
    lines = [line for squad in squads for line in squad.primates]
    rides = [ride for squad in squads for ride in squad.vehicles]
    arms = [arm for line in lines for arm in line.weapons]
    arms += [arm for ride in rides for arm in ride.mounts.values() if arm]
    fielded = {
        "primates": [line.species for line in lines],
        "weapons": [arm.name for arm in arms],
        "gear": [each for line in lines for each in line.gear]
        + [each for arm in arms for each in arm.fittings],
        "vehicles": [ride.type for ride in rides],
    }
    return name in fielded[sheet]


def _folded(weapon: str, old: int, new: int, armory: Armory) -> Iterator[str]:
    """A default weapon is paid for with its owner, and sells for half its cost."""
    owners = [row.name for row in armory.primates.values() if row.weapon == weapon]
    owners += [
        vehicle
        for vehicle, mounts in armory.mounts.items()
        if any(mount.weapon == weapon for mount in mounts)
    ]
    if not owners:
        return
    yield (
        f"Its cost is folded into the price of the {_listed(owners)}, which "
        f"{'come' if len(owners) > 1 else 'comes'} with it, so keeping it costs no "
        f"{'more' if new > old else 'less'} than before. To change that, change their cost too."
    )
    if refund := new // 2 - old // 2:
        yield (
            f"Trading it in for another weapon now brings back {new // 2} scrap, not {old // 2}, "
            f"so {'raising' if refund > 0 else 'lowering'} its cost makes such a troop "
            f"{'cheaper' if refund > 0 else 'dearer'}."
        )


def _listed(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMED + 1:
        names = [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} others"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
