"""Measures each weapon, primate, vehicle and piece of gear against plain troopers of equal cost.

The first seat's troop meets itself. One side buys the item, with up to 40% of the budget, and
whichever side has then spent less makes up the difference in troopers.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from rumpus.contract import Setup, Trial
from rumpus.games.monkey_guns.analysis.levelling import Pairing, gap_between, level
from rumpus.games.monkey_guns.analysis.purchases import Buyer, Purchase
from rumpus.games.monkey_guns.options import MOST_SCRAP, limits_of
from rumpus.games.monkey_guns.sheets import Armory, PrimateRow
from rumpus.games.monkey_guns.troops.check import troop_faults
from rumpus.games.monkey_guns.troops.reading import read_roster
from rumpus.games.monkey_guns.troops.refit import Fitter, written

ALLOWANCE = 2 / 5  # with less, a dear weapon is bought once or twice, and hardly shows
MOST_STAND_INS = 3

Duels = list[tuple[Setup, float]]


def trials(setup: Setup, items: Collection[str] | None = None) -> list[Trial]:
    armory = Armory(setup.content)
    troop, _ = read_roster(setup.loadouts[0], armory)
    assert troop is not None
    fitter = Fitter(armory)
    for squad in troop.squads():
        fitter.mend(squad)
    buyer = Buyer(troop, fitter)
    kinds: dict[str, tuple[Iterable[Any], Callable[[Buyer, Any], Iterator[Purchase]]]] = {
        "Weapons": (armory.weapons.values(), Buyer.weapon),
        "Primates": (armory.primates.values(), Buyer.primate),
        "Vehicles": (armory.vehicles.values(), Buyer.vehicle),
        "Gear": (armory.gear.values(), Buyer.gear),
    }
    found = []
    for group, (rows, buy) in kinds.items():
        for row in rows:
            if items is not None and row.name not in items:
                continue
            is_usual = row is armory.primates[buyer.usual.species]
            buyers = _stand_ins(row, buyer) if is_usual else [buyer]
            bouts = [bout for each in buyers if (bout := _largest(buy(each, row), setup, fitter))]
            if bouts:
                found.append(_trial(group, row.name, row.cost, bouts))
    return found


def _stand_ins(row: PrimateRow, buyer: Buyer) -> list[Buyer]:
    """The usual trooper cannot be its own yardstick, so the species most like it take turns."""
    others = [other for other in buyer.armory.primates.values() if other is not row]
    others.sort(key=lambda other: (abs(other.size - row.size), abs(other.speed - row.speed)))
    return [buyer.turned(other.name) for other in others[:MOST_STAND_INS]]


def _largest(
    purchases: Iterator[Purchase], setup: Setup, fitter: Fitter
) -> tuple[Purchase, Duels] | None:
    """The largest legal purchase within the allowance, or else the smallest that there is."""
    allowance = limits_of(setup.options).budget * ALLOWANCE
    ways = [*purchases]
    for purchase in ways:
        own, rival = purchase.own, purchase.rival
        if purchase is ways[-1] or abs(gap_between(own, rival, fitter)) <= allowance:
            pairings = level(own, rival, purchase.on_trial, fitter)
            if duels := _duels(pairings, setup, fitter):
                return purchase, duels
    return None


def _duels(pairings: Sequence[Pairing], setup: Setup, fitter: Fitter) -> Duels:
    """With a budget that allows every troop. There are none if any is illegal."""
    troops = [troop for pairing in pairings for troop in (pairing.own, pairing.rival)]
    limits = limits_of(setup.options)
    needs = [ceil(fitter.cost([*troop.squads()]) / limits.platoons) for troop in troops]
    limits = replace(limits, scrap=max([limits.scrap, *needs]))
    faults = (fault for troop in troops for fault in troop_faults(troop, limits, fitter.armory))
    if limits.scrap > MOST_SCRAP or any(fault.severity == "error" for fault in faults):
        return []
    setup = replace(setup, options=setup.options.model_copy(update={"scrap": limits.scrap}))
    return [
        (replace(setup, loadouts=[written(own), written(rival)]), share)
        for own, rival, share in pairings
    ]


def _trial(group: str, item: str, price: int, bouts: Sequence[tuple[Purchase, Duels]]) -> Trial:
    duels = [(duel, share / len(bouts)) for _, each in bouts for duel, share in each]
    treated, _ = max(duels, key=lambda duel: duel[1])
    control = replace(treated, loadouts=[treated.loadouts[1]] * 2)
    copies = sum(purchase.copies for purchase, _ in bouts) / len(bouts)
    how = bouts[0][0].how
    if len(bouts) > 1:
        how = "A troop has it in place of each of the species most like it, in turn."
    return Trial(group, item, treated, control, 0, copies * price, "scrap", duels=duels, how=how)
