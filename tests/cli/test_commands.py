"""The commands, as people run them."""

import json
import os
import socket
import subprocess
import sys

import httpx
import pytest

from rumpus.web.owner import owner_token
from tests.commands import ROOT, SAMPLES, command, result, run
from tests.outside.kit import code_blocks


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("sim pirate-prty", "Did you mean 'pirate-party'?"),
        ("sim pirate-party --set ninjaz=3", "Did you mean 'ninjas'?"),
        ("sim pirate-party --bots heuristc", "Did you mean 'heuristic'?"),
        ("sim monkey-guns --loadout troop.json", "is not legal"),
        ("odds pirate-party fight --boss 9", "d8, d10 or d12"),
        ("replay damaged.json", "stops fitting at step 2"),
        ("replay cut.json", "cut.json"),
        ("sim pirate-party --tuned tuned.json", "'1' is not a format version"),
        ("replay missing.json", "missing.json"),
    ],
)
def test_bad_input_exits_2_with_one_message(line, said, tmp_path):
    record = json.loads((SAMPLES / "record-v1-pirate-party-r1.json").read_text("utf-8"))
    record["moves"][1]["move"] = "fly"
    (tmp_path / "damaged.json").write_text(json.dumps(record))
    (tmp_path / "cut.json").write_text(json.dumps(record)[:200])
    troop = {"format": "rumpus-troop", "version": 1, "platoons": [{"squads": []}]}
    (tmp_path / "troop.json").write_text(json.dumps(troop))
    (tmp_path / "tuned.json").write_text(json.dumps({"format": "rumpus-tuned", "version": "1"}))
    done = run(line, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "line",
    [
        "sim monkey-love -n 2 --csv mine.csv",
        "sim pirate-party -n 2 --report mine.html",
        "compare pirate-party ninjas=1 -n 2 --report mine.csv",
        "tune pirate-party --vary ninjas --target pirates=50% -o mine.json",
        "play pirate-party --save mine.json",
    ],
)
def test_no_result_is_written_over_a_file_of_the_users(line, tmp_path):
    mine = tmp_path / line.split()[-1]
    mine.write_text("name,feed")
    done = run(line, cwd=tmp_path)
    assert (done.returncode, mine.name in done.stderr, mine.read_text()) == (2, True, "name,feed")


def test_a_port_in_use_is_named_before_any_data_is_touched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run(f"serve --no-browser --port {taken.getsockname()[1]} --data {tmp_path / 'data'}")
    assert (done.returncode, "already in use" in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


def served_owner_token(line):
    with subprocess.Popen(
        command(line), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url, owner = (server.stdout.readline().split()[-1] for _ in range(2))
            token = owner.partition("#owner=")[2]
            headers = {"Authorization": f"Bearer {token}"}
            assert url.startswith("http://127.0.0.1:")
            assert httpx.get(f"{url}api/v1/server", headers=headers, trust_env=False).json()[
                "owner"
            ]
            assert "<title>Rumpus" in httpx.get(url, trust_env=False).text
        finally:
            server.terminate()
        assert token not in server.stderr.read()
    return token


def test_serve_listens_on_loopback_and_prints_one_owner_link_until_it_is_revoked(tmp_path):
    line = f"serve --no-browser --port 0 --data {tmp_path}"
    first = served_owner_token(line)
    assert owner_token(tmp_path) == first
    second = served_owner_token(f"{line} --new-owner-link")
    assert served_owner_token(line) == second != first
    assert (tmp_path / "owner").stat().st_mode & 0o777 == 0o600
    (tmp_path / "owner").write_bytes(b"")
    assert len(owner_token(tmp_path)) == len(first), "a file that was cut short opens nothing"


def test_help_loads_nothing_heavy():
    loaded = "import sys, rumpus.cli.main; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", loaded], capture_output=True, text=True, check=True
    )
    assert not {"pydantic", "fastapi", "numpy", "rich"} & set(modules.stdout.split())


def test_games_lists_options_with_their_origins():
    assert "rulebook" in run("games monkey-love").stdout
    assert "pirate-party" in run("games").stdout


@pytest.mark.parametrize("game", ["pirate-party", "monkey-love"])
def test_a_game_in_the_terminal_survives_a_wrong_move_and_reaches_its_end(game, tmp_path):
    done = run(f"play {game} --seed 1", typed="fly\n" + "1\n" * 2000, cwd=tmp_path)
    assert (done.returncode, "'fly' is not legal now" in done.stdout, "Won by" in done.stdout) == (
        0,
        True,
        True,
    )


def test_sim_reports_the_fixed_keys():
    found = result("sim pirate-party -n 40 --seed 1 --bots random,heuristic")
    assert found["games"] == sum(found["endings"].values()) == 40
    assert sum(seat["win_rate"] for seat in found["seats"]) == pytest.approx(1)
    assert found["bots"]["heuristic"] == found["seats"][1]
    assert {"decisions", "seconds", "compiled", "digest"} <= set(found)
    assert found["rounds"]["median"] > 0


@pytest.mark.wheel
@pytest.mark.parametrize(
    "line",
    [
        "pirate-party -n 60",
        "pirate-party -n 1 --bots search:5",
        "monkey-love -n 12",
        "monkey-guns -n 4 --set preset=skirmish",
    ],
)
def test_the_digest_is_the_same_compiled_or_pure_with_one_worker_or_two(line):
    pure = result(
        f"sim {line} --seed 1 --workers 1", PYTHONPATH=str(ROOT / "src"), PYTHONHASHSEED="1"
    )
    built = result(f"sim {line} --seed 1 --workers 2", PYTHONHASHSEED="2")
    assert (pure["digest"], pure["compiled"]) == (built["digest"], False)
    if not built["compiled"] and not os.environ.get("CI"):
        pytest.skip("This is not the compiled wheel, so both runs were pure Python.")
    assert built["compiled"]


def test_a_terminal_that_lacks_a_character_still_gets_the_result():
    done = run("sim pirate-party -n 10 --seed 1 --workers 1", PYTHONIOENCODING="ascii")
    assert done.returncode == 0, done.stderr
    assert "95% interval" in done.stdout


def test_the_documented_bot_plays_from_the_command_line(tmp_path):
    source = code_blocks("bots.md", "python")[0]
    assert len([line for line in source.splitlines() if line]) <= 10
    (tmp_path / "mybot.py").write_text(source)
    found = result("sim pirate-party -n 20 --seed 1 --bots random,mybot:MyBot", cwd=tmp_path)
    assert (found["games"], found["crashes"]) == (20, 0)
    assert "mybot:MyBot" in found["bots"]


def test_the_readmes_program_runs(capsys):
    exec(code_blocks("../README.md", "python")[0], {})
    assert "got away with" in capsys.readouterr().out
