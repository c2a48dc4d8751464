"""Keeps the totals of a baseline between runs, so that the next comparison need not play it.

A file's name is a digest of all that its games depend on, the program itself included, so it can
only give what playing them again would. Any file may be lost or damaged: that costs just time.
"""

import hashlib
import json
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from rumpus.content.files import FileError, read_json, write_file
from rumpus.lab.running.job import Job, is_imported
from rumpus.lab.running.totals import Totals

FORMAT = "rumpus-baseline"
VERSION = 1
MOST_FILES = 40
MOST_BYTES = 1_000_000
PACKAGE = Path(__file__).parents[2]


def recall(job: Job) -> Totals | None:
    path = _path(job)
    if path is None:
        return None
    try:
        saved = read_json(path)
        if saved != _sealed(path, saved["totals"]):
            return None
        path.touch()
    except (FileError, OSError, KeyError, TypeError):
        return None
    totals: Totals = _revive(Totals, saved["totals"])
    return totals


def keep(job: Job, totals: Totals) -> None:
    """Only a whole run is kept. The files that were used longest ago make room for it."""
    path = _path(job)
    if path is None or totals.games != job.games:
        return
    data = json.dumps(_sealed(path, _plain(totals))).encode()
    with suppress(FileError, OSError):
        if len(data) <= MOST_BYTES:
            write_file(path, data)
        for old in _newest_first(path.parent, "*")[MOST_FILES:]:
            old.unlink(missing_ok=True)


def last_seed(job: Job) -> int | None:
    """The seed with which this job was last kept, whatever its own seed and size."""
    path = _path(job)
    with suppress(OSError, ValueError):
        for kept in _newest_first(path.parent, path.name.partition("-")[0]) if path else ():
            return int(kept.stem.split("-")[1])
    return None


def _newest_first(folder: Path, key: str) -> list[Path]:
    return sorted(folder.glob(f"{key}-*.baseline"), key=lambda path: -path.stat().st_mtime_ns)


def _path(job: Job) -> Path | None:
    """Nothing is kept of a game or a bot from another package, whose changes we would not see."""
    from platformdirs import user_cache_path

    chosen = os.environ.get("RUMPUS_CACHE")
    is_ours = type(job.game).__module__.startswith("rumpus.")
    if chosen == "off" or not is_ours or any(map(is_imported, job.bots)):
        return None
    folder = Path(chosen).expanduser() if chosen else user_cache_path("rumpus", appauthor=False)
    parts = {each.name: getattr(job, each.name) for each in fields(job) if each.compare}
    parts["game"] = [job.game.id, job.game.revision]
    parts["setup"] = vars(job.setup) | {"options": dict(job.setup.options)}
    run = _digest([parts.pop(name) for name in ("seed", "games", "watched")])
    name = f"{_digest([_program(), parts])}-{job.seed.partition('/')[0]}-{run}.baseline"
    return folder / "baselines" / name


@cache
def _program() -> str:
    """Changes with any edit, upgrade or new build of Rumpus, and with Python."""
    digest = hashlib.sha256(sys.version.encode())
    shared = PACKAGE.parent.glob("*__mypyc.*")  # mypyc may put the compiled code beside us
    for path in sorted([*PACKAGE.rglob("*"), *shared]):
        if path.suffix in (".py", ".csv", ".json", ".so", ".pyd"):
            digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, default=repr).encode()).hexdigest()[:32]


def _sealed(path: Path, totals: object) -> dict[str, object]:
    seal = _digest([path.name, totals])
    return {"format": FORMAT, "version": VERSION, "seal": seal, "totals": totals}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, Mapping):
        return [[key, _plain(each)] for key, each in value.items()]
    return value


def _revive(kind: Any, data: Any) -> Any:
    """The reverse of `_plain` and JSON, led by the annotations."""
    origin, parts = get_origin(kind), get_args(kind)
    if data is None:
        return None
    if origin is UnionType:
        return _revive(parts[0], data)
    if isinstance(kind, type) and is_dataclass(kind):
        hints = _hints(kind)
        return kind(**{name: _revive(hints[name], each) for name, each in data.items()})
    if origin is tuple:
        return tuple(map(_revive, parts, data))
    if origin is list:
        return [_revive(parts[0], each) for each in data]
    if origin is Counter:
        return Counter({_revive(parts[0], key): count for key, count in data})
    if origin is defaultdict:
        pairs = {_revive(parts[0], key): _revive(parts[1], each) for key, each in data}
        return defaultdict(parts[1], pairs)
    return data


_hints = cache(get_type_hints)
