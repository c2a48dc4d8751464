import pytest

from rumpus.games.monkey_guns.troops.check import check_troop
from rumpus.games.monkey_guns.troops.muster import muster
from rumpus.games.monkey_guns.troops.ready import ready_troops, written_troops
from tests.games.monkey_guns.troops.kit import BATTLE, OWN, SKIRMISH

pytestmark = pytest.mark.parametrize("limits", [BATTLE, SKIRMISH], ids=["battle", "skirmish"])


def squads_of(limits):
    troops = [muster(ready, OWN) for ready in ready_troops(limits, OWN).values()]
    return [squad for troop in troops for squad in troop.platoons[0].squads]


def test_six_troops_are_faultless_as_written(limits):
    written = written_troops(limits.skirmish)
    assert len(written) == 6
    assert written.keys() == written_troops(not limits.skirmish).keys()
    for troop in written.values():
        assert check_troop(troop, limits, OWN).findings == []


def test_every_squad_wears_armor_and_can_hurt_heavy_armor(limits):
    for squad in squads_of(limits):
        weapons = [weapon for primate in squad.foot for weapon in primate.weapons]
        weapons += [m.weapon for vehicle in squad.vehicles for m in vehicle.mounts if m.weapon]
        assert max(weapon.damage for weapon in weapons) >= 5
        assert all(primate.armor for primate in squad.foot)


def test_between_them_they_use_every_mount_an_undersized_crew_and_an_emplacement(limits):
    squads = squads_of(limits)
    vehicles = [vehicle for squad in squads for vehicle in squad.vehicles]
    mounts = {mount.type for vehicle in vehicles for mount in vehicle.mounts}
    assert mounts == {"pintle", "turret", "gun port", "fixed"}
    assert any(p.size < vehicle.operator_size for vehicle in vehicles for p in vehicle.operators)
    assert any(w.emplaced for squad in squads for primate in squad.foot for w in primate.weapons)
