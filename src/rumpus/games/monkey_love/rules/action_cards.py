# rumpus: compiled
"""Action cards: who a red card can reach, the pink cards that cancel, and the rolls."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import PASS, Move, Window
from rumpus.engine.steps import NO_CHOICES, Step
from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.banana_peels import land_declared
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.effects import Aimed, Apply, chooser
from rumpus.games.monkey_love.rules.moves import PENALTIES, Penalty
from rumpus.games.monkey_love.rules.player import Player, is_first_copy
from rumpus.games.monkey_love.rules.position import LovePosition, Played
from rumpus.games.monkey_love.rules.to_the_trees import sound_alarm
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.verbs.verb import Effect


def roll_needed(card: PooCard, player: Player, victim: Player) -> int:
    """The least face that succeeds. A roll against the unconscious always does."""
    if card.roll == 0 or not victim.conscious():
        return 1
    guard = 0 if victim is player else victim.total(cards.GUARD)
    return max(1, card.roll + guard - player.total(cards.LUCKY))


def reaches(position: LovePosition, card: PooCard, player: Player, victim: Player) -> bool:
    if not victim.in_lab() or len(victim.monkeys) < card.target_needs:
        return False
    if victim is not player and victim.is_immune_to(card):
        return False
    if roll_needed(card, player, victim) > 6:
        return False
    return any(effect.matters(position, player, victim) for effect in card.effects)


def victims(position: LovePosition, card: PooCard, player: Player, target: int) -> list[Player]:
    """Clockwise from the player."""
    if card.target in (cards.YOU, cards.RIVAL):
        aimed = [player if card.target == cards.YOU else position.players[target]]
    else:
        places = range(0 if card.target == cards.EVERYONE else 1, len(position.players))
        aimed = [position.clockwise(player.seat, place) for place in places]
    return [victim for victim in aimed if reaches(position, card, player, victim)]


def add_plays(position: LovePosition, card: PooCard, player: Player, moves: list[Move]) -> None:
    """Add the ways to play a red card or the alarm. A play that cannot succeed is left out."""
    if len(player.monkeys) < card.needs:
        return
    if card.kind == cards.ALARM:
        moves.append(card.moves.play)
    elif card.target == cards.RIVAL:
        for rival in position.players:
            if rival is not player and reaches(position, card, player, rival):
                moves.append(card.moves.play_on[rival.seat])
    elif victims(position, card, player, cards.NONE) and _suits_hand(card, player):
        moves.append(card.moves.play)


def _suits_hand(card: PooCard, player: Player) -> bool:
    return any(effect.suits_hand(player) for effect in card.effects)


def lay_down(position: LovePosition, player: Player, move: CardMove, log: Log | None) -> None:
    card = move.card
    player.show(card)
    position.chain.append(Played(card, player.seat, move.seat))
    if log is not None:
        tell.played(log, position.chain)
    position.steps.append(CANCEL_WINDOWS[1] if card.can_be_cancelled else RESOLVE)


@final
class CancelWindow(Step[LovePosition]):
    """Asks everyone who might hold a pink card, clockwise, ending with the card's own player."""

    def __init__(self, places: int) -> None:
        self.places = places

    def seat(self, position: LovePosition) -> int:
        return position.clockwise(position.chain[-1].seat, self.places).seat

    def choices(self, position: LovePosition) -> list[Move]:
        played = position.chain[-1]
        player = position.clockwise(played.seat, self.places)
        if not player.may_cancel():
            return NO_CHOICES
        moves: list[Move] = [PASS]
        hand, index = player.hand, played.card.index
        for place, card in enumerate(hand):
            if card.kind == cards.PINK and index in card.stops and is_first_copy(hand, place):
                moves.append(card.moves.cancel)
        return moves

    def always_asks(self) -> bool:
        return True

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        is_last = self.places == len(position.players)
        position.steps.append(RESOLVE if is_last else CANCEL_WINDOWS[self.places + 1])

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        if isinstance(move, CardMove):
            lay_down(position, position.players[self.seat(position)], move, log)
        else:
            self.happen(position, dice, log)

    def window(self, position: LovePosition) -> Window:
        played = position.chain[-1]
        places = range(self.places, len(position.players) + 1)
        players = [position.clockwise(played.seat, place) for place in places]
        seats = [player.seat for player in players if player.may_cancel()]
        return Window(seats, tell.cancel_window(played))


