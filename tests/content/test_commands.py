"""`rumpus export`, `check` and `print`, as they are typed."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from rumpus.cli.main import main
from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import make_design
from tests.content.kit import as_csv, own_cells

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command):
        monkeypatch.setattr(sys, "argv", ["rumpus", *shlex.split(command)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


def cells(game_id, sheet):
    header, *rows = own_cells(sheet, get_game(game_id))
    return [dict(zip(header, row, strict=True)) for row in rows]


def save(name, rows):
    Path(name).write_bytes(as_csv([list(rows[0]), *(row.values() for row in rows)]))


@pytest.mark.parametrize("path", ["mine", "mine.xlsx"])
@pytest.mark.parametrize("game_id", ["monkey-love", "monkey-guns"])
def test_what_is_exported_checks_as_the_games_own(run, game_id, path):
    status, out, _ = run(f"export {game_id} {path}")
    assert (status, out.splitlines()[-1]) == (
        0,
        f"Edit it, then run: rumpus check {game_id} {path}",
    )
    status, out, _ = run(f"check {game_id} {path} --json")
    expected = {"ok": True, "content": get_game(game_id).content(), "findings": []}
    assert (status, json.loads(out)) == (0, expected)


def test_check_says_how_a_sheet_differs(run):
    first, second, *rest = cells("monkey-love", "monkeys")
    save("mine.csv", [{**first, "perfume": "Wet Sock"}, {**second, "name": "Zoë"}, *rest])
    status, out, _ = run("check monkey-love mine.csv")
    assert status == 0
    assert (
        "monkeys: 40 rows from mine.csv\n"
        f"  new: Zoë\n  changed: {first['name']}\n  removed: {second['name']}\n"
    ) in out


def test_check_lists_every_fault_and_exits_2(run):
    rows = cells("monkey-guns", "weapons")
    rows[0]["cost"], rows[2]["range"] = "lots", "shrot"
    save("weapons.csv", rows)
    status, out, errors = run("check monkey-guns weapons.csv")
    assert (status, out, len(errors.splitlines())) == (2, "", 3)
    assert "weapons.csv, row 2, column F (cost): 'lots'" in errors
    assert "row 4, column D (range): 'shrot' is not one of the choices. Did you mean" in errors
    status, out, _ = run("check monkey-guns --content weapons.csv --json")
    report = json.loads(out)
    assert (status, report["ok"], report["content"]) == (2, False, None)
    assert [f["path"] for f in report["findings"]] == [
        ["weapons", 0, "cost"],
        ["weapons", 2, "range"],
    ]


def test_check_refuses_a_deck_that_cannot_work(run):
    actions = [row for row in cells("monkey-love", "actions") if row["colour"] != "alarm"]
    next(row for row in actions if row["cancels"])["cancels"] = "No Such Card"
    save("actions.csv", actions)
    save("fates.csv", cells("monkey-love", "fates")[:1])
    status, _, errors = run("check monkey-love .")
    assert status == 2
    assert "(cancels)" in errors
    assert any("actions.csv: " in line and "alarm" in line for line in errors.lower().splitlines())
    assert "fates.csv: " in errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_check_judges_a_troop_by_the_options_given(run, encoding):
    Path("troop.txt").write_text((SAMPLES / "troop-v1.json").read_text("utf-8"), encoding)
    status, out, _ = run("check monkey-guns troop.txt --set preset=skirmish")
    assert (status, out.splitlines()[0]) == (0, "troop.txt is a legal troop.")
    status, out, errors = run("check monkey-guns troop.txt --json")
    assert (status, json.loads(out)["ok"]) == (2, False)
    assert "troop.txt is not a legal troop:" in errors


def test_check_takes_a_ready_troop_by_name(run):
    game = get_game("monkey-guns")
    name, troop = next(iter(game.ready_loadouts(game.resolve_options(), game.content()).items()))
    status, out, _ = run(f"check monkey-guns {shlex.quote(name)} --json")
    assert (status, json.loads(out)["loadout"]["name"]) == (0, troop["name"])


def test_export_replaces_edits_only_when_forced(run):
    run("export monkey-guns mine")
    Path("mine/gear.csv").write_text("my edits")
    assert run("export monkey-guns mine")[0] == 2
    assert Path("mine/gear.csv").read_text() == "my edits"
    assert run("export monkey-guns mine --force")[0] == 0
    assert run("check monkey-guns mine")[0] == 0


def test_print_writes_the_paper_asked_for(run):
    assert run("print pirate-party --paper Letter -o out/p.pdf")[:2] == (0, "Wrote out/p.pdf\n")
    assert PdfReader("out/p.pdf").pages[0].mediabox.width == pytest.approx(8.5 * 72)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("export pirate-party mine", "has no spreadsheets"),
        ("check pirate-party", "has no spreadsheets"),
        ("check monkey-love missing.csv", "Cannot read missing.csv"),
        ("check monkey-love a.csv --content b.csv", "Give the content once"),
        ("check monkey-love --loadout troop.json", "takes no loadouts"),
        ("check monkey-guns missing", "There is no file, folder or ready troop 'missing'"),
        ("print pirate-party -o deck.xlsx", "Name a file that ends in .pdf"),
        ("print pirate-party --paper a5", "There is no paper 'a5'"),
    ],
)
def test_bad_input_exits_2_with_one_line_and_writes_nothing(run, command, cause):
    status, out, errors = run(command)
    assert (status, out, len(errors.splitlines())) == (2, "", 1)
    assert cause in errors
    assert not list(Path().iterdir())


def test_a_command_prints_each_warning_that_check_gives_once(run):
    rows = cells("monkey-love", "bananas")
    save("bananas.csv", [{"value": row["value"], "Qty": row["copies"]} for row in rows])
    _, _, warning = run("check monkey-love bananas.csv")
    assert warning == "Warning: bananas.csv, row 1, column B: 'Qty' is read as 'copies'.\n"
    # In a process of its own, since pytest takes whatever is logged.
    command = ["-m", "rumpus", "export", "monkey-love", "out", "--content", "bananas.csv"]
    assert (
        subprocess.run(
            [sys.executable, *command], capture_output=True, text=True, check=True
        ).stderr
        == warning
    )


def test_content_replaces_only_its_own_sheets_of_a_tuned_deck_and_says_what_is_lost(
    tmp_path, caplog
):
    game = get_game("monkey-love")
    own = game.content()
    rows = {name: [{**own[name][0], "copies": 9}, *own[name][1:]] for name in ("bananas", "fates")}
    tuned = {"format": "rumpus-tuned", "version": 1, "game": game.id, "content": rows}
    (tmp_path / "tuned.json").write_text(json.dumps(tuned))
    save(tmp_path / "bananas.csv", cells(game.id, "bananas"))
    design = make_design(game, content=tmp_path / "bananas.csv", tuned=tmp_path / "tuned.json")
    assert design.setup.content["bananas"] == own["bananas"]
    assert design.setup.content["fates"][0]["copies"] == 9
    [warning] = caplog.messages
    assert warning.endswith("tuned.json, whose changes to these bananas are not used: 1.")
