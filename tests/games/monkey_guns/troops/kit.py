"""The author's rows, some made-up ones with round numbers, and short ways to write a troop.

No house row is here, so tuning those changes none of these tests.
"""

from rumpus.content import bundled
from rumpus.engine.sheets import check_rows
from rumpus.games.monkey_guns.sheets import SHEETS
from rumpus.games.monkey_guns.troops.check import check_troop
from rumpus.games.monkey_guns.troops.limits import Limits
from rumpus.games.monkey_guns.troops.muster import muster
from rumpus.games.monkey_guns.troops.ready import FOLDER

OWN = bundled(FOLDER.parent.parent, SHEETS)
BATTLE = Limits()
SKIRMISH = Limits(1, 200, skirmish=True)
RICH = Limits(1, 5000, skirmish=True)


def _primate(name, kind, size, morale=0):
    stats = {"speed": 18, "size": size, "morale": morale, "cost": 10, "weapon": "Pistol"}
    return {"name": name, "kind": kind, **stats}


def _weapon(name, size, cost, damage=3, rof=1, bullets=True):
    stats = {"damage": damage, "rof": rof, "range": "medium", "bullets": bullets}
    return {"name": name, "size": size, "cost": cost, **stats}


MADE_UP = {
    "primates": [
        _primate("Gorilla", "ape", 4),
        _primate("Chimp", "ape", 3, morale=2),
        _primate("Capuchin", "monkey", 2),
        _primate("Marmoset", "monkey", 1),
    ],
    "weapons": [
        _weapon("Pistol", 1, 1, damage=1),
        _weapon("Carbine", 2, 3),
        _weapon("Assault rifle", 3, 5),
        _weapon("Shotgun", 3, 2, rof=0.5, bullets=False),
        _weapon("Machine gun", 4, 9, damage=4, rof=2),
        _weapon("Launcher", 3, 10, damage=8, rof=0.5, bullets=False),
        _weapon("Missile launcher", 4, 14, damage=9, bullets=False),
    ],
    "gear": [{"name": "Scope", "kind": "accessory", "cost": 3, "size": 1, "accuracy": 1}],
    "vehicles": [
        {"name": "Tank", "size": 6, "operator_size": 4, "speed": 24, "armor": 6, "cost": 60},
        {"name": "Van", "size": 5, "passengers": 4, "speed": 24, "armor": 4, "cost": 10},
    ],
    "mounts": [{"name": "Turret", "vehicle": "Tank", "type": "turret", "size": 6}],
}


def _content():
    rows = {
        sheet: [row for row in OWN[sheet] if row["origin"] == "author"] + MADE_UP[sheet]
        for sheet in OWN
    }
    defaults = {"Baboon": "Assault rifle", "Lemur": "Carbine"}
    rows["primates"] = [
        {**row, "weapon": defaults.get(row["name"], row["weapon"])} for row in rows["primates"]
    ]
    content, findings = check_rows(SHEETS, rows, OWN)
    assert not findings
    return content


CONTENT = _content()


def edited(content, sheet, name, /, **cells):
    rows = [{**row, **cells} if row["name"] == name else row for row in content[sheet]]
    return {**content, sheet: rows}


def one(species="Baboon", **more):
    return {"species": species, **more}


def crew(species="Baboon", post="operator", **more):
    return one(species, crew={"vehicle": 1, "post": post}, **more)


def squad(*lines, of="Baboon", vehicles=()):
    """A sergeant and four troopers, then these lines."""
    primates = [one(of, role="sergeant"), one(of, count=4), *lines]
    return {"primates": primates, "vehicles": list(vehicles)}


def command(troopers=2, co=(), xo=()):
    officers = [one(role="co", gear=list(co)), one(role="xo", gear=list(xo))]
    return {"command": True, "primates": officers + [one()] * troopers}


def troop(*squads, platoons=1):
    platoon = {"squads": list(squads)}
    return {"format": "rumpus-troop", "version": 1, "platoons": [platoon] * platoons}


def skirmishers(first):
    """A skirmish troop whose second squad is faultless and can hurt heavy armor."""
    return troop(first, squad(one(weapons=["Launcher"])))


def judged(first):
    return check_troop(skirmishers(first), RICH, CONTENT)


def broken(first):
    """The rules that this squad breaks."""
    return [finding.rule for finding in judged(first).errors]


def figures(line):
    """The summary of one line: its price, slots and stats."""
    return judged(squad(line)).summary["platoons"][0]["squads"][0]["primates"][2]


def mustered(first):
    check = judged(first)
    assert not check.errors
    return muster(check.loadout, CONTENT).platoons[0].squads[0]