@final
class Resolve(Step[LovePosition]):
    """The last card played resolves first."""

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        played = position.chain[-1]
        if played.card.kind == cards.PINK:
            _cancel(position, dice, log)
        elif played.card.kind == cards.ALARM:
            sound_alarm(position, played.seat, "alarm card", log)
        else:
            position.steps.append(CLEAR_AWAY)
            reached = victims(position, played.card, position.player(), played.target)
            for victim in reversed(reached):
                position.steps.append(Strike(played.card, victim.seat))


def _cancel(position: LovePosition, dice: Dice, log: Log | None) -> None:
    pink, cancelled = position.chain.pop(), position.chain.pop()
    position.discards.append(cancelled.card)
    position.discards.append(pink.card)
    if log is not None:
        tell.cancelled(log, cancelled)
    if position.chain:  # the card beneath is live again, and someone else may answer it
        position.steps.append(CANCEL_WINDOWS[1])
    else:
        land_declared(position, dice, log)


@final
class ClearAway(Step[LovePosition]):
    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        position.discards.append(position.chain.pop().card)
        if position.declared:
            land_declared(position, dice, log)


@final
class Strike(Aimed):
    """A red card reaches one player: first its success roll, and then its penalty."""

    def __init__(self, card: PooCard, victim: int) -> None:
        self.card = card
        self.victim = victim

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        card, player, victim = self.card, position.player(), position.players[self.victim]
        if not _succeeds(card, player, victim, dice, log):
            _push(position, card.backfire, player.seat)
        elif card.penalty == cards.PENALTY_ROLL:
            _push(position, [_roll_penalty(position, card, player, victim, dice, log)], victim.seat)
        elif card.penalty == cards.PENALTY_CHOICE:
            position.steps.append(ChoosePenalty(card, victim.seat))
        else:
            _push(position, card.effects, victim.seat)


def _push(position: LovePosition, effects: list[Effect], seat: int) -> None:
    for effect in reversed(effects):
        position.steps.append(Apply(effect, position.active, seat))


def _succeeds(card: PooCard, player: Player, victim: Player, dice: Dice, log: Log | None) -> bool:
    needed = roll_needed(card, player, victim)
    if needed == 1:
        if log is not None and card.roll and not victim.conscious():
            tell.needs_no_roll(log, victim.seat)
        return True
    face = dice.roll(6)
    if log is not None:
        tell.success_roll(log, player.seat, victim.seat, needed, face)
    return face >= needed


def worst_penalty(position: LovePosition, card: PooCard, player: Player, victim: Player) -> Effect:
    """The last listed that would do something, unless another would take more of the same."""
    possible = [effect for effect in card.effects if effect.matters(position, player, victim)]
    worst = (possible or card.effects)[-1]
    for effect in reversed(possible):
        if card.weighs_losses and effect.takes_more(worst, victim):
            worst = effect
    return worst


def _roll_penalty(
    position: LovePosition,
    card: PooCard,
    player: Player,
    victim: Player,
    dice: Dice,
    log: Log | None,
) -> Effect:
    """The effects share the die's faces evenly, from the mildest to the worst."""
    if not victim.conscious():
        if log is not None:
            tell.worst_penalty(log, victim.seat)
        return worst_penalty(position, card, player, victim)
    face = dice.roll(6)
    effect = card.effects[(face - 1) * len(card.effects) // 6]
    if log is not None:
        tell.penalty_roll(log, victim.seat, face, card, effect)
    return effect


@final
class ChoosePenalty(Step[LovePosition]):
    """A penalty that would come to nothing cannot be chosen."""

    def __init__(self, card: PooCard, victim: int) -> None:
        self.card = card
        self.victim = victim

    def seat(self, position: LovePosition) -> int:
        return chooser(position, position.active, self.victim)

    def choices(self, position: LovePosition) -> list[Move]:
        player, victim = position.player(), position.players[self.victim]
        effects = enumerate(self.card.effects)
        return [PENALTIES[at] for at, effect in effects if effect.matters(position, player, victim)]

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Penalty)
        position.steps.append(Apply(self.card.effects[move.index], position.active, self.victim))


CANCEL_WINDOWS: Final = [CancelWindow(places) for places in range(cards.MOST_PLAYERS + 1)]
RESOLVE: Final = Resolve()
CLEAR_AWAY: Final = ClearAway()
