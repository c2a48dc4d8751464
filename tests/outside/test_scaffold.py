"""The package that `rumpus new` writes compiles as it is built, and is the same game either way."""

import json
import shutil
from pathlib import Path

import pytest

from rumpus.engine.compiled import ENGINE_IS_COMPILED
from tests.outside.kit import ROOT, Workshop

pytestmark = pytest.mark.wheel

RULES = "pig/src/rumpus_pig/rules.py"
RUN = "pig --bots search:20,heuristic,random --players 3 -n 12"
SAVE = """
import copy, pickle, pathlib, rumpus
from rumpus.contract import ScriptedDice
match = rumpus.new_match("pig")
match.play(0, "roll", ScriptedDice([5]))
rules = match.game.rules(match.setup)
held = match.state, match.state.moves(0)[1], rules, match.game.heuristic(rules)
pathlib.Path("saved").write_bytes(pickle.dumps(copy.deepcopy(held)))
"""
PLAY_ON = """
import pickle, sys
from rumpus.contract import SeededDice
state, bank, rules, bot = pickle.load(open(sys.argv[1], "rb"))
guess = bot.choose(state, 0, state.moves(0), SeededDice(1))
state.play(0, bank, SeededDice(1), None)
print(guess, state.view(0)["scores"], rules.start(SeededDice(1), None).turn())
"""


def started(folder):
    shop = Workshop(folder)
    shop.rumpus("new pig")
    return shop


def extensions(folder):
    return sorted(path.name.partition(".")[0] for path in folder.rglob("*.so"))


@pytest.fixture(scope="module")
def pure(tmp_path_factory):
    shop = started(tmp_path_factory.mktemp("pure"))
    shop.install("pig")
    return shop


def test_built_it_is_compiled_and_plays_the_same_games_on_any_rumpus(pure, tmp_path):
    """One test, so that the game is compiled once however the tests are shared out."""
    built = started(tmp_path)
    built.install("pig", pure=False)
    assert extensions(built.site) == ["rules", "rumpus_pig__mypyc"]
    assert "2 passed" in built.test("pig")

    slow, fast = pure.sim(RUN), built.sim(RUN)
    assert fast["digest"] == slow["digest"]
    assert (slow["compiled"], fast["compiled"]) == (False, ENGINE_IS_COMPILED)
    assert json.loads(built.rumpus("games pig --json"))["compiled"] == ENGINE_IS_COMPILED

    for saver, opener in [(built, built), (built, pure), (pure, built)]:
        saver.python("-c", SAVE)
        assert opener.python("-c", PLAY_ON, saver.folder / "saved") == "<roll> [5, 0] 0\n"

    built.see(ROOT / "src")
    on_pure_rumpus = built.sim(RUN)
    assert (on_pure_rumpus["digest"], on_pure_rumpus["compiled"]) == (slow["digest"], False)


def test_pure_it_says_so_beside_games_that_are_compiled(pure):
    assert extensions(pure.site) == []
    assert "Runs as: pure Python" in pure.rumpus("games pig")
    listed = {game["id"]: game["compiled"] for game in json.loads(pure.rumpus("games --json"))}
    assert listed.pop("pig") is False
    assert set(listed.values()) == {ENGINE_IS_COMPILED}


def test_installed_for_editing_it_is_pure(tmp_path):
    shop = started(tmp_path)
    shop.install("pig", "--editable", pure=False)
    [link] = shop.site.glob("*.pth")
    assert Path(link.read_text().strip()) == tmp_path / "pig" / "src"
    assert extensions(tmp_path) == []


def test_with_no_compiler_it_is_pure(tmp_path):
    shop = started(tmp_path)
    shop.environment["CC"] = shutil.which("false")
    shop.install("pig", pure=False)
    assert (shop.site / "rumpus_pig" / "rules.py").is_file()
    assert extensions(tmp_path) == []


@pytest.mark.parametrize(
    ("addition", "causes"),
    [
        (
            "def double(pot):\n    return 2 * pot\nLIMIT: int = 'ten'",
            ["Function is missing a type annotation", "Incompatible types in assignment"],
        ),
        ("class Bid(Move):\n    pass", ['cannot inherit from "Move"']),
    ],
)
def test_code_that_cannot_be_compiled_is_named_with_a_way_out(addition, causes, tmp_path):
    shop = started(tmp_path)
    code = (tmp_path / RULES).read_text("utf-8")
    (tmp_path / RULES).write_text(f"{code}{addition}\n", "utf-8")
    with pytest.raises(AssertionError) as refusal:
        shop.install("pig", pure=False)
    line = f"rules.py:{len(code.splitlines()) + 1}: error"
    assert [
        part for part in [line, *causes, "RUMPUS_PURE=1"] if part not in str(refusal.value)
    ] == []
