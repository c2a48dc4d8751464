"""What an agent observes of the cards that last, turn, or show a hand."""

from rumpus.games.monkey_love.bot.encoding import LoveEncoding
from tests.games.monkey_love.kit import GAME, pink, position, red


def observed(game, seat):
    encoding = LoveEncoding(game.position.settings)
    numbers = encoding.observe(game.state, seat)
    assert len(numbers) == encoding.size
    return numbers


def test_a_deck_without_them_has_the_spaces_of_the_first_release():
    encoding = GAME.encoding(GAME.setup(4, content=GAME.as_of(1).content()))
    assert (encoding.size, encoding.actions) == (430, 252)


def test_only_whoever_looked_observes_a_hand():
    games = []
    for held in ("m1", "m2"):
        games.append(position(hands=["it", held], cards=[red("it", "rival", "look at hand")]))
        games[-1].play(0, "play it 1")
    one, other = games
    assert observed(one, 0) != observed(other, 0)
    assert observed(one, 2) == observed(other, 2)


def test_everyone_observes_which_card_stays_in_play():
    cards = [red(name, "you", "gain 2 bananas", when="each turn") for name in ("a", "b")]
    one, other = (position(hands=["a b"], cards=cards) for _ in range(2))
    one.play(0, "play a")
    other.play(0, "play b")
    assert observed(one, 1) != observed(other, 1)


def test_a_card_in_play_is_observed_by_an_encoding_that_has_its_own_copy_of_the_deck():
    cards = [red("a", "you", "gain 2 bananas", when="each turn")]
    game, other = (position(hands=["a"], cards=cards) for _ in range(2))
    game.play(0, "play a")
    assert LoveEncoding(other.position.settings).observe(game.state, 1) == observed(game, 1)


def test_each_rival_that_a_card_may_be_turned_on_is_an_action_of_its_own():
    cards = [red("it", "rival", "lose 1 banana"), {**pink("duck", "it"), "turns": "aside"}]
    game = position(players=4, hands=["it", "duck"], bananas=[0, 1], cards=cards)
    game.play(0, "play it 1")
    encoding = LoveEncoding(game.position.settings)
    assert len({encoding.action(game.state, 1, move) for move in game.state.moves(1)}) == 1 + 3
