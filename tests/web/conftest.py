import pytest

from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops its server, or damages its data."""
    with Server(tmp_path) as running:
        yield running
