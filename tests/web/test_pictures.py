"""A picture's way from a file to a table and a print, over HTTP."""

import base64
import io
import json

from pypdf import PdfReader

from rumpus.content.pictures import as_jpeg, make_picture
from rumpus.web import editing
from tests.pictures import PICTURED, RED, RED_PICTURE, noise, plain, saved, shows
from tests.serving import accepted


def send(server, file):
    return server.api.post("/pictures", json={"data": base64.b64encode(file).decode()})


def test_a_file_of_ten_megabytes_becomes_a_picture(server):
    assert shows(accepted(send(server, plain(RED).ljust(10_000_000)))["picture"], RED)


def test_what_is_no_picture_is_refused_with_the_cause(server):
    for reply, cause in [
        (send(server, b"words"), "not a PNG, JPEG or WebP"),
        (send(server, saved(noise((40, 40)))[:900]), "is damaged"),
        (server.api.post("/pictures", json={"data": 7}), "Base64"),
    ]:
        assert reply.is_client_error
        assert cause in reply.json()["detail"]


def test_a_table_shows_the_picture_and_sends_it_only_as_art(server):
    table = server.table("monkey-love", ["human"] * 2, content=PICTURED)
    assert RED_PICTURE in server.api.get(f"/tables/{table.id}/art/card-rick").text
    assert "base64" not in server.api.get(f"/tables/{table.id}/catalog").text
    assert "base64" not in str(table.get(0))


def test_only_changed_cards_are_printed_however_large_the_request(server):
    spare = [{"name": f"M{at}", "feed": 1, "picture": RED_PICTURE} for at in range(150)]
    before = {"monkeys": spare}
    after = {"monkeys": [*spare, {"name": "Zed", "feed": 2}]}
    body = {"content": after, "since": before, "backs": False}
    reply = server.api.post("/games/monkey-love/print", json=body)
    _, cards = PdfReader(io.BytesIO(reply.content)).pages
    assert cards.extract_text().count("Your own card") == 1
    assert "Zed" in cards.extract_text()


def test_the_editor_is_told_at_the_picture_that_is_one_too_many():
    picture = make_picture(saved(noise((400, 400))))
    room = 4_000_000 // len(as_jpeg(picture))
    rows = [{"name": f"M{at}", "feed": 1, "picture": picture} for at in range(room + 1)]
    findings = json.loads(editing.faults("monkey-love", {"monkeys": rows}))["findings"]
    assert [one["path"] for one in findings if "4 MB" in one["message"]] == [
        ["monkeys", room, "picture"]
    ]
