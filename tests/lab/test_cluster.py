"""A price, a build and a search for pairs come out the same on a cluster as in a pool."""

import pytest
from distributed import LocalCluster

import rumpus
from rumpus.engine.registry import get_game

SKIRMISH = {"preset": "skirmish"}


def price(**how):
    return rumpus.price("monkey-guns", "Rocket launcher", games=40, options=SKIRMISH, **how)


def build(**how):
    return rumpus.build("monkey-guns", games=100, options=SKIRMISH, loadouts=[None], **how)


def pairs(**how):
    """A deck of few different cards, though enough for their pairs to need screening."""
    ours = get_game("monkey-love").content()
    alarm = next(row for row in ours["actions"] if row["colour"] == "alarm")
    actions = [alarm, *({**row, "copies": 20} for row in ours["actions"][:2])]
    deck = {"actions": actions, "monkeys": ours["monkeys"][:5]}
    return rumpus.simulate("monkey-love", 10, content=deck, trial_games=0, pairs=True, **how)


@pytest.fixture(scope="module")
def scheduler():
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        yield cluster.scheduler_address


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ask", "evidence"), [(price, "edges"), (build, "against"), (pairs, "pairs")]
)
def test_a_cluster_gives_the_answer_that_a_pool_gives(scheduler, ask, evidence, monkeypatch):
    monkeypatch.setattr("rumpus.lab.figures.pairs.FEWEST_GAMES", 10)
    pool, cluster = (
        ask(seed=1, **how) | {"seconds": 0} for how in ({"workers": 2}, {"scheduler": scheduler})
    )
    assert pool[evidence]
    assert cluster == pool
