"""The troops that are proposed to `build` are legal, varied, and made of what the sheets hold."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rumpus.engine.registry import get_game
from rumpus.games.monkey_guns.analysis.shop import Shop
from rumpus.games.monkey_guns.sheets import Armory

GAME = get_game("monkey-guns")
OWN = GAME.content()
SKIRMISH = GAME.setup(options={"preset": "skirmish"})
BARE = {
    "primates": [{**OWN["primates"][0], "weapon": None, "cost": 5}],
    "weapons": OWN["weapons"][:1],
    "gear": [],
    "vehicles": [],
    "mounts": [],
}
SETUPS = [
    SKIRMISH,
    GAME.setup(options={"scrap": 150}),
    GAME.setup(options={"scrap": 5000, "skirmish": True, "platoons": 2}),
    GAME.setup(content=BARE),
    GAME.setup(options={"preset": "skirmish"}, content={**OWN, "mounts": []}),
]


@settings(max_examples=25)
@given(st.sampled_from(SETUPS), st.integers())
def test_every_proposal_is_legal_and_can_be_mustered(setup, seed):
    outfitter, random = GAME.outfitter(setup), Random(seed)
    invented = outfitter.invent(random)
    varied = outfitter.vary(invented, setup.loadouts[0], random)
    lessened = outfitter.without(varied, random.choice(outfitter.parts(varied)), random)
    for troop in (invented, varied, lessened):
        assert GAME.check_loadout(troop, setup.options, setup.content).errors == []
    GAME.rules(GAME.setup(2, setup.options.model_dump(), setup.content, [varied, lessened]))


def test_every_row_that_can_be_bought_is_offered():
    shop = Shop(Armory(OWN), Random(1))
    offered = " ".join(str(shop.new_squad(command=bool(n % 2))) for n in range(600))
    rows = [row for sheet in ("primates", "weapons", "gear", "vehicles") for row in OWN[sheet]]
    assert [row["name"] for row in rows if repr(row["name"]) not in offered] == []


ARMORED = GAME.ready_loadouts(SKIRMISH.options, OWN)["chimp-armor"]
PARTS = [
    "Tank",
    "Antipersonnel cannon",
    "Chimpanzee",
    "Capuchin",
    "Assault rifle",
    "Carbine",
    "Grenade launcher",
    "Body armor",
]


def test_a_troops_parts_are_the_rows_in_its_file():
    assert sorted(GAME.outfitter(SKIRMISH).parts(ARMORED)) == sorted(PARTS)


@pytest.mark.parametrize("part", PARTS)
def test_each_part_can_be_taken_away_and_its_scrap_spent_again(part):
    outfitter, random = GAME.outfitter(SKIRMISH), Random(1)
    troops = [outfitter.without(ARMORED, part, random) for _ in range(3)]
    without = [troop for troop in troops if part not in outfitter.parts(troop)]
    costs = [GAME.check_loadout(each, SKIRMISH.options, OWN).summary["cost"] for each in without]
    assert 190 <= max(costs) <= 200
