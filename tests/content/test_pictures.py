"""What a picture file becomes, what is refused, and where the picture may and may not go."""

import base64
import json
import pickle
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms

import rumpus
from rumpus.content.files import FileError
from rumpus.content.pictures import as_jpeg, as_picture, make_picture
from rumpus.contract import SetupError
from rumpus.lab.designs.changes import changes_from_own
from rumpus.lab.designs.design import Design
from rumpus.lab.running.records import record_game
from tests.commands import SAMPLES
from tests.pictures import (
    BLUE,
    LOVE,
    PICTURED,
    RED,
    RED_PICTURE,
    WHITE,
    deck,
    noise,
    opened,
    plain,
    saved,
    shows,
)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_is_scaled_down_to_a_card_and_never_up(kind):
    large = make_picture(plain(RED, kind, (1500, 1000)))
    assert opened(large).size == (750, 500)
    assert shows(large, RED)
    assert opened(make_picture(plain(RED, kind))).size == (80, 60)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", WHITE),
        ("RGBA", (0, 0, 0, 128), "WEBP", (127, 127, 127)),
        ("LA", (0, 0), "PNG", WHITE),
        ("1", 1, "PNG", WHITE),
        ("L", 100, "JPEG", (100, 100, 100)),
        ("I;16", 100 * 257, "PNG", (100, 100, 100)),
        ("P", RED, "PNG", RED),
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
    ],
)
def test_every_kind_of_colour_looks_as_it_would_on_white_paper(mode, colour, kind, seen):
    assert shows(make_picture(saved(Image.new(mode, (20, 20), colour), kind)), seen)


def test_a_photograph_is_turned_upright_and_tells_nothing_else():
    photo, notes = Image.new("RGB", (80, 40), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 40, 40))
    notes[0x0112], notes[0x013B] = 6, "private"  # turn it clockwise; the artist
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = saved(photo, "JPEG", exif=notes, comment="private", icc_profile=profile)
    picture = make_picture(file + b"private")
    assert opened(picture).size == (40, 80)
    assert shows(picture, RED, (20, 10))
    assert shows(picture, BLUE, (20, 70))
    assert b"private" not in as_jpeg(picture)
    assert "icc_profile" not in opened(picture).info


def test_even_noise_is_kept_within_80_kb_and_fifty_of_them_fill_a_version():
    picture = make_picture(saved(noise((750, 1050)), "JPEG"))
    assert len(as_jpeg(picture)) <= 80_000
    room = 4_000_000 // (len(as_jpeg(picture)) + 2)
    rows = [{"name": f"M{at}", "feed": 1, "picture": picture} for at in range(room + 3)]
    assert LOVE.setup(content={"monkeys": rows[:room]})
    with pytest.raises(SetupError, match=r"the limit is 4 MB\. Remove about 3"):
        LOVE.setup(content={"monkeys": rows})


def claiming(width, height):
    """A PNG whose heading claims that size. Unpacking it would fail in another way."""
    file = plain(RED)
    heading = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + heading + struct.pack(">I", zlib.crc32(heading)) + file[33:]


REFUSED = {
    "empty": (b"", "not a PNG, JPEG or WebP"),
    "gif": (plain(RED, "GIF"), "not a PNG, JPEG or WebP"),
    "svg": (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a PNG, JPEG or WebP"),
    "cut short": (saved(noise((50, 50)))[:2000], "is damaged"),
    "large": (claiming(5001, 5000), "25 million pixels"),
    "vast": (claiming(10**5, 10**5), "25 million pixels"),
    "heavy": (plain(RED).ljust(10_000_001), "limit of 10 MB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(case):
    with pytest.raises(FileError, match=f"^cat.png .*{REFUSED[case][1]}"):
        make_picture(REFUSED[case][0], "cat.png")


def test_a_spoilt_file_is_refused_or_makes_a_sound_picture():
    chance, made = random.Random(2), 0
    for kind in ["PNG", "JPEG", "WEBP"] * 30:
        file = bytearray(saved(noise((16, 16)), kind))
        file[chance.randrange(len(file))] = chance.randrange(256)
        try:
            picture = make_picture(bytes(file))
        except FileError:
            continue
        made += 1
        assert deck(fates={0: {"picture": picture}})["fates"][0]["picture"] == picture
    assert 0 < made < 90


NOT_PREPARED = {
    "address": "https://example.com/cat.png",
    "png": "data:image/png;base64," + base64.b64encode(plain(RED)).decode(),
    "png called jpeg": as_picture(plain(RED)),
    "markup": RED_PICTURE + '"/><script/>',
    "trailer": as_picture(as_jpeg(RED_PICTURE) + b"more\xff\xd9"),
    "cut short": as_picture(as_jpeg(RED_PICTURE)[:-20]),
    "too wide": as_picture(plain(RED, "JPEG", (751, 10))),
    "comment": as_picture(saved(noise((8, 8)), "JPEG", comment="private")),
}


@pytest.mark.parametrize("case", NOT_PREPARED)
def test_content_holds_only_prepared_pictures(case):
    with pytest.raises(SetupError, match=r"monkeys, row 1, picture.*not a picture that Rumpus"):
        deck(monkeys={0: {"picture": NOT_PREPARED[case]}})


def test_a_stored_picture_opens_as_it_was():
    picture = (SAMPLES / "pictures" / "stored.txt").read_text().strip()
    assert deck(fates={0: {"picture": picture}})["fates"][0]["picture"] == picture


def test_a_picture_is_in_the_art_and_the_record_and_not_in_the_catalog():
    setup = LOVE.setup(content=PICTURED)
    assert RED_PICTURE in LOVE.art(setup, "card-rick")
    assert RED_PICTURE in LOVE.art(setup, "face-rick")
    assert "base64" not in json.dumps(LOVE.catalog(setup))
    match = rumpus.new_match("monkey-love", seed=1, content=PICTURED)
    assert rumpus.load_match(match.record()).setup.content == PICTURED


def test_the_labs_workers_and_reports_get_no_pictures():
    design = Design(LOVE, content=PICTURED, bots=["random"])
    job = design.job(1, seed=1)
    assert b"base64" not in pickle.dumps(job)
    assert pickle.loads(pickle.dumps(job)).key == job.key
    assert job.setup.content == PICTURED  # what was studied can be played with them
    assert "base64" not in json.dumps(record_game(job, 0))
    changes = changes_from_own(design).rows
    assert [change.is_wording for change in changes] == [True] * 4
    assert "base64" not in json.dumps([change.to_json() for change in changes])
