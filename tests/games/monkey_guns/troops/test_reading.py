import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rumpus.content.files import parse_json
from rumpus.games.monkey_guns.troops.check import check_troop
from rumpus.games.monkey_guns.troops.limits import Limits, Rule
from rumpus.games.monkey_guns.troops.muster import muster
from rumpus.games.monkey_guns.troops.refit import refit
from tests.games.monkey_guns.troops.kit import CONTENT, OWN, judged, one, skirmishers, squad

SAMPLE_BYTES = (Path(__file__).parents[3] / "samples" / "troop-v1.json").read_bytes()
SAMPLE = json.loads(SAMPLE_BYTES)
LIMITS = Limits(1, 400, skirmish=True)


def test_the_sample_of_version_one_reads_as_it_always_has():
    check = check_troop(SAMPLE, LIMITS, CONTENT)
    alpha, bravo = muster(check.loadout, CONTENT).platoons[0].squads
    assert check.findings == check_troop(SAMPLE, LIMITS, OWN).errors == []
    assert [squad["cost"] for squad in check.summary["platoons"][0]["squads"]] == [
        5 * 12 + 3 + 2 * 1 + 1 + 30,
        7 * 11 + (12 - 1) + 3 * 1 + (8 - 2 + 3),
    ]
    assert (len(alpha.foot), len(alpha.vehicles[0].crew)) == (3, 2)
    assert bravo.foot[1].weapons[0].emplaced
    assert [mount.weapon and mount.weapon.name for mount in bravo.vehicles[0].mounts] == [
        None,
        "Carbine",
    ]


def test_a_troop_as_understood_reads_back_the_same_and_checking_changes_nothing():
    given = deepcopy(SAMPLE)
    check = check_troop(given, LIMITS, CONTENT)
    assert given == SAMPLE
    assert check_troop(json.loads(json.dumps(check.loadout)), LIMITS, CONTENT) == check


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_troop_saved_on_windows_reads_the_same(encoding):
    saved = SAMPLE_BYTES.decode().replace("\n", "\r\n").encode(encoding)
    check = check_troop(parse_json(saved, "troop.json"), LIMITS, CONTENT)
    assert check == check_troop(SAMPLE, LIMITS, CONTENT)


def test_names_are_matched_whatever_their_case_and_spacing():
    typed = one(" baboon", count=2.0, role="Trooper", gear=["BODY  armor"])
    assert judged(squad(typed)) == judged(squad(one(count=2, gear=["Body armor"])))


def test_every_fault_is_listed_though_parts_are_damaged():
    lines = [
        one("Babboon"),
        7,
        one(count=-1, gear=["Heavy armor"], colour="red"),
        one(weapons="Pistol"),
    ]
    faults = judged(squad(*lines, vehicles=[{"type": "Van"}])).errors
    assert [(fault.path[4:], fault.rule) for fault in faults] == [
        (("primates", 2, "species"), Rule.CONTENT),
        (("primates", 3), Rule.FORMAT),
        (("primates", 4, "colour"), Rule.FORMAT),
        (("primates", 4, "count"), Rule.FORMAT),
        (("primates", 5, "weapons"), Rule.FORMAT),
        (("primates", 4), Rule.SLOTS),
        (("vehicles", 0), Rule.CREW),
    ]
    assert faults[0].message == "There is no species 'Babboon'. Did you mean 'Baboon'?"


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (None, "not null"),
        ([SAMPLE], "not a list"),
        ({"format": "rumpus-record", "moves": []}, "not a troop file"),
        ({**SAMPLE, "version": 2}, "newer Rumpus"),
    ],
)
def test_what_is_no_troop_of_ours_is_refused_whole(given, says):
    check = check_troop(given, LIMITS, CONTENT)
    assert check.loadout is None
    assert [says in fault.message for fault in check.errors] == [True]


def test_a_name_loses_its_control_characters():
    named = {**SAMPLE, "name": "Red\x1b[31m\n\ud800<b>Army"}
    assert check_troop(named, LIMITS, CONTENT).loadout["name"] == "Red [31m <b>Army"


def test_a_huge_troop_is_refused_without_being_read_in_full():
    huge = skirmishers({"primates": [one(count=10**400)] * 100_000})
    check = check_troop(huge, LIMITS, CONTENT)
    assert "Only 24 were read" in check.errors[0].message
    assert len(check.findings) < 50


def paths_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths_in(value[key], (*path, key))


WORDS = [row["name"] for rows in CONTENT.values() for row in rows] + ["co", "name", "with", "post"]
TEXT = st.sampled_from(WORDS) | st.text(max_size=5)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(list(paths_in(SAMPLE))[1:]), JUNK), max_size=3))
def test_any_damage_is_survived_and_a_refit_repairs_it(damage):
    troop = deepcopy(SAMPLE)
    for (*parents, key), junk in sorted(damage, key=lambda change: -len(change[0])):
        node = troop
        for parent in parents:
            node = node[parent]
        node[key] = junk
    check = check_troop(troop, LIMITS, CONTENT)
    json.dumps([check.loadout, check.summary], allow_nan=False)
    assert all(finding.place and finding.rule for finding in check.findings)
    if not check.errors:
        assert muster(check.loadout, CONTENT).cost == check.summary["cost"] <= 400
    if check.loadout is not None:
        assert check_troop(refit(troop, LIMITS, CONTENT), LIMITS, CONTENT).errors == []
