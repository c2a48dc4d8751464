"""Every bundled game keeps the contract, at every player count and with every option."""

import pytest

from rumpus.conformance import check_play, variants
from rumpus.engine.registry import get_game

GAMES = {
    "pirate-party": (2, {}),
    "monkey-love": (2, {}),
    "monkey-guns": (1, {"preset": "skirmish", "max_rounds": 4}),
}
CASES = [
    pytest.param(game_id, players, options, games, id=f"{game_id}-{players}-{options}")
    for game_id, (games, base) in GAMES.items()
    for players, options in variants(get_game(game_id), base)
]


@pytest.mark.parametrize(("game_id", "players", "options", "games"), CASES)
def test_the_game_conforms(game_id, players, options, games):
    game = get_game(game_id)
    assert check_play(game, game.setup(players, options), games) is None
