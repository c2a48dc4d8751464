"""What must hold after every move."""

from collections import Counter

from rumpus.games.monkey_love.rules.cards import BANANA, PooCard
from rumpus.games.monkey_love.rules.player import DAZED, GONE, IN_JAIL, SPECTATOR
from rumpus.games.monkey_love.rules.position import FLINGING_POO, LovePosition


def check_invariants(position: LovePosition) -> None:
    about = [*position.deck, *position.discards]
    about += [played.card for played in position.chain if not played.lasts]
    acting = [played.seat for played in position.chain if played.lasts]
    for player in position.players:
        about += player.hand + player.monkeys + player.lasting
        assert len(set(player.lasting)) == len(player.lasting)
        assert player.bananas >= 0
        assert player.feed == sum(monkey.feed for monkey in player.monkeys)
        in_own_turn = position.in_turn and player.seat == position.active
        assert player.state != DAZED or in_own_turn or player.seat in acting
        assert player.place != GONE or not (player.hand or player.monkeys or player.lasting)
        assert player.place != IN_JAIL or position.phase != FLINGING_POO or not player.monkeys
        for viewer in range(SPECTATOR + 1 if player.glimpses else 0):
            assert Counter(player.known_to(viewer)) <= Counter(player.hand), "a glimpse is false"
    assert _cards(about) == _cards(position.settings.deck), "a card was lost or made"
    assert position.cards_in_deck == len(_cards(position.deck))


def _cards(pile: list[PooCard]) -> list[int]:
    return sorted([card.index for card in pile if card.kind != BANANA])
