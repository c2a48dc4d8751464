"""`rumpus new`: a small package with a working game to start from."""

import re
import shlex
import sys
import unicodedata
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from rumpus.engine.errors import SetupError

TEMPLATE = Path(__file__).with_name("template")
FILES = (
    "pyproject.toml",
    "setup.py",
    "README.md",
    "src/$package/__init__.py",
    "src/$package/game.py",
    "src/$package/rules.py",
    "src/$package/rules.md",
    "src/$package/how-to.md",
    "src/$package/terms.md",
    "tests/test_game.py",
)


def new(
    name: Annotated[
        Path, typer.Argument(metavar="NAME", help="The game's name, such as mango-market.")
    ],
) -> None:
    """Write a package with a working game, to make your own from."""
    from rumpus.content.files import FileError, write_file
    from rumpus.engine.registry import game_ids

    names = _names(name.name)
    folder = name.with_name(names["id"])
    if names["id"] in game_ids():
        raise SetupError(f"A game called {names['id']!r} is installed. Choose another name.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FileError(f"{folder} is there already, so nothing was written. Choose another name.")
    for file in FILES:
        source = (TEMPLATE / f"{Path(file).name}.tmpl").read_text("utf-8")
        target = folder / Template(file).substitute(names)
        write_file(target, Template(source).substitute(names).encode())
    python = shlex.quote(sys.executable)
    print(
        f"Wrote {folder}. The rules are in src/{names['package']}/rules.py. Next:\n\n"
        f"  cd {shlex.quote(str(folder))}\n"
        f'  {python} -m pip install -e ".[test]"\n'
        f"  {python} -m pytest\n"
        f"  {python} -m rumpus play {names['id']}\n\n"
        "For long runs, install it without -e, which compiles the rules."
    )


def _names(given: str) -> dict[str, str]:
    """The game's id, title, class and package, from a name such as `Mango Market`."""
    words = re.findall(r"[^\W_]+(?:['’][^\W_]+)?", unicodedata.normalize("NFC", given))
    plain = [
        re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", word.casefold())) for word in words
    ]
    if not plain or not all(plain) or len(given) > 60:
        raise SetupError(
            f"{given!r:.80} cannot name a game. Use up to 60 Latin letters, digits and hyphens, "
            "such as mango-market."
        )
    camel = "".join(word.capitalize() for word in plain)
    return {
        "id": "-".join(plain),
        "title": " ".join(word[0].upper() + word[1:] for word in words),
        "name": camel if _is_free(camel) else f"My{camel}",
        "package": "_".join(["rumpus", *plain]),
    }


def _is_free(name: str) -> bool:
    """Whether a class of this name would be legal Python and hide nothing that the game uses."""
    import builtins

    from rumpus import contract

    return name.isidentifier() and name not in {*dir(builtins), *contract.__all__, "BankAtTwenty"}
