"""Makes and installs a game as a newcomer would, in processes of its own."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import rumpus

ROOT = Path(__file__).parent.parent.parent


class Workshop:
    """A folder to work in, whose commands see this Rumpus and the games installed there."""

    def __init__(self, folder):
        self.folder = folder
        self.site = folder / "site"
        self.environment = dict(os.environ)
        self.see(Path(rumpus.__file__).parent.parent)

    def see(self, build):
        """Use the Rumpus in this folder from now on."""
        self.environment["PYTHONPATH"] = f"{build}{os.pathsep}{self.site}"

    def python(self, *arguments):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def rumpus(self, command):
        return self.python("-m", "rumpus", *shlex.split(command))

    def sim(self, flags):
        return json.loads(self.rumpus(f"sim {flags} --seed 1 --workers 1 --json"))

    def install(self, name, *more, pure=True):
        self.environment["RUMPUS_PURE"] = str(int(pure))
        flags = ["--no-deps", "--no-build-isolation", "--no-index", "--target", self.site, *more]
        self.python("-m", "pip", "install", "--disable-pip-version-check", *flags, f"./{name}")

    def test(self, name):
        return self.python("-m", "pytest", "-q", name)


def code_blocks(page, language=r"\w+"):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
