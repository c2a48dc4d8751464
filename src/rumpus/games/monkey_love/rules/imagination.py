# rumpus: compiled
"""Dealing afresh everything that one viewer cannot know."""

from rumpus.engine.dice import Dice
from rumpus.games.monkey_love.rules.cards import BANANA, PooCard
from rumpus.games.monkey_love.rules.player import EVERYBODY, SPECTATOR, Glimpse
from rumpus.games.monkey_love.rules.position import LovePosition


def deal_afresh(position: LovePosition, viewer: int, dice: Dice) -> None:
    """Counting the unknown cards by title sorts them, so their true order leaves no trace."""
    titles = position.settings.titles
    unknown = [0] * len(titles)
    for card in position.deck:
        unknown[card.index] += 1
    wanted = [len(player.hand) for player in position.players]
    for player in position.players:
        player.destiny = None
        public = player.known_to(SPECTATOR)
        known = public if player.seat == viewer else player.known_to(viewer)
        player.glimpses = [
            Glimpse(card, EVERYBODY if card in public else 1 << viewer) for card in known
        ]
        if player.seat != viewer:
            for card in player.hand:
                unknown[card.index] += 1
            for card in known:
                unknown[card.index] -= 1
            player.hand = known.copy()

    pile: list[PooCard] = []
    bananas: list[PooCard] = []
    for card in titles:
        for _ in range(unknown[card.index]):
            (bananas if card.kind == BANANA else pile).append(card)
    for player in position.players:
        while len(player.hand) < wanted[player.seat]:
            player.hand.append(dice.draw(pile))
    position.deck = pile + bananas
