"""Makes two troops cost the same, with plain troopers."""

from collections.abc import Collection
from typing import NamedTuple

from rumpus.games.monkey_guns.troops.refit import Fitter
from rumpus.games.monkey_guns.troops.roster import Roster, SquadList


class Pairing(NamedTuple):
    own: Roster
    rival: Roster
    share: float


def gap_between(own: Roster, rival: Roster, fitter: Fitter) -> int:
    return fitter.cost([*own.squads()]) - fitter.cost([*rival.squads()])


def level(own: Roster, rival: Roster, on_trial: Collection[int], fitter: Fitter) -> list[Pairing]:
    """The cheaper troop recruits, and once it is full the dearer one dismisses.

    Troopers come whole, so the last one joins in only a share of the games: on average, the troops
    then cost exactly the same. The squads `on_trial` recruit last and dismiss nobody. There are no
    pairings if the gap is too wide to close.
    """
    own, rival = own.copy(), rival.copy()
    gap = gap_between(own, rival, fitter)
    cheaper, dearer = (rival, own) if gap > 0 else (own, rival)

    # A command squad's own troopers are specialists, who may even carry the item on trial.
    staff = fitter.usual(next(squad for squad in rival.squads() if not squad.command))

    def others(roster: Roster) -> list[SquadList]:
        return [squad for at, squad in enumerate(roster.squads()) if at not in on_trial]

    while gap:
        before = own.copy(), rival.copy()
        if not (
            fitter.recruit_a_trooper(others(cheaper), staff=staff)
            or fitter.recruit_a_trooper([*cheaper.squads()], staff=staff)
            or fitter.dismiss_a_trooper(others(dearer))
        ):
            return []
        left = gap_between(own, rival, fitter)
        if left * gap < 0:
            share = gap / (gap - left)
            return [Pairing(*before, 1 - share), Pairing(own, rival, share)]
        gap = left
    return [Pairing(own, rival, 1)]
