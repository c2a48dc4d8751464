"""Checks that an event tells a viewer no more than they may know after it.

A game is played again with one card, roll or choice changed. If a viewer's events then differ,
they were told of it. If the two positions still differ, and neither the viewer's `view` nor
`imagine` can tell them apart, the game holds it secret from them. Both together are a leak,
whatever is marked `reveals`.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rumpus.conformance.echo import EchoDice
from rumpus.conformance.facts import (
    everything,
    known_to,
    seen_by,
    viewer,
    viewers,
)
from rumpus.conformance.history import MOST_STEPS_FOLLOWED, Fork, History, Step, StepError
from rumpus.conformance.likeness import alike, contents
from rumpus.engine.dice import Card, SeededDice
from rumpus.engine.game import Game
from rumpus.engine.state import State

FORKS = 40
FORKS_WITHOUT_SECRETS = 6
TRIES = 4
MOST_OTHER_MOVES = 12
MOST_GAMES_KEPT = 30
STEPS_SEARCHED = 10

Part = tuple[str, str]  # a kind of event, and its text or one key of its data
TEXT = "text"


class Suspicion(NamedTuple):
    history: History
    step: Step
    seat: int | None
    fault: StepError


class TellingCheck:
    """Looks back over the games of one set-up."""

    def __init__(self, game: Game, players: int) -> None:
        self.game = game
        self.players = players
        self.histories: list[History] = []
        self.suspicions: dict[tuple[str, Part], Suspicion] = {}  # by the move's verb
        self.found_a_private_fact = False

    def check(self, history: History, seed: str) -> None:
        if self.game.has_secrets and len(self.histories) < MOST_GAMES_KEPT:
            self.histories.append(history)
        forks, dice = history.forks(), SeededDice(seed)
        for _ in range(min(len(forks), FORKS if self.game.has_secrets else FORKS_WITHOUT_SECRETS)):
            fork = forks.pop(dice.below(len(forks)))
            self._follow(history, fork, f"{seed} {fork}")

    def conclude(self) -> None:
        for (_, part), suspicion in self.suspicions.items():
            if not self._speaks_of_something_gone(part, suspicion):
                raise suspicion.fault

    def _follow(self, history: History, fork: Fork, seed: str) -> None:
        chooser = [history.steps[fork.step].seat] if fork.piece is None else []
        unaware = [seat for seat in viewers(self.players) if seat not in chooser]
        before: Step | None = None
        for other in history.otherwise(fork, EchoDice(seed)):
            real = history.steps[other.number]
            if other.number == fork.step:
                unaware = self._check_the_fork(history, real, other, unaware, seed)
            for seat in unaware.copy():
                if real.tells_otherwise(other, seat):
                    if not self.game.has_secrets:
                        return
                    if before is None:
                        is_news = not _is_done_in_public(fork, real, other, seat)
                    else:
                        is_news = history.steps[before.number].after.view(seat) == (
                            before.after.view(seat)
                        )
                    if is_news:
                        self._check_what_is_told(history, real, other, seat, seed)
                    unaware.remove(seat)
            before = other
            if not unaware or not self.game.has_secrets:
                return

    def _check_the_fork(
        self, history: History, real: Step, other: Step, watchers: list[int | None], seed: str
    ) -> list[int | None]:
        """Gives those whose view does not show the change."""
        if _is_over(real, other):
            return watchers
        everyone = viewers(self.players)
        told = [s for s in everyone if real.tells_otherwise(other, s)]
        if told == everyone and not self.game.has_secrets:
            return []
        shown = [s for s in everyone if real.after.view(s) != other.after.view(s)]
        for seat in watchers:
            # To tell a seat alone what it has just chosen is no secret, if all can see it.
            knowers = [s for s in told if s in watchers] if seat in shown else told + shown
            if seat in told or not knowers or self.players == 1:
                continue
            self.found_a_private_fact = True
            if not self.game.has_secrets:
                fact = f"{viewer(knowers[0])} is told something that {viewer(seat)} is not"
                raise StepError(
                    history.match, real, f"{fact}, so the game must declare has_secrets"
                )
        blind = [seat for seat in watchers if seat not in told + shown]
        if real.move != other.move:  # a move of which the log says nothing is taken to be public
            blind = [seat for seat in blind if seen_by(real.events, seat)]
        if blind and self.game.has_secrets:
            self._check_imagine(
                history, real, other, blind[SeededDice(seed).below(len(blind))], seed
            )
        return [seat for seat in watchers if seat not in shown]

    def _check_imagine(
        self, history: History, real: Step, other: Step, seat: int | None, seed: str
    ) -> None:
        """This finds a secret that `imagine` and `disguise` have both overlooked."""
        ours, theirs = (step.after.imagine(seat, SeededDice(seed)) for step in (real, other))
        if alike(ours, theirs) or known_to(real.after, seat) != known_to(other.after, seat):
            return
        if everything(ours, self.players) != everything(theirs, self.players):
            raise StepError(
                history.match,
                real,
                f"imagine for {viewer(seat)} depends on what is hidden: "
                f"it keeps something of {_name(real)} that they were never shown",
            )

    def _check_what_is_told(
        self, history: History, real: Step, other: Step, seat: int | None, seed: str
    ) -> None:
        if real.after.view(seat) != other.after.view(seat):
            return
        ours, theirs = _parts(real, seat), _parts(other, seat)
        told = {part for part in [*ours, *theirs] if _words(ours[part]) != _words(theirs[part])}
        if _is_over(real, other):
            # The last words of a game may show anything, but its data no more than they do.
            if any(ours[part] != theirs[part] for part in ours if part[1] == TEXT):
                return
        elif _may_know(real.after, other.after, seat, seed):
            return
        new = sorted(part for part in told if (real.verb(), part) not in self.suspicions)
        if not new or known_to(real.after, seat) != known_to(other.after, seat):
            return
        for part in [] if self._is_same(real.after, other.after) else new:
            fault = StepError(
                history.match,
                real,
                f"in {_name(real)}, the {part[1]} of a {part[0]!r} event tells {viewer(seat)} what "
                f"stays hidden from them: {_contrast(ours[part], theirs[part])}. Keep it from "
                "them or, if the rules show it, have imagine and disguise leave it as it is",
            )
            self.suspicions[real.verb(), part] = Suspicion(history, real, seat, fault)

    def _is_same(self, one: State, other: State) -> bool:
        return alike(one, other, unordered=object) and (
            everything(one, self.players) == everything(other, self.players)
        )

    def _speaks_of_something_gone(self, part: Part, suspicion: Suspicion) -> bool:
        """A card that is shown and shuffled back hints at the rest, and is no leak.

        Such an event reads otherwise on some other way to the very same position.
        """
        seat = suspicion.seat
        similar = [
            (history, step)
            for history in self.histories
            for step in history.steps
            if step.verb() == suspicion.step.verb() and part in _parts(step, seat)
        ]
        similar.sort(key=lambda found: found[1].number)  # an early step has the most other ways
        for history, real in [(suspicion.history, suspicion.step), *similar[:STEPS_SEARCHED]]:
            words = _words(_parts(real, seat)[part])
            for other in _other_ways(history, real):
                reads_otherwise = _words(_parts(other, seat)[part]) != words
                if reads_otherwise and self._is_same(real.after, other.after):
                    return True
        return False


def _is_done_in_public(fork: Fork, real: Step, other: Step, seat: int | None) -> bool:
    """An open choice or roll may move hidden cards about, and show none: "pass hands left"."""
    if fork.piece is not None and "card" in real.chance[fork.piece]:
        return False
    ours, theirs = (seen_by(step.events, seat) for step in (real, other))
    if real.verb() != other.verb() or [e[0] for e in ours] != [e[0] for e in theirs]:
        return True
    if alike(real.after, other.after, unordered=object):
        return False  # nothing moved otherwise, so the choice was of what to show
    is_a_choice = fork.piece is None
    shows_dice = any(
        "dice" in json.loads(one[2]) and one != two for one, two in zip(ours, theirs, strict=True)
    )
    return (is_a_choice or shows_dice) and contents(real.after) == contents(other.after)


def _other_ways(history: History, real: Step) -> Iterator[Step]:
    """This step after each recent change in turn, the latest first."""
    forks = [fork for fork in history.forks() if 0 <= real.number - fork.step < MOST_STEPS_FOLLOWED]
    for attempt in range(TRIES):
        for fork in reversed(forks):
            if fork == Fork(real.number, None):
                continue
            dice, last = EchoDice(f"{fork} {attempt}"), None
            for last in history.otherwise(fork, dice):
                if last.number == real.number or dice.missed_a_card:
                    break
            if last is None or dice.missed_a_card:
                continue
            if last.number == real.number:
                yield last
            elif last.number == real.number - 1 and last.after.turn() is not None:
                assert real.seat is not None  # its move named the card that was changed
                for move in last.after.moves(real.seat)[:MOST_OTHER_MOVES]:
                    step = history.again(real, last.after, move, dice.hears(real.chance))
                    if step and not dice.missed_a_card:
                        yield step


def _may_know(one: State, other: State, seat: int | None, seed: str) -> bool:
    """Whether `imagine` keeps what tells two positions apart."""
    ours, theirs = (state.imagine(seat, SeededDice(seed)) for state in (one, other))
    return not alike(ours, theirs, unordered=Card)


def _is_over(real: Step, other: Step) -> bool:
    """`imagine` and `disguise` need not work in a finished game."""
    return real.after.turn() is None or other.after.turn() is None


def _parts(step: Step, seat: int | None) -> defaultdict[Part, list[str]]:
    parts: defaultdict[Part, list[str]] = defaultdict(list)
    for kind, text, data in seen_by(step.events, seat):
        parts[kind, TEXT].append(text)
        for key, value in json.loads(data).items():
            parts[kind, f"data {key!r}"].append(json.dumps(value))
    return parts


def _words(texts: list[str]) -> list[str]:
    """In no order, since two cards that trade places in one draw tell nothing new."""
    return sorted(re.findall(r"\w+|\S", " ".join(texts)))


def _contrast(ours: list[str], theirs: list[str]) -> str:
    one = next((text for text in ours if text not in theirs), " ".join(ours))
    other = next((text for text in theirs if text not in ours), " ".join(theirs))
    return f"it is {one!r:.120}, and with other secrets {other!r:.120}"


def _name(step: Step) -> str:
    return f"the move {step.move!r}" if step.number else "the set-up"
