# rumpus: compiled
"""Action cards: playing one, the pink cards that answer it, and its rolls."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import PASS, Move, Window
from rumpus.engine.steps import NO_CHOICES, Step
from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.banana_peels import land_declared
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.effects import Aimed, Apply, chooser
from rumpus.games.monkey_love.rules.moves import PENALTIES, Penalty
from rumpus.games.monkey_love.rules.player import Player, is_first_copy
from rumpus.games.monkey_love.rules.position import LovePosition, Played
from rumpus.games.monkey_love.rules.reach import meets_its_if, roll_needed, victims
from rumpus.games.monkey_love.rules.to_the_trees import sound_alarm
from rumpus.games.monkey_love.rules.triggers import YOU_ARE_HIT
from rumpus.games.monkey_love.rules.turning import add_turns, turned
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.verbs.verb import Effect


def lay_down(position: LovePosition, player: Player, move: CardMove, log: Log | None) -> None:
    card = move.card
    player.show(card)
    is_on_self = move.seat == cards.NONE and card.trigger is None and AIMS[card.target].at_one
    position.chain.append(Played(card, player.seat, player.seat if is_on_self else move.seat))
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
                if card.turns == cards.CANCELS:
                    moves.append(card.moves.cancel)
                else:
                    add_turns(position, card, player, moves)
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
        if played.card.turns != cards.CANCELS:
            _turn(position, log)
        elif played.card.kind == cards.PINK:
            _cancel(position, dice, log)
        elif played.card.kind == cards.ALARM:
            sound_alarm(position, played.seat, "alarm card", log)
        elif played.card.trigger is not None:
            _put_in_play(position, dice, log)
        else:
            position.steps.append(CLEAR_AWAY)
            if not strike(position, played) and played.turned and log is not None:
                tell.fizzles(log, played.card)


def strike(position: LovePosition, played: Played) -> bool:
    """Whether it reaches anyone. Whom it reaches, and its "if", are settled before it acts."""
    card, player = played.card, position.players[played.seat]
    reached = victims(position, card, player, played.target)
    for victim in reversed(reached):
        position.steps.append(
            Strike(played, victim.seat, meets_its_if(position, card, player, victim))
        )
    return len(reached) > 0


def _turn(position: LovePosition, log: Log | None) -> None:
    """The red card is live again, and can be answered. Each answer spends a card, so that ends."""
    pink = position.chain.pop()
    position.discards.append(pink.card)
    position.chain[-1] = turned(position.chain[-1], pink)
    if log is not None:
        tell.turned(log, position.chain[-1])
    position.steps.append(CANCEL_WINDOWS[1])


def _put_in_play(position: LovePosition, dice: Dice, log: Log | None) -> None:
    played = position.chain.pop()
    owner = position.players[played.seat]
    owner.lasting = [*owner.lasting, played.card]
    if log is not None:
        tell.stays_in_play(log, played)
    land_declared(position, dice, log)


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

    def __init__(self, played: Played, victim: int, meets_its_if: bool) -> None:
        self.played = played
        self.victim = victim
        self.meets_its_if = meets_its_if

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        card, player = self.played.card, position.players[self.played.seat]
        victim = position.players[self.victim]
        if self.meets_its_if and not _succeeds(card, player, victim, dice, log):
            _push(position, card.backfire, player, player)
            return
        if victim is not player and not self.played.lasts:
            position.stir(victim, YOU_ARE_HIT)
        if not self.meets_its_if:
            _push(position, card.otherwise, player, victim)
        elif card.penalty == cards.PENALTY_ROLL:
            penalty = _roll_penalty(position, card, player, victim, dice, log)
            _push(position, [penalty], player, victim)
        elif card.penalty == cards.PENALTY_CHOICE:
            position.steps.append(ChoosePenalty(card, player.seat, victim.seat))
        else:
            _push(position, card.effects, player, victim)


def _push(position: LovePosition, effects: list[Effect], player: Player, victim: Player) -> None:
    for effect in reversed(effects):
        position.steps.append(Apply(effect, player.seat, victim.seat))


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

    def __init__(self, card: PooCard, actor: int, victim: int) -> None:
        self.card = card
        self.actor = actor
        self.victim = victim

    def seat(self, position: LovePosition) -> int:
        return chooser(position, self.actor, self.victim)

    def choices(self, position: LovePosition) -> list[Move]:
        player, victim = position.players[self.actor], position.players[self.victim]
        effects = enumerate(self.card.effects)
        return [PENALTIES[at] for at, effect in effects if effect.matters(position, player, victim)]

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Penalty)
        position.steps.append(Apply(self.card.effects[move.index], self.actor, self.victim))


CANCEL_WINDOWS: Final = [CancelWindow(places) for places in range(cards.MOST_PLAYERS + 1)]
RESOLVE: Final = Resolve()
CLEAR_AWAY: Final = ClearAway()
