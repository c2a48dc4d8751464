"""Narrows thousands of pairs of cards down to a few that are worth playing again.

A seat is given a whole hand of cards at once, so one game tries several pairs. What each card does
by itself is fitted to all the hands, and what a hand does beyond that is credited to its pairs. The
most promising pairs go on to another heat, in other company and with more games. Nothing here is
a finding: the best of many noisy figures flatters itself.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import ceil, sqrt
from random import Random

HAND = 4
CROWDED = 5  # pairs for each card, below which whole hands cannot tell cards and pairs apart
KEPT = 4  # one pair in so many goes on to the next heat
GROWTH = 1.8  # of a hand's games, from heat to heat
FINALISTS = 4

Couple = tuple[str, str]
Hand = tuple[str, ...]
Play = Callable[[Sequence[Hand], int, int], Sequence[tuple[float, int]]]
"""Plays hands so many games each, in a numbered heat. It gives each one's effect and its games."""


def screen(couples: Sequence[Couple], games: int, play: Play, seed: str) -> list[Couple]:
    """The finalists, best first. Each hand of the first heat gets `games`."""
    left, lots = list(couples), Random(seed)
    surplus, weight = dict.fromkeys(left, 0.0), dict.fromkeys(left, 0.0)
    for heat, (kept, each) in enumerate(_heats(len(left), games)):
        hands = deal(left, lots)
        for hand, more, sure in _surpluses(hands, play(hands, each, heat)):
            for a, b in combinations(hand, 2):
                if (couple := (a, b) if (a, b) in surplus else (b, a)) in surplus:
                    surplus[couple] += more
                    weight[couple] += sure
        left.sort(key=lambda couple: -surplus[couple] / sqrt(weight[couple] + 1))
        del left[kept:]
    return left


def games_needed(couples: Sequence[Couple], games: int) -> int:
    """About how many games `screen` will ask for."""
    total, left, cards = 0, len(couples), len(_cards(couples))
    for kept, each in _heats(left, games):
        crowded = left >= CROWDED * cards
        total += each * (left // HAND if crowded else left + min(cards, 2 * left))
        left = kept
    return total


def _heats(couples: int, games: int) -> Iterator[tuple[int, int]]:
    """How many pairs each heat keeps, and the games that it gives a hand."""
    while couples > FINALISTS:
        couples = max(couples // KEPT, FINALISTS)
        yield couples, games
        games = ceil(games * GROWTH)


def deal(couples: Sequence[Couple], lots: Random) -> list[Hand]:
    """Hands that hold every pair between them, and from which each card's own part can be told."""
    cards = _cards(couples)
    if len(couples) < CROWDED * len(cards):
        return [*couples, *((card,) for card in cards)]
    unmet: dict[str, set[str]] = {card: set() for card in cards}
    for a, b in couples:
        unmet[a].add(b)
        unmet[b].add(a)
    hands: list[Hand] = []
    for a, b in lots.sample(couples, len(couples)):
        if b not in unmet[a]:
            continue
        hand = [a, b]
        while len(hand) < HAND:
            meets = Counter(other for card in hand for other in unmet[card])
            others = [card for card in cards if card not in hand]
            hand.append(max(lots.sample(others, len(others)), key=meets.__getitem__))
        for card in hand:
            unmet[card].difference_update(hand)
        hands.append(tuple(hand))
    return hands


def _cards(hands: Sequence[Hand]) -> list[str]:
    return list(dict.fromkeys(card for hand in hands for card in hand))


def _surpluses(
    hands: Sequence[Hand], results: Sequence[tuple[float, int]]
) -> Iterator[tuple[Hand, float, float]]:
    """How far each hand beats what the other hands foretell of it, times a weight, and the weight.

    For a pair and its two cards alone, that is the pair's effect less both of theirs.
    """
    import numpy as np

    cards = _cards(hands)
    effects, games = np.array(results, dtype=float).T
    holds = np.array([[card in hand for card in cards] for hand in hands]) * np.sqrt(games)[:, None]
    solve = np.linalg.pinv(holds.T @ holds, hermitian=True) @ holds.T
    scaled = effects * np.sqrt(games)
    unexplained = (scaled - holds @ (solve @ scaled)) * np.sqrt(games)
    weights = games * np.clip(1 - np.einsum("ij,ji->i", holds, solve), 0, 1)
    # Rounded, so that machines whose last digits differ still choose the same pairs.
    return zip(hands, unexplained.round(6).tolist(), weights.round(6).tolist(), strict=True)
