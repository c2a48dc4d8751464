"""The search bot finds known answers, and no bot peeks."""

import pytest

import rumpus
from rumpus.bots.advice import hint
from rumpus.bots.names import make_policy
from rumpus.bots.review import review
from rumpus.contract import SeededDice
from rumpus.engine.registry import get_game
from tests.fixtures.puzzles import Gamble, Kingmaker, Nim, Shells, game_of


def choice(name, match, state, seed):
    policy = make_policy(name, match.game, match.setup, match.rules)
    seat = state.turn()
    return policy.choose(state, seat, state.moves(seat), SeededDice(seed)).text


@pytest.mark.parametrize(
    ("puzzle", "best"), [(Nim, "3"), (Gamble, "high"), (Shells, "coin"), (Kingmaker, "partner")]
)
def test_search_finds_the_best_move(puzzle, best):
    match = rumpus.new_match(game_of(puzzle))
    assert {choice("search", match, match.state, seed) for seed in range(5)} == {best}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "games"), [("snatch", 2), ("monkey-love", 60)])
def test_every_bot_picks_the_same_move_whatever_is_hidden_in_every_phase(game, games):
    found, checked = get_game(game), {}
    bots = ["random", "search:12"] + ["casual", "heuristic"] * (game != "snatch")
    for seed in range(games):
        match = rumpus.new_match(game, seed=seed)
        while (seat := match.turn) is not None:
            view = match.view(None)
            phase = (view.get("phase"), view.get("step", bool(match.window)))
            checked[phase] = checked.get(phase, 0) + 1
            if checked[phase] <= 8:
                twin = found.disguise(match.state, seat, SeededDice(match.steps))
                for bot in bots:
                    assert choice(bot, match, match.state, seed) == choice(bot, match, twin, seed)
            match.play(seat, choice(bots[-1], match, match.state, match.steps))
    lab = {
        ("lab", step) for step in ("peels", "play", "cancel", "pick", "feed", "discard", "outside")
    }
    wanted = (
        {(None, True), (None, False)}
        if game == "snatch"
        else {*lab, ("trees", "pick"), ("restart", "jail")}
    )
    assert wanted <= set(checked)


@pytest.mark.parametrize(
    ("game", "options"), [("pirate-party", {}), ("monkey-guns", {"preset": "skirmish"})]
)
def test_a_search_with_a_budget_in_iterations_repeats(game, options):
    match = rumpus.new_match(game, seed=1, options=options)
    for step in range(8):
        move = choice("search:8", match, match.state, step)
        assert move == choice("search:8", match, match.state.clone(), step)
        match.play(match.turn, move)


def test_a_hint_from_a_single_game_is_not_called_reliable():
    advice = hint(rumpus.new_match(game_of(Gamble)), 0, seconds=1e-9)
    assert (advice["reliable"], advice["next_best"], advice["clear_lead"]) == (False, None, False)


@pytest.mark.parametrize("exact", [True, False])
def test_a_hint_gives_the_best_move_with_its_chance(exact):
    game = game_of(Gamble)
    game.has_secrets = not exact
    advice = hint(rumpus.new_match(game), 0, seconds=30)
    assert advice["exact"] is exact
    assert (advice["move"], advice["chance"]) == ("high", pytest.approx(4 / 6, abs=0.05))
    assert (advice["reliable"], advice["clear_lead"]) == (True, True)
    assert advice["next_best"] == pytest.approx(3 / 6, abs=0.1)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(rumpus.MoveError, match="not waiting on you"):
        hint(rumpus.new_match("pirate-party", seed=1), 1)


@pytest.mark.parametrize(
    ("puzzle", "moves", "cause"),
    [(Gamble, ["even"], "luck"), (Kingmaker, ["partner", "share"], "choice")],
)
def test_a_review_tells_luck_from_choice(puzzle, moves, cause, monkeypatch):
    game = game_of(puzzle)
    monkeypatch.setattr("rumpus.engine.match.get_game", lambda _: game)
    match = rumpus.new_match(game, seed=1)
    for move in moves:
        match.play(match.turn, move)
    found = review(match.record(), seconds=2)
    assert found["points"][0]["chances"][0] == pytest.approx(0.5, abs=0.2)
    assert (found["swings"][-1]["step"], found["swings"][-1]["cause"]) == (len(moves), cause)
    mover = match.record()["moves"][-1]["seat"]
    assert found["swings"][-1]["mover"] == {"seat": mover, "name": match.names[mover]}
