"""Runs the `rumpus` command in a process of its own."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"


def command(line):
    return [sys.executable, "-m", "rumpus", *shlex.split(line)]


def run(line, typed="", cwd=None, **environment):
    settings = {"capture_output": True, "text": True, "env": {**os.environ, **environment}}
    return subprocess.run(command(line), input=typed, cwd=cwd, check=False, **settings)


def result(line, **settings):
    done = run(f"{line} --json", **settings)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
