"""Follows docs/writing-a-game.md, with the code taken from the page."""

import json
import re
import socket
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
from pypdf import PdfReader

from rumpus.conformance import ConformanceError, check_game
from rumpus.contract import Log, SeededDice
from tests.outside.kit import Workshop, code_blocks

pytestmark = pytest.mark.wheel

GAME = "src/rumpus_mango_market/game.py"
FILE = re.compile(r"(?:#|//|<!--) ((?:src|tests)/\S+)")


def files_on_the_page(extras, page="writing-a-game.md"):
    """The first three files, or with `extras` all of them and each addition to the game."""
    files = {}
    for block in code_blocks(page):
        first, _, code = block.partition("\n")
        if not extras and len(files) == 3:
            break
        if named := FILE.match(first):
            files[named[1]] = code
        elif "# Add above class MangoMarket" in first:
            files[GAME] = files[GAME].replace("class MangoMarket", f"{code}\n\nclass MangoMarket")
        elif "# Add to class MangoMarket" in first:
            files[GAME] += f"\n{textwrap.indent(code, '    ')}"
    return files


def follow(folder, extras):
    shop = Workshop(folder)
    shop.rumpus("new mango-market")
    for name, code in files_on_the_page(extras).items():
        path = folder / "mango-market" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(code, "utf-8")
    shop.install("mango-market")
    return shop


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return follow(tmp_path_factory.mktemp("first"), extras=False)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return follow(tmp_path_factory.mktemp("whole"), extras=True)


def eventually(get):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if found := get():
                return found
        time.sleep(0.05)
    raise TimeoutError


@contextmanager
def serving(shop):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = f"serve --host 127.0.0.1 --port {port} --data data --no-browser --pace 0".split()
    command = [sys.executable, "-m", "rumpus", *flags]
    with (
        subprocess.Popen(command, cwd=shop.folder, env=shop.environment) as server,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}/api/v1", timeout=120, trust_env=False
        ) as api,
    ):
        try:
            eventually(lambda: api.get("/health").is_success or server.poll() is not None)
            yield api
        finally:
            server.terminate()


def sit_down(api):
    """The path of a new table with two bots, and the token of its first seat."""
    seats = ["human", "normal", "random"]
    table = api.post("/tables", json={"game": "mango-market", "seats": seats}).json()
    path = f"/tables/{table['id']}"
    return path, api.post(f"{path}/join", json={"name": "Ana"}).json()["token"]


def test_the_game_takes_about_70_lines():
    assert len([line for line in files_on_the_page(False)[GAME].splitlines() if line]) <= 75


def test_it_passes_conformance(first):
    assert "2 passed" in first.test("mango-market")


def test_conformance_notices_the_fault_that_the_page_suggests(first):
    code = files_on_the_page(False)[GAME].replace("else self.coins(seat)", "else self.coins(0)")
    with pytest.raises(AssertionError, match="ConformanceError"):
        first.python("-c", f"{code}\nimport rumpus.conformance as c; c.check_game(MangoMarket())")


def block_headed(heading):
    return next(block for block in code_blocks("writing-a-game.md") if block.startswith(heading))


def test_the_piles_keep_the_secrets_that_the_page_says():
    names = {}
    exec(files_on_the_page(False)[GAME], names)
    dice, log = SeededDice(0), Log()
    piles = names["Market"](3, 5, names["COINS"], dice, None).piles
    exec(block_headed("# Try with piles"), {**names, "piles": piles, "dice": dice, "log": log})
    assert [event.is_seen_by(2) for event in log.events] == [False, True]


def test_the_sealed_market_keeps_the_contract(first):
    code = files_on_the_page(False)[GAME] + block_headed("# Try as a variant")
    code = code.replace("return Market(", "return SealedMarket(")
    first.python("-c", f"{code}\nimport rumpus.conformance as c; c.check_game(MangoMarket())")


def test_conformance_names_the_leak_on_the_page():
    code = files_on_the_page(False)[GAME] + block_headed("# Try as a leak")
    names = {"__name__": __name__}
    exec(code.replace("return Market(", "return LeakyMarket("), names)
    said = "the data 'left' of a 'purse' event tells .* what stays hidden from them"
    with pytest.raises(ConformanceError, match=said):
        check_game(names["MangoMarket"]())


def test_the_game_of_the_first_releases_tutorial_still_keeps_the_contract(tmp_path):
    files = files_on_the_page(True, "../tests/samples/tutorial-v1.md")
    (tmp_path / "content").mkdir()
    (tmp_path / "content/coins.csv").write_text(files[GAME.replace("game.py", "content/coins.csv")])
    check = "import rumpus.conformance as c; c.check_game(MangoMarket())"
    (tmp_path / "game.py").write_text(f"{files[GAME]}\n{check}\nprint('kept')")
    assert Workshop(tmp_path).python("game.py") == "kept\n"


def test_search_plays_it_in_the_lab(first):
    result = first.sim("mango-market --bots search:40,random,random -n 90")
    assert result["endings"] == {"mangoes": 90}
    assert result["bots"]["search:40"]["win_rate"] > result["bots"]["random"]["win_rate"]
    assert result["compiled"] is False  # even where Rumpus is


def test_it_is_played_at_a_table(first):
    with serving(first) as api:
        path, token = sit_down(api)
        assert api.get(path).json()["view"]["hand"] == []
        api.headers["Authorization"] = f"Bearer {token}"
        for coins in range(5, 0, -1):
            now = eventually(lambda: (now := api.get(path).json())["moves"] and now)
            assert len(now["view"]["hand"]) == coins
            move = {"move": now["moves"][0]["move"], "version": now["version"]}
            api.post(f"{path}/moves", json={**move, "request_id": str(coins)}).raise_for_status()
        assert eventually(lambda: api.get(path).json()["outcome"])["reason"] == "mangoes"


def test_the_additions_give_it_a_bot_spreadsheets_print_and_an_environment(whole):
    assert "2 passed" in whole.test("mango-market")
    whole.rumpus("export mango-market mine")
    (whole.folder / "mine" / "coins.csv").write_text("Value;Copies\n1;20\n7;+16\n")
    coins = json.loads(whole.rumpus("check mango-market mine --json"))["content"]["coins"]
    assert coins[1] == {"value": 7, "copies": 16, "origin": "user"}
    assert whole.sim("mango-market --bots heuristic --content mine -n 3")["games"] == 3
    whole.rumpus("print mango-market --content mine")
    assert len(PdfReader(whole.folder / "mango-market.pdf").pages) == 2 + 2 * 36 // 9
    imports = "from pettingzoo.test import api_test; from rumpus.adapters.pettingzoo import env"
    assert "Passed" in whole.python("-c", f"{imports}; api_test(env('mango-market'), 30)")
