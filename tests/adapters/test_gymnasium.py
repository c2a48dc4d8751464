import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import rumpus
from rumpus.adapters import pettingzoo
from rumpus.adapters.gymnasium import env
from tests.adapters.kit import EncodedCoop, EncodedKuhn, EncodedNoughts

GAMES = {"pirate-party": {}, "monkey-love": {}, "monkey-guns": {"preset": "skirmish"}}
each_game = pytest.mark.parametrize("game_id", GAMES)


def play(table, seed=None):
    """Takes the first legal action to the end. Gives the observations, the reward and the info."""
    seen, over = [table.reset(seed=seed)[0]], False
    while not over:
        legal = np.flatnonzero(table.action_masks()).tolist()
        assert legal == np.flatnonzero(seen[-1]["action_mask"]).tolist() == sorted(table.moves())
        observed, reward, over, cut_short, info = table.step(legal[0])
        assert (over or reward == 0, cut_short, info["illegal"]) == (True, False, False)
        seen.append(observed)
    assert not table.action_masks().any()
    return seen, reward, info


@each_game
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_checker_has_not_even_a_warning(game_id):
    check_env(env(game_id, options=GAMES[game_id], bots="random"))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", [EncodedNoughts(), EncodedKuhn(), EncodedCoop()])
def test_so_does_an_outside_game(game):
    check_env(env(game))


@pytest.mark.filterwarnings("error")
def test_a_game_is_made_by_its_id():
    made = gymnasium.make("rumpus/pirate-party", players=3, seat=2, render_mode="ansi")
    direct = env("pirate-party", 3, seat=2, render_mode="ansi")
    assert data_equivalence(made.reset(seed=1), direct.reset(seed=1), exact=True)
    assert made.render() == direct.render() != ""
    assert made.get_wrapper_attr("action_masks")().dtype == bool


@pytest.mark.parametrize(
    ("bots", "named"),
    [
        (None, {0: "heuristic", 2: "heuristic"}),
        ("random", {0: "random", 2: "random"}),
        ({2: "casual"}, {0: "heuristic", 2: "casual"}),
    ],
)
def test_it_is_the_game_that_pettingzoo_plays_with_that_seed(bots, named):
    seen, reward, info = play(env("pirate-party", 3, seat=1, bots=bots), seed=5)
    table = pettingzoo.env("pirate-party", 3, bots=named)
    table.reset(seed=5)
    for observed in seen[:-1]:
        assert data_equivalence(table.last()[0], observed, exact=True)
        table.step(np.argmax(observed["action_mask"]))
    del info["illegal"]
    assert table.last()[1:] == (reward, True, False, info)


@pytest.mark.parametrize(
    ("mode", "more"), [("sync", {}), ("async", {"context": "spawn"})], ids=["sync", "async"]
)
def test_a_vector_plays_what_each_would_alone_and_starts_again(mode, more):
    ends = [play(env("pirate-party"), seed)[1:] for seed in (7, 8)]
    tables = gymnasium.make_vec("rumpus/pirate-party", 2, mode, vector_kwargs=more)
    try:
        seen, results = tables.reset(seed=7)[0], [[], []]
        while min(map(len, results)) < 2:
            assert np.array_equal(tables.call("action_masks"), seen["action_mask"])
            seen, rewards, over, _, infos = tables.step(seen["action_mask"].argmax(axis=1))
            for at in np.flatnonzero(over):
                info = {key: infos[key][at] for key in ("reason", "score", "illegal")}
                results[at].append((rewards[at], info))
    finally:
        tables.close()
    assert [games[0] for games in results] == ends


def test_a_masked_action_becomes_any_legal_one_and_is_flagged():
    table, scores = env(EncodedKuhn()), set()
    for seed in range(30):
        table.reset(seed=seed)
        _, _, over, _, info = table.step(3)  # a call, with no bet to call
        assert info["illegal"]
        scores.add(abs(info["score"]) if over else None)
    assert scores == {None, 1, 2}  # only a check leaves a choice, and only a bet can cost 2 at once


@pytest.mark.parametrize(
    ("illegal", "action"),
    [("raise", 3), *(("random", action) for action in (-1, 4, 10**30, None, "bet", 1.5))],
)
def test_a_refused_action_changes_nothing(illegal, action):
    table = env(EncodedKuhn(), illegal=illegal)
    table.reset(seed=1)
    with pytest.raises(rumpus.IllegalMoveError, match=r"Its mask is \[0, 1\]"):
        table.step(action)
    assert table.moves() == {0: "check", 1: "bet"}


def test_games_that_end_before_the_agents_first_choice_are_skipped_and_counted():
    table = env(EncodedCoop(), seat=1)
    table.reset(seed=1)
    skipped = sum(table.reset()[1]["skipped"] for _ in range(1400))
    # The first seat drowns the party in (0 + 1/2 + 1/6) / 3 = 2/9 of games: 2 for each 7 played.
    assert skipped == pytest.approx(400, abs=80)


def test_a_seat_that_never_has_a_choice_is_an_error():
    class Bystander(EncodedNoughts):
        max_players = 3

    with pytest.raises(rumpus.SetupError, match="Seat 2 had no choice to make in 1,000 games"):
        env(Bystander(), 3, seat=2).reset(seed=1)


def test_a_step_needs_a_game_in_progress():
    table = env(EncodedNoughts(), render_mode="ansi")
    for too_early in (table.render, lambda: table.step(0)):
        with pytest.raises(ResetNeeded):
            too_early()
    play(table, seed=1)
    with pytest.raises(ResetNeeded):
        table.step(0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seat": 2}, "from 0 to 1, not 2"),
        ({"seat": "0"}, "from 0 to 1, not '0'"),
        ({"bots": {0: "random"}}, r"only \[1\]"),
        ({"bots": ["random"]}, "a dict of names by seat"),
        ({"bots": "randon"}, "no bot 'randon'"),
        ({"illegal": "ignore"}, "'random' or 'raise'"),
        ({"render_mode": "rgb_array"}, "render_mode is"),
    ],
)
def test_a_faulty_set_up_is_refused(arguments, cause):
    with pytest.raises(rumpus.SetupError, match=cause):
        env("pirate-party", 2, **arguments)


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_goes_on_as_the_original_does(copier):
    table = env("pirate-party")
    table.reset(seed=2)
    twin = copier(table)
    assert data_equivalence(play(twin), play(table), exact=True)
