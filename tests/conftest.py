"""Installs the test game Snatch, here and in any process that tests start, and serves tables."""

import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.serving import SEED, Server

ROOT = Path(__file__).parent.parent
PLUGINS = ROOT / "tests" / "fixtures" / "plugins"

sys.path.append(str(PLUGINS))
INHERITED = os.environ.get("PYTHONPATH", "").split(os.pathsep)  # the compiled build, if any
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [*INHERITED, str(ROOT), str(PLUGINS)]))
os.environ["RUMPUS_CACHE"] = "off"  # no test may read or write the user's own

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """Its dice are the same whichever test used it last."""
    shared_server.reseed(SEED)
    return shared_server


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops its server, or damages its data."""
    with Server(tmp_path) as running:
        yield running
