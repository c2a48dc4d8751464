"""Finds what an item should cost: the price at which its trial shows it in line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.extras import Trial
from rumpus.lab import stats
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.prices import Priced, find_priced
from rumpus.lab.figures.evidence import Evidence, play_trials
from rumpus.lab.figures.fair_price import FairPrice, edge_of, nearest
from rumpus.lab.figures.gauge import Gauge
from rumpus.lab.figures.peers import FAIR, FEWEST_PEERS, Mark
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.findings.on_price import Quote, remarks_on
from rumpus.lab.findings.remarks import Remark, mishaps
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.workers import LabError
from rumpus.lab.stats import Estimate

GAMES = 5000
GAMES_WITH_GIFTS = 60_000  # one card does far less than a squad's weapons, in far quicker games
PEERS_SHARE = 0.3
PEERS = "Measuring its peers"


@dataclass
class _Market:
    """The item's trial at any price, made just as a comparison would make it."""

    runner: Runner
    design: Design
    item: Priced
    job: Job
    mark: Mark = field(init=False)
    played: list[Simulation] = field(default_factory=list)
    trials: dict[int, Trial | None] = field(default_factory=dict)
    phases: int = 0

    def trial_at(self, price: int) -> Trial | None:
        if price not in self.trials:
            self.trials[price] = None
            try:
                setup = self.design.changed({self.item.cell: price}).setup
            except SetupError:
                return None
            named = self.design.game.trials_of(setup, [self.item.name])
            ours = [each for each in named if each.group.casefold() == self.item.sheet.name]
            self.trials[price] = next(iter(ours or named), None)
        return self.trials[price]

    def toward(self, start: int, wanted: int) -> int:
        lowest, highest = self.item.limits
        good, bad = start, min(max(wanted, lowest), highest)
        if self.trial_at(bad):
            return bad
        while abs(bad - good) > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if self.trial_at(middle) else (good, middle)
        return good

    def play(self, orders: Sequence[tuple[int, int]], stage: str) -> list[Evidence]:
        """One price after another, since trials played together may share games."""
        found = []
        for price, games in orders:
            trial = self.trial_at(price)
            assert trial is not None
            [evidence] = self.play_trials([trial], games, stage)
            if evidence.games:
                edge = edge_of(evidence, self)
                figure = f"{evidence.gauge.points(edge.value)} points ({evidence.gauge.span(edge)})"
                self.runner.show(f"Its edge at a price of {price}", figure)
            found.append(evidence)
        return found

    def play_trials(self, trials: Sequence[Trial], games: int, stage: str) -> list[Evidence]:
        if self.runner.stopped and self.played:
            return [Evidence() for _ in trials]
        self.phases += 1
        found, played = play_trials(
            self.runner, self.job, trials, games, f"price{self.phases}-", stage
        )
        self.played += played
        return found

    def usual(self, family: float = 1) -> Estimate:
        """With no peers yet, the run was stopped, and no game follows."""
        return self.mark.usual(family) or FAIR


@dataclass(frozen=True)
class Pricing:
    """`searched` and `confirmed` have the item's edge at each price that was tried."""

    design: Design
    quote: Quote
    searched: Mapping[int, Estimate]
    confirmed: Mapping[int, Estimate]
    simulations: Sequence[Simulation]
    seed: int
    stopped: bool

    @cached_property
    def repriced(self) -> Design | None:
        fair = self.quote.fair
        return None if fair is None else self.design.changed({self.quote.item.cell: fair})

    def remarks(self) -> list[Remark]:
        remarks = [*mishaps(self.simulations, self.stopped), *remarks_on(self.quote)]
        item, game = self.quote.item, self.design.game
        if self.repriced and self.quote.fair != item.price:
            setups = self.design.setup, self.repriced.setup
            if notes := game.explain_change(item.sheet.name, item.name, *setups):
                remarks.append(
                    Remark("note", "If you change its price, mind this.", " ".join(notes))
                )
        return remarks

    def to_json(self) -> Json:
        quote, item = self.quote, self.quote.item
        tried = [(False, self.searched), (True, self.confirmed)]
        return {
            "game": self.design.game.id,
            "seed": self.seed,
            "item": item.name,
            "cell": item.cell,
            "currency": item.sheet.currency,
            "current": item.price,
            "price": quote.fair,
            "interval": quote.interval,
            "bound": quote.bound,
            "confirmed": quote.worth is not None,
            "edges": [
                {
                    "price": price,
                    "edge": quote.gauge.real(edge).value,
                    "interval": quote.gauge.real(edge).interval,
                    "games": edge.games,
                    "confirmed": is_confirmed,
                }
                for is_confirmed, edges in tried
                for price, edge in edges.items()
            ],
            "error_rate": stats.ERROR_RATE,
            "stopped": self.stopped,
            "findings": [remark.to_json() for remark in self.remarks()],
        }


