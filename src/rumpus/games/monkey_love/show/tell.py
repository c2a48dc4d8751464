# rumpus: compiled
"""The words for what happens in the rules: each event of the log, the windows and the outcome."""

from typing import Final

from rumpus.engine.events import Log, who
from rumpus.engine.state import CAP, Outcome
from rumpus.engine.wording import either, you, your
from rumpus.games.monkey_love.rules.cards import (
    ALARM,
    ALWAYS,
    BANANAS,
    CARDS,
    MONKEYS,
    NONE,
    PINK,
    Fate,
    PooCard,
)
from rumpus.games.monkey_love.rules.player import IN_JAIL, OUTSIDE, Player
from rumpus.games.monkey_love.rules.position import Played
from rumpus.games.monkey_love.show.words import count, listed, named, sentence
from rumpus.games.monkey_love.verbs.verb import Effect, Verb

# Why a monkey is lost, or bananas move
UNFED: Final = ", who went unfed"
CONFISCATED: Final = " to the guards"
LEFT_OUTSIDE: Final = ", who wanders off into the city"
LEFT_BEHIND: Final = " on the way out"
SWAPPED: Final = "a swap"

THINGS: Final = {BANANAS: "bananas", MONKEYS: "monkeys", CARDS: "cards"}
KNOCKED_OUT_BY: Final = {"peel": "the peels", "potassium": "potassium", "card": "the card"}


def _says(log: Log, kind: str, seat: int, deed: str, **data: object) -> None:
    """The deed opens with its verb."""
    verb, _, rest = deed.partition(" ")
    log.add(kind, f"{you(seat, verb)} {rest}.", {"seat": seat, **data})


def _verb(seat: int, plain: str) -> str:
    """A sentence's second verb, where the first has named its subject."""
    return either(seat, plain, f"{plain}es" if plain.endswith("s") else f"{plain}s")


def _roll(log: Log, seat: int, faces: list[int], why: str, text: str) -> None:
    log.add("roll", text, {"seat": seat, "dice": faces, "why": why})


def _names(cards: list[PooCard]) -> str:
    return listed([named(card.name) for card in cards])


# Flinging Poo


def first_player(log: Log, seat: int, by_lot: bool) -> None:
    why = "Lots are drawn" if by_lot else "Whoever last ate a banana goes first"
    log.add("first", f"{why}: {you(seat, 'starts')}.", {"seat": seat})


def turn(log: Log, player: Player, round: int) -> None:
    if player.conscious():
        log.add("turn", f"{your(player.seat)} turn.", {"seat": player.seat, "round": round})
    else:
        misses = _verb(player.seat, "miss")
        _says(log, "skip", player.seat, f"is knocked out, and {misses} this turn", round=round)
        _says(log, "wake", player.seat, "wakes up")


def freed(log: Log, seat: int, monkey: PooCard) -> None:
    text = sentence(f"{you(seat, 'frees')} {named(monkey.name)}")
    log.add("monkey", text, {"seat": seat, "card": monkey.id}, reveals=True)


def fed(log: Log, player: Player) -> None:
    monkeys, price = count(len(player.monkeys), "monkey"), count(player.feed, "banana")
    _says(log, "feed", player.seat, f"feeds {monkeys} with {price}", cost=player.feed)


def no_feeding(log: Log, seat: int) -> None:
    log.add("fed", f"{your(seat)} monkeys need no feeding this turn.")


# Belongings


def drew(log: Log, seat: int, cards: list[PooCard], bananas: list[int], wanted: int) -> None:
    found = count(sum(bananas), "banana") if bananas else "no bananas"
    finds = f", and {_verb(seat, 'find')} {found}"
    short = " The deck has no more cards to give." if len(cards) < wanted else ""
    data = {"seat": seat, "count": len(cards), "bananas": bananas}
    text = f"{who(seat)} draws {count(len(cards), 'card')}{finds}.{short}"
    log.add("draw", text, data, hidden_from=seat, reveals=bool(bananas))
    text = sentence(f"{you(seat, 'draws')} {_names(cards) or 'no cards'}{finds}") + short
    log.add("draw", text, {**data, "cards": [card.id for card in cards]}, only=seat, reveals=True)


def reshuffled(log: Log) -> None:
    log.add("reshuffle", "The discards and the banana cards are shuffled into a new deck.")


