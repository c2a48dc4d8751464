"""Named versions and drafts, over HTTP."""

import io
import json
import shutil

import openpyxl

from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import read_tuned
from rumpus.table import limits
from rumpus.table.storage import upkeep
from tests.commands import SAMPLES
from tests.serving import Server, accepted, bearer
from tests.web.kit import refusal

GAME = "monkey-love"
SAMPLE_ID = "sampleversion2345678"


def owner(server, method, path, **body):
    return server.api.request(method, path, json=body or None, headers=bearer(server.owner_token))


def save(server, name, game=GAME, **setup):
    return owner(server, "POST", "/versions", game=game, name=name, **setup)


def names(server, game=GAME):
    return [one["name"] for one in accepted(owner(server, "GET", f"/versions?game={game}"))]


def with_monkeys(*rows):
    return {"monkeys": [*get_game(GAME).content()["monkeys"], *rows]}


def test_every_route_is_for_the_owner(server):
    paths = accepted(server.api.get("/openapi.json"))["paths"]
    asked = [
        server.api.request(method, path.removeprefix("/api/v1").format(id="x", game=GAME), json={})
        for path, methods in paths.items()
        for method, route in methods.items()
        if "Versions" in route.get("tags", ())
    ]
    assert (len(asked), {*map(refusal, asked)}) == (10, {(401, "unauthorized")})


def test_a_version_is_kept_whole_until_it_is_deleted(own_server, tmp_path):
    server = own_server
    content = with_monkeys({"name": "Señor Midas", "feed": 0})
    first = accepted(save(server, "  First\ttry ", players=3, content=content))
    assert (first["name"], first["players"]) == ("First try", 3)
    assert first["content"]["fates"] == get_game(GAME).content()["fates"]
    path = f"/versions/{first['id']}"
    swarm = accepted(save(server, "First try", "pirate-party", options={"ninjas": 11}))
    second = accepted(save(server, "Second"))

    for name in ("first TRY", "Original"):
        assert refusal(save(server, name)) == (409, "conflict")
    for name in (" ", "x" * 101, "bell\a"):
        assert refusal(save(server, name)) == (422, "invalid")
    faulty = save(server, "Third", content=with_monkeys({"name": "Glutton", "feed": "lots"}))
    assert faulty.json()["findings"][0]["path"][-1] == "feed"
    assert refusal(owner(server, "PATCH", path, name="second")) == (409, "conflict")
    assert refusal(owner(server, "PATCH", path, name="A", players=4)) == (422, "invalid")
    assert refusal(owner(server, "GET", "/versions/*")) == (404, "not_found")

    name = '猿 "a/b"'
    accepted(owner(server, "PATCH", path, name=name))
    workbook = owner(server, "GET", f"{path}/content.xlsx")
    assert workbook.headers["content-disposition"].endswith("''%E7%8C%BF%20-a-b-.xlsx")
    monkeys = openpyxl.load_workbook(io.BytesIO(workbook.content))["monkeys"]
    assert "Señor Midas" in [cell.value for cell in monkeys["A"]]
    tuned = accepted(owner(server, "GET", f"/versions/{swarm['id']}/setup.json"))
    assert read_tuned(get_game("pirate-party"), tuned, "it").setup.options.ninjas == 11

    accepted(owner(server, "PUT", f"/drafts/{GAME}", edits=0, writer="a", players=5))
    (server.data / "owner").write_text("secret")
    upkeep.back_up(server.data, tmp_path / "restored" / "data")
    assert not (tmp_path / "restored" / "data" / "owner").exists()
    with Server(tmp_path / "restored") as server:
        assert names(server) == ["Second", name]
        assert accepted(owner(server, "GET", path)) == {**first, "name": name}
        assert accepted(owner(server, "GET", f"/drafts/{GAME}"))["players"] == 5
        accepted(owner(server, "DELETE", f"/versions/{second['id']}"))
        assert refusal(owner(server, "GET", f"/versions/{second['id']}")) == (404, "not_found")
        assert (names(server), names(server, "pirate-party")) == ([name], ["First try"])


def test_a_draft_is_kept_with_its_faults_and_never_over_another_windows_work(own_server):
    path = f"/drafts/{GAME}"

    def keep(writer, edits, **setup):
        return owner(own_server, "PUT", path, writer=writer, edits=edits, **setup)

    large = with_monkeys({"name": "", "feed": "lots", "flavour": "x" * limits.BODY_BYTES})
    assert accepted(owner(own_server, "GET", path))["edits"] == 0
    assert accepted(keep("phone", 0, players=2)) == {"edits": 1}
    assert accepted(keep("phone", 0, content=large)) == {"edits": 2}, "its reply was lost"
    assert refusal(keep("laptop", 1, players=6)) == (409, "conflict")
    assert accepted(owner(own_server, "GET", path))["content"] == large
    assert accepted(keep("laptop", 2, players=6)) == {"edits": 3}


def test_stored_files_open_and_those_that_cannot_are_named_and_left_alone(tmp_path):
    versions, drafts = tmp_path / "data" / "versions" / GAME, tmp_path / "data" / "drafts"
    versions.mkdir(parents=True)
    drafts.mkdir()
    sample = (SAMPLES / "version-v1.json").read_text("utf-8")
    (versions / f"{SAMPLE_ID}.json").write_text(sample, "utf-8")
    (versions / f"{'t' * 20}.json").write_text(sample[:200], "utf-8")
    (versions / f"{'n' * 20}.json").write_text(json.dumps({**json.loads(sample), "version": 2}))
    shutil.copy(SAMPLES / "draft-v1.json", drafts / f"{GAME}.json")
    (drafts / "pirate-party.json").write_text('{"players": ')
    with Server(tmp_path) as server:
        faults = {one["id"]: one["fault"] for one in accepted(owner(server, "GET", "/versions"))}
        assert faults[SAMPLE_ID] == ""
        assert ("is damaged" in faults["t" * 20], "later Rumpus" in faults["n" * 20]) == (
            True,
            True,
        )
        accepted(owner(server, "DELETE", f"/versions/{'t' * 20}"))
        version = accepted(owner(server, "GET", f"/versions/{SAMPLE_ID}"))
        assert version == json.loads(sample)
        server.table(GAME, ["easy"] * 3, options=version["options"], content=version["content"])

        draft = accepted(owner(server, "GET", f"/drafts/{GAME}"))
        assert (draft["base"], draft["content"]["monkeys"][0]["feed"]) == (SAMPLE_ID, "lots")
        assert (
            "could not be read" in accepted(owner(server, "GET", "/drafts/pirate-party"))["fault"]
        )
        assert [path.read_text() for path in drafts.glob("*.unread")] == ['{"players": ']


def test_a_version_that_cannot_be_written_is_refused_with_the_cause(own_server):
    (own_server.data / "versions").write_text("in the way")
    assert refusal(save(own_server, "Lost")) == (503, "storage_failed")