def price(
    runner: Runner, design: Design, item: str, seed: int, games: int | None = None
) -> Pricing:
    """`games` is about the most to play in all. Play ends sooner if the price is settled."""
    priced = find_priced(design, item)
    market = _Market(runner, design, priced, design.job(GAMES if games is None else games, seed))
    start = _first_price(market)
    trial = market.trial_at(start)
    assert trial is not None
    games = games or (GAMES_WITH_GIFTS if trial.gifts else GAMES)
    market.mark = Mark(trial)
    for_peers = round(games * PEERS_SHARE) if trial.cost is None else 0
    search = FairPrice(market, games - for_peers, runner.expect)
    search.announce()
    if trial.cost is None:
        market.mark = _among_peers(market, trial, for_peers)
    search.find(start)
    searched, confirmed = (
        {at: edge_of(evidence, market) for at, evidence in sorted(found.items())}
        for found in (search.searched, search.confirmed)
    )
    quote = _quote(market, search)
    return Pricing(design, quote, searched, confirmed, market.played, seed, runner.stopped)


def _first_price(market: _Market) -> int:
    """Its own, or the nearest to that at which it can be tried."""
    item, lowest = market.item, market.item.limits[0]
    if market.trial_at(item.price):
        return item.price
    if market.trial_at(lowest):
        return market.toward(lowest, item.price)
    noun = market.design.game.loadout_noun
    raise SetupError(
        f"The lab cannot give {item.name} to a player in this set-up, so it cannot price it. "
        f"Try other options{f' or another {noun}' if noun else ''}."
    )


def _among_peers(market: _Market, trial: Trial, games: int) -> Mark:
    """An item that is not bought in its trial should do what the others of its kind do."""
    everything = market.design.game.trials(market.design.setup)
    peers = [each for each in everything if each.group == trial.group and each.item != trial.item]
    if len(peers) < FEWEST_PEERS:
        raise SetupError(
            f"{trial.item} is priced against the other {trial.group.lower()}, "
            f"so there must be at least {FEWEST_PEERS} of them."
        )
    found = market.play_trials(peers, max(games // len(peers), 2), PEERS)
    mark = Mark(trial, [evidence for evidence in found if evidence.games])
    if mark.usual() is None and not market.runner.stopped:
        raise LabError(
            f"The games of the other {trial.group.lower()} crashed. `rumpus sim` can say why."
        )
    return mark


def _quote(market: _Market, search: FairPrice) -> Quote:
    item, worth = market.item, search.worth
    if not search.searched:
        return Quote(item, market.mark)
    fair, checked = search.guess, None
    if worth:
        at = max(search.confirmed, key=lambda price: search.confirmed[price].games)
        fair = market.toward(at, nearest(worth.value))
        checked = at, edge_of(search.confirmed[at], market)
    trial = market.trial_at(fair)
    assert trial is not None
    return Quote(
        item,
        Mark(trial, market.mark.peers),
        fair,
        worth,
        checked,
        is_lowest=market.toward(fair, fair - 1) == fair,
        is_highest=market.toward(fair, fair + 1) == fair,
        gauge=Gauge.of(market.job),
    )
