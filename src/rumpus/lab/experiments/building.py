"""Looks for the strongest legal loadout, by breeding and racing what the game proposes.

Each generation's newcomers are variations on the best so far, with a few inventions. The winner
is measured on fresh seeds, and so is the best substitute that can be found for each of its parts.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.extras import Outfitter
from rumpus.lab import stats
from rumpus.lab.designs.design import MOST_GAMES, Design
from rumpus.lab.designs.variants import unused
from rumpus.lab.experiments.built import Build, Substitute
from rumpus.lab.experiments.racing import HEATS, THINNING, Entrant, Track, best, record_of
from rumpus.lab.figures import words
from rumpus.lab.outputs import BUILT_NAME
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.workers import LabError

GAMES = 24_000
FEWEST_LAPS = 50
MOST_RIVALS = 16
# The shares of a run's games. Taking parts away has the rest.
SEARCH_SHARE, CONFIRMING_SHARE = 0.62, 0.08
GENERATION_GAMES = 1300
FIRST_HEAT_GAMES = 12
OPENING = 2  # generations' worth of games for the first, which has only inventions
PARENTS = 8
INVENTED = 0.15  # of each later generation, so that the search is not stuck with its first idea
SWAPPED = 0.4  # of the variations, which replace one part wherever it is used
FEWEST_SUBSTITUTES = 4  # with fewer, poor substitutes would make any part look needed
MOST_SUBSTITUTES = 12

SEARCHING = "Searching"
CONFIRMING = "Confirming on fresh seeds"
TAKING_AWAY = "Taking parts away"


def build(runner: Runner, design: Design, seed: int, games: int | None = None) -> Build:
    """The rivals are the design's loadouts, or the ready ones. `games` is the most to play."""
    plain = replace(design, loadouts=design.loadouts[:1])
    if (outfitter := design.game.outfitter(plain.setup)) is None:
        noun = design.game.loadout_noun
        why = f"cannot propose a {noun}" if noun else "has no troop or deck that a player brings"
        raise SetupError(f"{design.game.title} {why}, so there is nothing to build.")
    rivals = _rivals(design, seed)
    track = Track(runner, plain, list(rivals.values()), seed)
    games, fewest = GAMES if games is None else games, FEWEST_LAPS * track.lap
    if type(games) is not int or not fewest <= games <= MOST_GAMES:
        raise SetupError(
            f"Building against {words.count(len(rivals), 'rival')} takes from {fewest:,} to "
            f"{MOST_GAMES:,} games, not {games!r}."
        )
    searching, confirming = int(games * SEARCH_SHARE), int(games * CONFIRMING_SHARE)
    taking_away = games - searching - confirming
    runner.expect(SEARCHING, searching)
    runner.expect(CONFIRMING, confirming)
    runner.expect(TAKING_AWAY, taking_away)

    search = _Search(track, outfitter, Random(f"{seed}/build"))
    winner = search.run(searching) | {"name": BUILT_NAME}
    [matches] = track.play([winner], confirming // track.lap, CONFIRMING)
    confirmed = {} if runner.stopped else dict(zip(rivals, matches, strict=True))
    if confirmed:
        rate = stats.rate(record_of(matches))
        runner.show("On fresh seeds", f"wins {words.percent(rate.value)} ({words.rate_span(rate)})")
    else:
        track.keep(matches)
    parts = outfitter.parts(winner)
    substitutes = {}
    for part in parts:
        if substitute := search.substitute(winner, part, taking_away // len(parts)):
            substitutes[part] = substitute
    return Build(
        track.job,
        winner,
        outfitter.describe(winner),
        next((name for name in rivals if rivals[name] | {"name": BUILT_NAME} == winner), None),
        search.tried,
        confirmed,
        parts,
        substitutes,
        [track.raced, *track.crashed],
        seed,
        runner.stopped,
    )


def _rivals(design: Design, seed: int) -> dict[str, Json]:
    game, given = design.game, design.loadouts
    if len(set(design.bots)) > 1:
        raise SetupError("Building takes one bot, which plays every seat.")
    if len(given) > MOST_RIVALS:
        raise SetupError(f"Building takes at most {MOST_RIVALS} rivals, not {len(given)}.")
    if not given:
        given = list(game.ready_loadouts(design.setup.options, design.setup.content).values())
    rivals: dict[str, Json] = {}
    for choice in given:
        job = replace(design, loadouts=[choice]).job(1, seed)
        if job.setup.loadouts[0] not in rivals.values():
            rivals[unused(job.loadout_names()[0], list(rivals))] = job.setup.loadouts[0]
    return rivals


class _Search:
    def __init__(self, track: Track, outfitter: Outfitter, random: Random) -> None:
        self.track = track
        self.outfitter = outfitter
        self.random = random
        self.leaders: list[Entrant] = []
        self.seen: set[int] = set()
        self.tried = 0

    def run(self, games: int) -> Json:
        """The opening, then the generations, then a final among the leaders."""
        track = self.track
        turns = max(games // GENERATION_GAMES, OPENING + 2)
        each = games // turns
        rivals = track.enter(partial(next, iter(track.rivals), None), len(track.rivals), self.seen)
        self.generation(OPENING * each, rivals)
        for _ in range(turns - OPENING - 1):
            if not track.runner.stopped:
                self.generation(each)
        track.race(self.leaders, each, SEARCHING)
        if not self.leaders:
            crashes = [match.totals.crashes[0][1] for match in track.crashed]
            why = f"Every game crashed: {crashes[0]}" if crashes else "The run was stopped."
            raise LabError(f"Nothing was built, because no game was finished. {why}")
        return best(self.leaders, 1)[0].loadout

    def generation(self, games: int, seeded: Sequence[Entrant] = ()) -> None:
        track, replays = self.track, games // 6
        newcomers = [*track.enter(self.propose, self.places(games - replays), self.seen), *seeded]
        track.race(newcomers, games - replays, SEARCHING)
        self.tried += sum(entrant.record.count > 0 for entrant in newcomers)
        self.leaders = best([*self.leaders, *newcomers], PARENTS)
        # Playing the leaders again wears their luck off.
        track.race(self.leaders[: PARENTS // 2], replays, SEARCHING, heats=1)
        self.leaders = best(self.leaders, PARENTS)
        if self.leaders:
            parts = self.outfitter.parts(self.leaders[0].loadout)
            track.runner.show("The leader", words.listed([*parts]))

    def places(self, games: int) -> int:
        return max(2, games // (HEATS * max(FIRST_HEAT_GAMES, self.track.lap)))

    def propose(self) -> Json | None:
        if not self.leaders or self.random.random() < INVENTED:
            return self.outfitter.invent(self.random)
        weights = [1 / place for place in range(2, len(self.leaders) + 2)]
        [parent] = self.random.choices(self.leaders, weights)
        if self.random.random() < SWAPPED:
            part = self.random.choice(self.outfitter.parts(parent.loadout))
            return self.outfitter.without(parent.loadout, part, self.random)
        mate = self.random.choice(self.leaders)
        return self.outfitter.vary(parent.loadout, mate.loadout, self.random)

    def substitute(self, winner: Json, part: str, games: int) -> Substitute | None:
        """Half of the games choose it, and the other half measure it."""
        track, outfitter = self.track, self.outfitter

        def propose() -> Json | None:
            proposal = outfitter.without(winner, part, self.random)
            return proposal if proposal and part not in outfitter.parts(proposal) else None

        places = min(games // (4 * max(FIRST_HEAT_GAMES, track.lap)), MOST_SUBSTITUTES)
        if places < FEWEST_SUBSTITUTES:
            return None
        kept = outfitter.parts(winner)
        # One that had to give up other parts too would be missing more than what is measured.
        entrants = sorted(
            track.enter(propose, THINNING * places, set()),
            key=lambda entrant: len({*kept} - {*outfitter.parts(entrant.loadout)}),
        )[:places]
        track.race(entrants, games // 2, TAKING_AWAY, heats=2)
        if not (ranked := best(entrants, places)):
            return None
        loadout = ranked[0].loadout
        [matches] = track.play([loadout], games // 2 // track.lap, TAKING_AWAY)
        if track.runner.stopped:
            track.keep(matches)
            return None
        instead = [other for other in outfitter.parts(loadout) if other not in kept]
        return Substitute(loadout | {"name": "Substitute"}, instead, len(ranked), matches)