def amount_roll(log: Log, seat: int, face: int, effect: Verb) -> None:
    text = f"{you(seat, 'rolls')} a {face} for the number of {THINGS[effect.thing]}."
    _roll(log, seat, [face], "amount", text)


def worst_amount(log: Log, seat: int) -> None:
    log.add("worst", f"{you(seat, 'is')} knocked out, so the die counts as a 6.")


def bananas_moved(
    log: Log, giver: Player | None, taker: Player | None, amount: int, why: str
) -> None:
    source, to = giver.seat if giver else None, taker.seat if taker else None
    bananas = count(amount, "banana")
    if to is None:
        text = f"{you(source or 0, 'loses')} {bananas}"
    elif source is None:
        text = f"{you(to, 'gets')} {bananas}"
    else:
        text = f"{you(to, 'takes')} {bananas} from {you(source)}"
    if why == SWAPPED:
        text += f" ({why})"
    elif why and to is not None:
        text += f": the power of {your(to)} monkey {named(why)}"
    log.add("bananas", sentence(text), {"from": source, "to": to, "amount": amount})


def monkey_lost(log: Log, owner: int, monkey: PooCard, why: str) -> None:
    data = {"from": owner, "to": None, "card": monkey.id, "how": "discard"}
    log.add("monkey-moves", f"{you(owner, 'loses')} {named(monkey.name)}{why}.", data)


def monkey_taken(log: Log, owner: int, taker: int, monkey: PooCard) -> None:
    data = {"from": owner, "to": taker, "card": monkey.id, "how": "steal"}
    log.add("monkey-moves", f"{you(taker, 'takes')} {named(monkey.name)} from {you(owner)}.", data)


def monkey_returned(log: Log, owner: int, monkey: PooCard) -> None:
    data = {"from": owner, "to": None, "card": monkey.id, "how": "return"}
    log.add("monkey-moves", f"{named(monkey.name)} goes back into {your(owner)} hand.", data)


def discarded(log: Log, seat: int, cards: list[PooCard]) -> None:
    data = {"seat": seat, "cards": [card.id for card in cards]}
    log.add("discard", sentence(f"{you(seat, 'discards')} {_names(cards)}"), data, reveals=True)


def cards_stolen(log: Log, victim: int, thief: int, cards: list[PooCard]) -> None:
    text = f"{you(thief, 'takes')} {count(len(cards), 'card')} from {you(victim)}."
    log.add("cards-move", text, {"from": victim, "to": thief, "count": len(cards)})
    for seat in (victim, thief):
        data = {"cards": [card.id for card in cards]}
        log.add("glimpse", sentence(f"It is {_names(cards)}"), data, only=seat, reveals=True)


# Action cards


def _aim(play: Played) -> str:
    if play.target == play.seat:
        return f" on {either(play.seat, 'yourself', 'themselves')}"
    return "" if play.target == NONE else f" on {you(play.target)}"


def _about(play: Played) -> dict[str, object]:
    target = None if play.target == NONE else play.target
    return {"seat": play.seat, "card": play.card.id, "target": target}


def cancel_window(play: Played) -> str:
    if play.card.kind == PINK and play.target != NONE:
        aim = f", to turn the card{_aim(play)}"
    else:
        aim = _aim(play)
    deed = you(play.seat, "turns" if play.turned else "plays")
    return sentence(f"{deed} {named(play.card.name)}{aim}")


def played(log: Log, chain: list[Played]) -> None:
    play = chain[-1]
    kind, text = "action", cancel_window(play)
    if play.card.kind == PINK:
        kind = "cancel"
        against = named(chain[-2].card.name)
        text = f"{you(play.seat, 'plays')} {named(play.card.name)} against {against}"
        text += f", to turn it{_aim(play)}" * (play.target != NONE)
    log.add(kind, sentence(text), _about(play), reveals=True)


def turned(log: Log, play: Played) -> None:
    log.add("turned", cancel_window(play), _about(play))


def fizzles(log: Log, card: PooCard) -> None:
    log.add("nothing", f"{named(card.name)} comes to nothing.")


def stays_in_play(log: Log, play: Played) -> None:
    log.add("lasts", f"{your(play.seat)} {named(play.card.name)} stays in play.", _about(play))


