"""Remarks on what one play of a card does, which a win rate can hide.

Where everyone turns on the leader, a card can decide a game and still do little for its owner.
"""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from rumpus.lab.figures import words
from rumpus.lab.figures.item_effects import Effect
from rumpus.lab.figures.uses import Uses
from rumpus.lab.findings.remarks import Remark

DECISIVE = 2 / 3  # of a winning score
UNUSUAL = 2  # times the median swing of a card's peers
FEWEST_PLAYS = 10
SECTION = "causes"


def finding(effect: Effect, effects: Sequence[Effect]) -> Remark | None:
    """What is wrong with how an item is played, if anything."""
    name, uses = effect.trial.item, effect.evidence.uses
    if uses is None:
        return None
    if uses.is_blind_spot:
        detail = (
            f"They could have used it in {words.count(uses.usable, 'game')}, and did in "
            f"{f'{uses.used:,}' if uses.used else 'none'}. That is a blind spot and no verdict: "
            "it may be useless, or good in a way that they cannot see. Try the search bot, or "
            "play it yourself."
        )
        return Remark("watch", f"Bots hold {name} and do not use it.", detail, SECTION)
    if uses.is_unplayable:
        detail = (
            f"A bot held it in {words.count(uses.held, 'game')}, and the rules let it be played in "
            f"{f'only {uses.usable:,}' if uses.usable else 'none'}, so it just took up a place in "
            "the hand. See what it needs."
        )
        ever = "hardly ever" if uses.usable else "never"
        return Remark("watch", f"{name} could {ever} be played.", detail, SECTION)
    if part := _decisive_part(effect, uses, effects):
        headline = f"One play of {name} can decide the game."
        return Remark("problem", headline, how_played(effect), SECTION, part)
    return None


def beside(verdict: Remark, effect: Effect, effects: Sequence[Effect]) -> Remark:
    """A verdict on an item's win rate, with what its plays showed."""
    found = finding(effect, effects)
    if found is None or found.level == verdict.level == "problem":
        return replace(verdict, detail=f"{verdict.detail} {how_played(effect)}".strip())
    if found.level == "problem":
        return replace(found, detail=f"{found.detail} {verdict.detail}")
    return found


def how_played(effect: Effect) -> str:
    uses = effect.evidence.uses
    if uses is None or not uses.used:
        return ""
    first, last = uses.round(25), uses.round(75)
    when = f"round {first}" if first == last else f"rounds {first} to {last}"
    parts = [
        f"Bots that got it played it in {uses.used / uses.held:.0%} of games, often in {when}."
    ]
    if uses.used >= FEWEST_PLAYS and (swing := uses.swing()) and round(swing.value, 1):
        parts.insert(
            0,
            f"One play moves its player's lead by {swing.value:.1f} on average, and by up to "
            f"{uses.biggest_swing}, where a winning score is about {uses.winning_score:.1f}.",
        )
    added = uses.added_rounds(effect.family or 1)
    if added.beyond(0):
        change = "longer" if added.value > 0 else "shorter"
        parts.append(f"Their games were {abs(added.value):.1f} rounds {change}.")
    return " ".join(parts)


def _decisive_part(effect: Effect, uses: Uses, effects: Sequence[Effect]) -> float:
    """The least part of a winning score that one play moves, if that is out of the ordinary."""
    swing = uses.swing(len(effects)) if uses.used >= FEWEST_PLAYS else None
    if swing is None or uses.winning_score <= 0:
        return 0.0
    peers = [
        theirs.value
        for other in effects
        if other is not effect and other.trial.group == effect.trial.group
        if (used := other.evidence.uses) and (theirs := used.swing())
    ]
    bar = max(DECISIVE * uses.winning_score, UNUSUAL * median(peers or [0]))
    return swing.low / uses.winning_score if swing.low > bar else 0.0
