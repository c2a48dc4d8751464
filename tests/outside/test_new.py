import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

from rumpus.cli.new import new
from rumpus.engine.errors import RumpusError
from tests.outside.kit import Workshop


@pytest.mark.wheel
def test_a_new_package_installs_passes_its_tests_and_plays(tmp_path):
    shop = Workshop(tmp_path)
    shop.rumpus("new 'Dice Dash'")
    shop.install("dice-dash")
    assert "2 passed" in shop.test("dice-dash")
    assert shop.sim("dice-dash --bots search:20,heuristic -n 4")["endings"] == {"target": 4}


@pytest.mark.parametrize(
    ("name", "game_id", "title"),
    [
        ("mango_market", "mango-market", "Mango Market"),
        ("Zoë's Café!", "zoes-cafe", "Zoë's Café"),
        ("Zoë’s Café", "zoes-cafe", "Zoë’s Café"),
        ("7 Seas", "7-seas", "7 Seas"),
        ("game", "game", "Game"),
        ("none", "none", "None"),
    ],
)
def test_any_name_gives_a_game_that_loads(name, game_id, title, tmp_path, monkeypatch):
    new(tmp_path / name)
    project = tomllib.loads((tmp_path / game_id / "pyproject.toml").read_text("utf-8"))["project"]
    module, _, class_name = project["entry-points"]["rumpus.games"][game_id].partition(":")
    monkeypatch.syspath_prepend(tmp_path / game_id / "src")
    game = getattr(import_module(module), class_name)()
    for loaded in [one for one in sys.modules if one.startswith("rumpus_")]:
        del sys.modules[loaded]  # two of these names give one package
    assert (game.id, game.title, game.setup().players) == (game_id, title, 2)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("猿", "cannot name a game"),
        (".", "cannot name a game"),
        ("x" * 61, "cannot name a game"),
        ("Monkey Love", "is installed"),
        ("mine", "is there already"),
    ],
)
def test_a_name_that_cannot_be_used_writes_nothing(name, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine").mkdir()
    Path("mine/README.md").write_text("my work")
    with pytest.raises(RumpusError, match=cause):
        new(Path(name))
    assert sorted(Path().rglob("*")) == [Path("mine"), Path("mine/README.md")]
    assert Path("mine/README.md").read_text() == "my work"
