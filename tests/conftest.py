"""Installs the test game Snatch, for the tests and for any process that they start."""

import os
import sys
from pathlib import Path

from hypothesis import settings

ROOT = Path(__file__).parent.parent
PLUGINS = ROOT / "tests" / "fixtures" / "plugins"

sys.path.append(str(PLUGINS))
INHERITED = os.environ.get("PYTHONPATH", "").split(os.pathsep)  # the compiled build, if any
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [*INHERITED, str(ROOT), str(PLUGINS)]))

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