def acts(log: Log, play: Played) -> None:
    aim = "" if play.target == NONE else f" on {you(play.target)}"
    log.add("acts", f"{your(play.seat)} {named(play.card.name)} acts{aim}.", _about(play))


def expired(log: Log, seat: int, cards: list[PooCard]) -> None:
    text = f"{your(seat)} {_names(cards)} {'leaves' if len(cards) == 1 else 'leave'} play."
    log.add("expires", text, {"seat": seat, "cards": [card.id for card in cards]})


def cancelled(log: Log, play: Played) -> None:
    data = {"seat": play.seat, "card": play.card.id}
    averted = " It would have ended the game." if play.card.kind == ALARM else ""
    log.add("cancelled", f"{your(play.seat)} {named(play.card.name)} is cancelled.{averted}", data)


def success_roll(log: Log, seat: int, victim: int, needed: int, face: int) -> None:
    against = "" if victim == seat else f" against {you(victim)}"
    result = "it works" if face >= needed else "it fails"
    least = "a 6" if needed == 6 else f"{needed} or more"
    text = f"{you(seat, 'needs')} {least}{against}, and {_verb(seat, 'roll')} a {face}: {result}."
    _roll(log, seat, [face], "success", text)


def needs_no_roll(log: Log, victim: int) -> None:
    log.add("worst", f"{you(victim, 'is')} knocked out, so it works without a roll.")


def penalty_roll(log: Log, victim: int, face: int, card: PooCard, effect: Effect) -> None:
    penalty = effect.words.replace(" half ", " half the ").replace(" all ", " all the ")
    text = f"{you(victim, 'rolls')} a {face} for {named(card.name)}: {penalty}."
    _roll(log, victim, [face], "penalty", text)


def worst_penalty(log: Log, victim: int) -> None:
    log.add("worst", f"{you(victim, 'is')} knocked out, so the penalty is the worst.")


def comes_to_nothing(log: Log, victim: int, effect: Effect) -> None:
    log.add("nothing", f"For {you(victim)}, “{effect.words}” comes to nothing.")


def may_free_more(log: Log, seat: int, amount: int) -> None:
    log.add("more", f"{you(seat)} may free {count(amount, 'more monkey')} this turn.")


# Banana peels, and being knocked out


def peel_window(seat: int) -> str:
    return f"{your(seat)} turn is about to start."


def takes_aim(log: Log, seat: int, target: int) -> None:
    deed = f"takes aim at {you(target)}, to throw once this card is done"
    _says(log, "aim", seat, deed, target=target)


def throw_lapses(log: Log, seat: int, target: int) -> None:
    _says(log, "lapse", seat, f"can no longer throw at {you(target)}")


def throws(log: Log, seat: int, target: int) -> None:
    deed = f"eats two bananas, to throw the peels at {you(target)}"
    _says(log, "throw", seat, deed, target=target)


def potassium_roll(log: Log, seat: int, face: int, overdoses: bool) -> None:
    keeps = f"{_verb(seat, 'keep')} them down"
    result = "needed a 6: too much potassium" if overdoses else keeps
    _roll(log, seat, [face], "potassium", f"{you(seat, 'rolls')} a {face}, and {result}.")


def peel_roll(log: Log, target: int, one: int, other: int, slips: bool) -> None:
    result = "doubles, but a monkey's grip holds" if one == other else "no doubles, no slip"
    text = f"{you(target, 'rolls')} {one} and {other} to dodge: {'doubles' if slips else result}."
    log.add("roll", text, {"seat": target, "dice": [one, other], "why": "peel", "slips": slips})


def knocked_out(log: Log, seat: int, dazed: bool, why: str) -> None:
    how, their = "dazed" if dazed else "knocked out", either(seat, "your", "their")
    first = "finish this turn but " if dazed else ""
    deed = f"is {how} by {KNOCKED_OUT_BY[why]}, and will {first}miss {their} next turn"
    _says(log, "knockout", seat, deed, dazed=dazed, why=why)


def sent_home(log: Log, seat: int, round: int) -> None:
    text = f"That is a third knock-out, so the doctor sends {you(seat)} home."
    log.add("gone", text, {"seat": seat, "round": round})


# To the Trees


def alarm(log: Log, raiser: int, order: list[int], reason: str) -> None:
    how = " by itself" if reason == CAP else ""
    hunted = ", then ".join([you(seat) for seat in order]) or "nobody"
    text = f"The alarm goes off{how}. Run! Fates are drawn by {hunted}."
    log.add("alarm", text, {"seat": raiser, "order": order.copy(), "why": reason})


