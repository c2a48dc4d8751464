from tests.games.pirate_party.kit import NAMES, position, together


def test_each_pirate_may_move_one_hex():
    game = position(together("B2"))
    assert {move.split()[-1] for move in game.moves} == {"stay", "B1", "B3"}
    game.play("move captain B3")
    assert not any("captain" in move for move in game.moves)
    assert game.pirate("captain")["hex"] == "B3"


def test_pirates_of_one_owner_move_together_in_one_move():
    game = position(together("B2"), players=3)
    game.play("move all B2 B3")
    assert [game.pirate(name)["hex"] for name in NAMES] == ["B3", "B2", "B3", "B2"]
    assert game.turn == 2


def test_all_pirates_move_before_any_fight():
    game = position(together("B2"), {"B3": 1}, abilities=False)
    game.play("move captain B3", "move surgeon B3")
    assert "fight" not in game.told
    game.play("stay", dice=[4, 4, 1])
    assert "Captain 4, Surgeon 4 against ninja 1" in game.told


def test_the_party_chooses_the_order_of_fights():
    game = position(together("B2"), {"B1": 1, "B3": 1}, abilities=False)
    game.play("move captain B1", "move surgeon B3", "stay")
    assert game.moves == ["fight B1", "fight B3"]
    game.play("fight B3", dice=[1, 6, 4, 1])
    assert game.alive() == ["captain", "survivor", "cutthroat"]
    assert (game.hex("B1")["ninjas"], game.hex("B3")["ninjas"]) == (0, 1)


def test_the_hex_master_moves_one_ninja_of_this_island_one_hex_and_never_a_boss():
    game = position(together("B1"), {"B4": 2, "C3": 1}, first="hex-master")
    assert game.moves == ["wait", "sneak B4 B3", "sneak B4 B5"]
    game.play("sneak B4 B3")
    assert (game.hex("B3")["ninjas"], game.hex("B4")["ninjas"], game.turn) == (1, 1, 1)


def test_the_hex_master_may_pass():
    game = position(together("B1"), {"B4": 1}, first="hex-master")
    game.play("wait")
    assert (game.hex("B4")["ninjas"], game.turn) == (1, 1)


def test_a_ninja_cannot_join_a_boss_who_has_all_the_guards_allowed():
    game = position(together("B1"), {"B5": 1, "B6": 2}, first="hex-master", guards=2)
    assert game.moves == ["wait", "sneak B5 B4", "sneak B6 B5"]


def test_a_ninja_who_walks_into_pirates_starts_a_fight():
    game = position({"surgeon": "B1"}, {"B2": 1}, first="hex-master", abilities=False)
    game.play("sneak B2 B1", dice=[3, 2])
    assert game.hex("B1")["ninjas"] == 0


def test_the_pirates_lose_after_ten_rounds_without_a_fight():
    game = position(together("B1"))
    for left in range(10, 0, -1):
        assert game.view["patience"] == left
        game.play("stay")
    assert (game.match.outcome.winners, game.match.outcome.reason) == ([0], "cap")


def test_a_fight_starts_the_count_again():
    game = position(together("B1"), {"B2": 1}, patience=2)
    game.play("stay", "wait")
    assert game.view["patience"] == 1
    game.play("move all B1 B2", dice=[4, 4, 4, 4, 1])
    assert game.view["patience"] == 2
    game.play("stay")
    assert game.match.outcome is None
