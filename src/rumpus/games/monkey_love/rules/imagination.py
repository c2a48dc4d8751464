# rumpus: compiled
"""Dealing afresh everything that one viewer cannot know."""

from rumpus.engine.dice import Dice
from rumpus.games.monkey_love.rules.cards import BANANA, PooCard
from rumpus.games.monkey_love.rules.player import EVERYBODY, SPECTATOR, Glimpse, Player
from rumpus.games.monkey_love.rules.position import LovePosition


def keep_what_is_seen(player: Player, viewer: int) -> list[PooCard]:
    """Forget what others alone know of a hand. Gives the cards that the viewer has seen go in."""
    public = player.known_to(SPECTATOR)
    known = public.copy() if player.seat == viewer else player.known_to(viewer)
    glimpses = []
    for card in known:
        glimpses.append(Glimpse(card, EVERYBODY if card in public else 1 << viewer))
        if card in public:  # of two copies, only one may be
            public.remove(card)
    player.glimpses = glimpses
    return known


def deal_afresh(position: LovePosition, viewer: int, dice: Dice) -> None:
    """Counting the unknown cards by title sorts them, so their true order leaves no trace."""
    titles = position.settings.titles
    unknown = [0] * len(titles)
    for card in position.deck:
        unknown[card.index] += 1
    wanted = [len(player.hand) for player in position.players]
    for player in position.players:
        player.destiny = None
        known = keep_what_is_seen(player, viewer)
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
