"""The sections of a report on single cards, units and weapons, and on pairs of cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.figures.gauge import Gauge
from rumpus.lab.figures.item_effects import Causes, Effect
from rumpus.lab.figures.pairs import Pairs
from rumpus.lab.figures.peers import MARGIN
from rumpus.lab.figures.uses import Uses
from rumpus.lab.report.blocks import (
    NOTHING,
    Bar,
    Bars,
    Block,
    Entry,
    Facts,
    Section,
    Table,
    rate_entry,
)
from rumpus.lab.stats import Estimate

PLAY_COLUMNS = ["", "Swing", "Biggest swing", "Usual round", "Played when held", "Rounds added"]
PAIR_COLUMNS = ["", "The first alone", "The second alone", "Together"]


def points(
    gauge: Gauge, title: str, rows: Sequence[Bar], note: str, line: float = 0, folded: bool = False
) -> Bars:
    return Bars(title, rows, gauge.points, gauge.span, line, note, None, folded)


def section(found: Mapping[str, Causes]) -> Section:
    """`found` is by the name of each set-up that was tried, which is empty if there is only one."""
    blocks = [block for name, causes in found.items() for block in _blocks(_whose(name), causes)]
    gauge = next((each.gauge for causes in found.values() for each in causes.effects), Gauge())
    margin = words.number(MARGIN * gauge.in_points)
    intro = (
        f"How many points of {gauge.noun} a player gains by getting a card in mid-game, or by "
        "buying a part in place of the usual choice. Changed rows, and those that stand out in a "
        "short try, "
        "are tested in fresh games, and only those are judged. A part is out of line "
        f"if it surely misses what it should do by over {margin} points."
    )
    return Section("causes", "What each part does", blocks, intro)


def _whose(name: str) -> str:
    return f"{name}: " if name else ""


def _blocks(whose: str, causes: Causes) -> Iterator[Block]:
    effects = sorted(causes.effects, key=lambda effect: -effect.best.value)
    judged = [effect for effect in effects if not _no_verdict(effect)]
    if changed := [bar for effect in judged if effect.changed for bar in _changed(effect)]:
        note = "The dashed line is no effect."
        gauge = judged[0].gauge
        yield points(gauge, f"{whose}What you changed, in points of {gauge.noun}", changed, note)
    reasons = [(change.name, reason) for change, reason in causes.untried if not change.is_wording]
    reasons += [(each.trial.item, why) for each in effects if (why := _no_verdict(each))]
    if reasons:
        yield Facts(f"{whose}No verdict", dict(reasons))
    yield from _plays(f"{whose}One play of a changed card", [e for e in effects if e.changed])
    for group in dict.fromkeys(effect.trial.group for effect in causes.effects):
        members = [each for each in judged if each.trial.group == group and not each.gone]
        if any(not each.changed for each in members):
            title = f"{whose}{group}, in points of {members[0].gauge.noun}"
            yield _group(title, members, not causes.others)
    others = [effect for effect in effects if not effect.changed]
    yield from _plays(f"{whose}One play of each card", others, folded=True)


def _no_verdict(effect: Effect) -> str:
    """A card that is never played has a win rate, but not one that says what the card does."""
    uses = effect.evidence.uses
    if uses and uses.is_blind_spot:
        games, used = words.count(uses.usable, "game"), f"{uses.used:,}" if uses.used else "none"
        return f"A blind spot: bots could have played it in {games}, and did in {used}."
    if uses and uses.is_unplayable:
        return f"Bots held it in {words.count(uses.held, 'game')}, and could never play it."
    return ""


def _changed(effect: Effect) -> Iterator[Bar]:
    name, trial = effect.trial.item, effect.trial
    if effect.gone:
        yield Bar(f"{name}, as it was", effect.best, "Out of the game now")
        return
    notes = ["Out of line."] * bool(effect.out_of_line) + [_price(effect), trial.how]
    if trial.cost is None and trial.held and (usual := effect.usual):
        average = effect.gauge.points(usual.value)
        notes.append(f"The average among the {trial.group.lower()} is {average}.")
    yield Bar(name, effect.best, " ".join(filter(None, notes)), _tone(effect))
    if effect.before:
        yield Bar(f"{name}, as it was", effect.before.best, tone="past")


def _group(title: str, members: Sequence[Effect], folded: bool) -> Bars:
    trial, usual = members[0].trial, members[0].usual
    line, reference = "no effect", 0.0
    if trial.cost is not None:
        line = "a fair price"
    elif usual and trial.held:
        line, reference = "their average", usual.value
    rows = [Bar(each.trial.item, each.best, _standing(each), _tone(each)) for each in members]
    note = f"The dashed line is {line}. In a short try, some stand out by luck alone."
    return points(members[0].gauge, title, rows, note, reference, folded)


def _standing(effect: Effect) -> str:
    tested = "Changed." if effect.changed else "Tested again." if effect.confirmed else ""
    return f"{'Out of line.' if effect.out_of_line else tested} {_price(effect)}".strip()


def _price(effect: Effect) -> str:
    if (each := effect.per_cost) is None:
        return ""
    spent, currency = words.number(effect.trial.cost or 0), effect.trial.currency
    gain = words.number(each.value * effect.gauge.in_points, signed=True)
    return f"For {spent} {currency}: {gain} a {currency}."


def _tone(effect: Effect) -> str:
    return "strong" if effect.out_of_line else ""


def _plays(title: str, effects: Sequence[Effect], folded: bool = False) -> Iterator[Table]:
    played = [
        (f"{effect.trial.item}{', as it was' * effect.gone}", uses)
        for effect in effects
        if (uses := effect.evidence.uses) and uses.used
    ]
    played.sort(key=lambda pair: -swing.value if (swing := pair[1].swing()) else 0)
    if played:
        note = (
            "A swing is how far one play moves its player's lead over their best rival, up or "
            "down, in the game's own score."
        )
        rows = [[Entry(name), *_play(uses)] for name, uses in played]
        yield Table(title, PLAY_COLUMNS, rows, note, folded)


def _play(uses: Uses) -> Iterator[Entry]:
    if swing := uses.swing():
        span = words.number_span(replace(swing, low=max(swing.low, 0)))
        yield Entry(words.number(swing.value), f"{span}, {words.count(swing.games, 'play')}")
        yield Entry(str(uses.biggest_swing), f"winners score {uses.winning_score:.1f}")
    else:
        yield from (NOTHING, NOTHING)
    yield Entry(words.number(uses.round() or 0), f"half in {uses.round(25)}–{uses.round(75)}")
    yield rate_entry(stats.share(uses.used, uses.held))
    added = uses.added_rounds()
    yield Entry(words.number(added.value, signed=True), words.number_span(added))


def pairs(found: Mapping[str, Pairs]) -> Section:
    blocks: list[Block] = []
    for name, each in found.items():
        if not each.confirmed:
            continue
        named = [(" + ".join(pair.items), pair) for pair in each.confirmed]
        bars = [Bar(two, pair.extra, tone="strong" * bool(pair.edge)) for two, pair in named]
        note = "The dashed line is a pair that does just what its cards do apart."
        if each.screened > len(named):
            note += f" These were the most promising of {words.count(each.screened, 'pair')}."
        gauge, whose = each.confirmed[0].gauge, _whose(name)
        blocks.append(points(gauge, f"{whose}Points that the pairing adds", bars, note))
        rows = [
            [Entry(two), *(_points(gauge, effect) for effect in (*pair.alone, pair.together))]
            for two, pair in named
        ]
        blocks.append(Table(f"{whose}Points of {gauge.noun} for holding", PAIR_COLUMNS, rows))
    intro = (
        "What two cards do in one hand, beyond the sum of what each does without the other. The "
        "figures are from fresh games, played after the pairs were picked."
    )
    return Section("pairs", "Cards that work together", blocks, intro)


def _points(gauge: Gauge, effect: Estimate) -> Entry:
    games = words.count(effect.games, "game")
    return Entry(gauge.points(effect.value), f"{gauge.span(effect)}, {games}")
