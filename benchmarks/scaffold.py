"""Random playouts of the game that `rumpus new` writes, built pure and compiled from one source.

Usage: python benchmarks/scaffold.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playouts import ROUNDS, verdict

import rumpus
from rumpus.engine.compiled import ENGINE_IS_COMPILED

TARGET = 4
TIMING = "import playouts; print(playouts.playouts('pig')[0])"


def python(folder: Path, *arguments: str, **variables: str) -> str:
    command, environment = [sys.executable, *arguments], os.environ | variables
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def rate(site: Path) -> float:
    paths = [site, Path(rumpus.__file__).parent.parent, Path(__file__).resolve().parent]
    return float(python(site, "-c", TIMING, PYTHONPATH=os.pathsep.join(map(str, paths))))


def main() -> None:
    print("Rumpus:", "compiled" if ENGINE_IS_COMPILED else "pure Python")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        python(folder, "-m", "rumpus", "new", "pig")
        install = ["-m", "pip", "install", "-q", "--no-build-isolation", "./pig", "--target"]
        python(folder, *install, "pure", RUMPUS_PURE="1")
        python(folder, *install, "compiled", RUMPUS_PURE="0")
        rounds = [(rate(folder / "pure"), rate(folder / "compiled")) for _ in range(ROUNDS)]
    pure, compiled = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(fast / slow for slow, fast in rounds)
    print(f"Decisions a second, the median of {ROUNDS} rounds that each time both.")
    print(f"{'pure':10}{pure:12,.0f}\n{'compiled':10}{compiled:12,.0f}")
    print(f"Ratio {ratio:.2f}. Target: at least {TARGET}: {verdict(ratio >= TARGET)}")


if __name__ == "__main__":
    main()