def fate(log: Log, seat: int, card: Fate) -> None:
    data = {"seat": seat, "card": card.id}
    log.add("fate", sentence(f"{your(seat)} fate is {named(card.name)}"), data, reveals=True)


def found_monkeys(log: Log, seat: int, amount: int) -> None:
    _says(log, "find", seat, f"finds {count(amount, 'more monkey')}", count=amount)


def alibi_roll(log: Log, seat: int, needed: int, face: int) -> None:
    result = "the guards believe it" if face >= needed else "nobody believes it"
    text = f"{your(seat)} alibi needs a {needed}, and it is a {face}: {result}."
    _roll(log, seat, [face], "alibi", text)


def caught(log: Log, seat: int) -> None:
    _says(log, "caught", seat, "is caught by the guards")


def order_reversed(log: Log, order: list[int]) -> None:
    log.add("reverse", "The rest draw in reverse order.", {"order": order.copy()})


def escaped(log: Log, seat: int, score: int) -> None:
    _says(log, "escape", seat, f"escapes with {count(score, 'monkey')}", score=score)


def outcome(winners: list[int], players: list[Player]) -> str:
    if not winners:
        return "The guards caught everyone, so nobody wins."
    best = players[winners[0]].score()
    names, each = listed([you(seat) for seat in winners]), " each" * (len(winners) > 1)
    losers = [player for player in players if player.seat not in winners]
    return f"{names} got away with {count(best, 'monkey')}{each}{_why_no_other(losers, best)}"


def _why_no_other(losers: list[Player], best: int) -> str:
    """The rest of the outcome: what became of those who looked like doing as well."""
    caught = [one for one in losers if one.place == IN_JAIL and one.score() >= max(best, 1)]
    if len(caught) == 1:
        seat = caught[0].seat
        return f". {you(seat)} had {caught[0].score()}, but {either(seat, 'were', 'was')} caught."
    if caught:
        return (
            f". {listed([you(one.seat) for one in caught])} had as many or more, but were caught."
        )
    free = [one for one in losers if one.place == OUTSIDE]
    if any(one.score() == best for one in free):
        return ". Feeding costs, and then bananas, broke the tie."
    for one in free:
        if one.fate is not None and one.monkeys and one.score() + _toll(one.fate, one) >= best:
            return sentence(
                f". {you(one.seat)} lost monkeys on the way out, to {named(one.fate.name)}"
            )
    return ", the most of anyone who escaped."


def _toll(card: Fate, player: Player) -> int:
    """The most monkeys that a fate with no condition can have cost a player who kept some."""
    tolls = [effect.toll(len(player.monkeys)) for effect in card.effects]
    return max(tolls) if card.when == ALWAYS else 0


def game_over(log: Log, result: Outcome) -> None:
    log.add("end", result.text)


# False Alarm


def false_alarm(log: Log, seat: int) -> None:
    text = f"False alarm! Play goes on in the lab, starting with {you(seat)}."
    log.add("false-alarm", text, {"seat": seat})


def jailed(log: Log, seat: int, price: int) -> None:
    _says(log, "jail", seat, f"is in jail, and the jailers want {count(price, 'banana')}")


def bribes(log: Log, seat: int, price: int) -> None:
    _says(log, "bribe", seat, f"bribes the jailers with {price} bananas", cost=price)


def cannot_bribe(log: Log, seat: int, price: int) -> None:
    _says(log, "wait", seat, f"cannot pay the {count(price, 'banana')}")


def stays_in_jail(log: Log, seat: int) -> None:
    _says(log, "wait", seat, "stays in jail")


def stays_outside(log: Log, seat: int) -> None:
    _says(log, "stay", seat, "stays outside")


def goes_in(log: Log, seat: int) -> None:
    _says(log, "go-in", seat, "goes back into the lab")


def rock_roll(log: Log, seat: int, by_monkey: bool, one: int, other: int) -> None:
    throws = f"One of {your(seat)} monkeys throws" if by_monkey else you(seat, "throws")
    result = "doubles, and a window breaks" if one == other else "a miss"
    text = f"{throws} a rock, {one} and {other}: {result}."
    _roll(log, seat, [one, other], "rocks", text)
