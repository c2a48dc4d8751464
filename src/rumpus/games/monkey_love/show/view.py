# rumpus: compiled
"""What one seat may know of a position, as JSON."""

from collections.abc import Sequence
from typing import Final

from rumpus.engine.events import Json
from rumpus.games.monkey_love.rules.cards import NONE
from rumpus.games.monkey_love.rules.decisions import DECISIONS
from rumpus.games.monkey_love.rules.false_alarm import bribe_price
from rumpus.games.monkey_love.rules.player import SPECTATOR, Player
from rumpus.games.monkey_love.rules.position import OVER, TO_THE_TREES, LovePosition
from rumpus.games.monkey_love.show.prompts import prompt
from rumpus.games.monkey_love.show.words import count

PHASES: Final = ("lab", "trees", "restart", "over")
PLACES: Final = ("lab", "outside", "jail", "gone")
STATES: Final = ("awake", "dazed", "out")


def view(position: LovePosition, seat: int | None) -> Json:
    return views(position, [seat])[0]


def views(position: LovePosition, seats: Sequence[int | None]) -> list[Json]:
    """Each seat's view: what lies open on the table, and then what that seat alone knows."""
    turn, table, players = _turn(position), _table(position), position.players
    in_public = [_player(player) for player in players]
    standings = [_standing(player) for player in players]
    lines = [f"Round {position.round}"]
    lines += [f"Player {number}: {standing}" for number, standing in enumerate(standings, 1)]
    glimpsed = [player for player in players if player.glimpses]
    built = []
    for seat in seats:
        summary, hand, known = lines.copy(), None, in_public.copy()
        if seat is not None:
            held = players[seat].hand
            hand = [card.id for card in held]
            summary[1 + seat] = f"You: {standings[seat]}"
            summary.append(f"Your hand: {'; '.join([card.name for card in held]) or 'empty'}")
        for player in glimpsed:
            if player.seat != seat:
                seen = player.known_to(SPECTATOR if seat is None else seat)
                known[player.seat] = {**known[player.seat], "seen": [card.id for card in seen]}
                if seen:
                    names = "; ".join([card.name for card in seen])
                    summary.append(f"Player {player.seat + 1} holds: {names}")
        said = {"prompt": prompt(position, seat), "summary": summary}
        built.append({**said, **turn, "hand": hand, "players": known, **table})
    return built


def _turn(position: LovePosition) -> Json:
    return {
        "round": position.round,
        "phase": PHASES[position.phase],
        "step": "over" if position.outcome else DECISIONS[type(position.steps[-1])],
        "active": position.active,
        "plays": {"monkey": position.monkey_plays, "action": position.action_plays},
    }


def _table(position: LovePosition) -> Json:
    is_drawing = position.phase in (TO_THE_TREES, OVER)
    return {
        "deck": len(position.deck),
        "discards": [card.id for card in position.discards],
        "fates": len(position.fates if is_drawing else position.settings.fates),
        "chain": [
            {
                "card": one.card.id,
                "seat": one.seat,
                "target": None if one.target == NONE else one.target,
                "turned": one.turned,
            }
            for one in position.chain
        ],
        "declared": [{"seat": one.seat, "target": one.target} for one in position.declared],
        "order": list(position.order),
        "bribe": bribe_price(position),
    }


def _player(player: Player) -> Json:
    return {
        "bananas": player.bananas,
        "cards": len(player.hand),
        "seen": [],
        "monkeys": [monkey.id for monkey in player.monkeys],
        "lasting": [card.id for card in player.lasting],
        "found": player.found,
        "score": player.score(),
        "feed": player.feed,
        "place": PLACES[player.place],
        "state": STATES[player.state],
        "protected": player.protected,
        "knockouts": player.knockouts,
        "throws": player.throws,
        "safe_throws": player.safe_throws(),
        "fate": player.fate and player.fate.id,
    }


def _standing(player: Player) -> str:
    facts = f"{count(player.bananas, 'banana')}, {count(len(player.hand), 'card')}"
    if player.place:
        facts += f", {PLACES[player.place]}"
    if player.state:
        facts += f", {STATES[player.state]}"
    monkeys = ", ".join([f"{monkey.name} ({monkey.feed})" for monkey in player.monkeys])
    kept = "".join([f"; {card.name} in play" for card in player.lasting])
    return f"{facts}; {monkeys or 'no monkeys'}{kept}"
