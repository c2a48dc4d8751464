import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import rumpus
from rumpus.adapters.pettingzoo import env
from rumpus.engine.registry import get_game

GAMES = {"pirate-party": {}, "monkey-love": {}, "monkey-guns": {"preset": "skirmish"}}

# PettingZoo warns of any observation with a mask, unless the game is one of its own.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)
each_game = pytest.mark.parametrize("game_id", GAMES)


def play(table, seed):
    """Plays at random. Gives each `(agent, move)`, and each agent's reward and info at the end."""
    table.reset(seed=seed)
    chooser = np.random.default_rng(seed)
    moves, ends = [], {}
    for agent in table.agent_iter():
        seen, reward, over, _, info = table.last()
        if over:
            ends[agent] = (reward, info)
            table.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        assert (legal, reward) == (sorted(info["moves"]), 0)
        assert len(legal) > 1
        action = chooser.choice(legal)
        moves.append((agent, info["moves"][action]))
        table.step(action)
    return moves, ends


@each_game
def test_pettingzoos_own_api_test(game_id):
    api_test(env(game_id, options=GAMES[game_id]), num_cycles=60)


@pytest.mark.parametrize("board", ["hexes", "inches"])
def test_the_wargame_passes_it_on_its_other_boards(board):
    options = {"preset": "skirmish", "width": 24, "length": 36, "board": board}
    api_test(env("monkey-guns", options=options), num_cycles=20)


@each_game
def test_pettingzoos_own_seed_test(game_id):
    seed_test(lambda: env(game_id, options=GAMES[game_id]), num_cycles=60)


@each_game
def test_a_game_is_the_one_that_a_match_plays_with_that_seed(game_id):
    moves, ends = play(env(game_id, options=GAMES[game_id]), seed=4)
    match = rumpus.new_match(game_id, seed=4, options=GAMES[game_id])
    while (seat := match.turn) is not None:
        legal = match.moves(seat)
        agent, move = moves.pop(0) if len(legal) > 1 else (f"player_{seat}", legal[0])
        assert agent == f"player_{seat}"
        match.play(seat, move)
    shares = match.outcome.shares(get_game(game_id).sides(match.players))
    assert [ends[f"player_{seat}"][0] for seat in range(match.players)] == [
        2 * share - 1 for share in shares
    ]
    assert ends["player_0"][1]["reason"] == match.outcome.reason


def test_a_team_shares_its_reward():
    _, ends = play(env("pirate-party", players=3), seed=1)
    master, *pirates = (ends[f"player_{seat}"][0] for seat in range(3))
    assert abs(master) == 1
    assert pirates == [-master, -master]


def test_bots_fill_seats_and_repeat_with_the_seed():
    table = env("monkey-love", players=3, bots={0: "heuristic", 2: "random"})
    assert table.possible_agents == ["player_1"]
    assert play(table, seed=1) == play(table, seed=1) != play(table, seed=2)
    api_test(table, num_cycles=20)


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    table = env("pirate-party")
    table.reset(seed=1)
    before = table.last()[0]
    for action in (int(np.argmin(before["action_mask"])), -1, None, "pass", 1.5):
        with pytest.raises(rumpus.IllegalMoveError, match="Its mask is"):
            table.step(action)
    assert np.array_equal(table.last()[0]["observation"], before["observation"])


def test_calls_out_of_order_get_pettingzoos_own_errors():
    table = env("pirate-party")
    for name in ("agents", "agent_selection", "rewards", "infos"):
        with pytest.raises(AttributeError, match=f"{name} cannot be accessed before reset"):
            getattr(table, name)
    with pytest.raises(AttributeError, match="before reset"):
        table.last()
    with pytest.raises(AssertionError, match="before step"):
        table.step(0)
    table.reset(seed=1)
    with pytest.raises(AssertionError, match="need to call step"):
        list(table.agent_iter(2))
    assert str(table) == table.unwrapped.metadata["name"]


@each_game
def test_an_observation_is_the_callers_to_keep_and_to_change(game_id):
    table = env(game_id, options=GAMES[game_id])
    table.reset(seed=1)
    first = table.last()[0]
    kept = copy.deepcopy(first)
    for name, numbers in first.items():
        numbers[:] = 1
        assert np.array_equal(table.last()[0][name], kept[name])


def test_the_wargame_shows_each_new_map():
    used, fresh = (env("monkey-guns", options=GAMES["monkey-guns"]) for _ in range(2))
    used.reset(seed=1)
    before = used.last()[0]["observation"]
    for table in (used, fresh):
        table.reset(seed=2)
    assert np.array_equal(used.last()[0]["observation"], fresh.last()[0]["observation"])
    assert not np.array_equal(used.last()[0]["observation"], before)


@each_game
def test_text_shows_what_a_spectator_sees(game_id, capsys):
    match = rumpus.new_match(game_id, seed=3, options=GAMES[game_id])
    while len(legal := match.moves(match.turn)) == 1:
        match.play(match.turn, legal[0])
    table = env(game_id, options=GAMES[game_id], render_mode="ansi")
    table.reset(seed=3)
    view = match.view(None)
    events = [event["text"] for event in match.log(None)]
    assert view["summary"]
    assert table.render() == "\n".join([*events, *view["summary"], view["prompt"]])
    env(game_id, options=GAMES[game_id], render_mode="human").reset(seed=3)
    assert capsys.readouterr().out.strip() == table.render().strip()


@pytest.mark.parametrize(
    ("game_id", "arguments", "cause"),
    [
        ("snatch", {}, "has no encoding"),
        ("pirate-party", {"players": 2, "bots": {0: "random", 1: "random"}}, "must leave"),
        ("pirate-party", {"players": 2, "bots": {2: "random"}}, "seats 0 to 1"),
        ("pirate-party", {"render_mode": "rgb_array"}, "render_mode is"),
    ],
)
def test_a_faulty_set_up_is_refused(game_id, arguments, cause):
    with pytest.raises(rumpus.SetupError, match=cause):
        env(game_id, **arguments)


@each_game
@pytest.mark.parametrize("copier", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("bot", ["casual", "search:2"])
def test_a_copy_of_an_environment_goes_on_as_the_original_does(game_id, copier, bot):
    def go_on(table, steps):
        seen = []
        for _ in table.agent_iter(steps):
            observed, reward, over, _, info = table.last()
            seen.append((observed["observation"].tolist(), reward, info))
            table.step(None if over else max(info["moves"]))
        return seen

    table = env(game_id, options=GAMES[game_id], bots={0: bot}, render_mode="ansi")
    table.reset(seed=2)
    go_on(table, 2)
    twin = copier(table)
    assert go_on(twin, 4) == go_on(table, 4) != []
