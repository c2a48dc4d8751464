"""A job: numbered games of one set-up. It is all that a worker needs to play any of them."""

import threading
import uuid
from dataclasses import dataclass, field, replace
from functools import partial

from rumpus.bots.erring import Erring
from rumpus.bots.names import make_policy
from rumpus.engine.extras import Setup, Trial
from rumpus.engine.game import Game
from rumpus.engine.pictures import without_pictures
from rumpus.engine.policy import Policy
from rumpus.engine.state import Rules
from rumpus.lab.running.scoring import Seating

MOST_JOBS_KEPT = 256

_prepared = threading.local()  # bots keep scratch space, and a Dask worker may have many threads


@dataclass(frozen=True)
class Job:
    """An entrant is a bot with its loadout. Game n seats entrant e at e + n, unless not `rotate`.

    The first `watched` games are followed in detail, which is slower. `errs` is the percentage of
    each entrant's choices that are made at random. With a `trial`, each game is branched to give
    its gifts, at every `stride`th chance that a seat has to meet them.
    """

    game: Game
    setup: Setup
    bots: tuple[str, ...]
    seed: str
    games: int
    rotate: bool = True
    watched: int = 0
    errs: tuple[int, ...] = ()
    trial: Trial | None = None
    stride: float = 1.0
    key: str = field(init=False, compare=False, default_factory=lambda: uuid.uuid4().hex)

    def __getstate__(self) -> dict[str, object]:
        """Workers have no use for pictures, which would be most of every message."""
        bare, trial = partial(without_pictures, self.game.sheets), self.trial
        if trial:
            trial = replace(trial, treated=bare(trial.treated), control=bare(trial.control))
        return {**vars(self), "setup": bare(self.setup), "trial": trial}

    @property
    def rotations(self) -> int:
        return self.setup.players if self.rotate and not self.game.has_roles else 1

    @property
    def is_cooperative(self) -> bool:
        """Whether all seats win or lose together, as one seat alone does."""
        return len(set(self.game.sides(self.setup.players))) == 1

    def entrants(self, rotation: int) -> list[int]:
        """The entrant in each seat."""
        return [(seat - rotation) % self.setup.players for seat in range(self.setup.players)]

    def setup_at(self, rotation: int) -> Setup:
        loadouts = self.setup.loadouts
        if not loadouts:
            return self.setup
        return replace(self.setup, loadouts=[loadouts[at] for at in self.entrants(rotation)])

    def loadout_names(self) -> list[str]:
        noun = (self.game.loadout_noun or "").capitalize()
        return [
            str(loadout.get("name") or f"{noun} {entrant + 1}")
            for entrant, loadout in enumerate(self.setup.loadouts)
        ]

    def seatings(self) -> list[Seating]:
        """The rules and bots of each rotation, made once in each thread."""
        kept: dict[str, list[Seating]] = _prepared.__dict__.setdefault("seatings", {})
        if self.key not in kept:
            if len(kept) >= MOST_JOBS_KEPT:
                del kept[next(iter(kept))]
            kept[self.key] = self._seat()
        return kept[self.key]

    def _seat(self) -> list[Seating]:
        renew = any(is_imported(bot) for bot in self.bots)
        if self.trial:
            dealer = self.game.dealer(self.trial)
            make = partial(self._policies, self.setup, dealer.rules, 0)
            seating = Seating(dealer.rules, make, renew)
            seating.dealer = dealer
            return [seating]
        seatings: list[Seating] = []
        for rotation in range(self.rotations):
            setup = self.setup_at(rotation)
            same = seatings and setup.loadouts == self.setup.loadouts
            rules = seatings[0].rules if same else self.game.rules(setup)
            seatings.append(Seating(rules, partial(self._policies, setup, rules, rotation), renew))
        return seatings

    def _policies(self, setup: Setup, rules: Rules, rotation: int) -> list[Policy]:
        policies = []
        for entrant in self.entrants(rotation):
            # Names from the network never get here: the lab page accepts only the built-in ones.
            policy = make_policy(self.bots[entrant], self.game, setup, rules, allow_imports=True)
            percent = self.errs[entrant] if self.errs else 0
            policies.append(Erring(policy, percent, 100) if percent else policy)
        return policies


def is_imported(bot: str) -> bool:
    return ":" in bot and not bot.startswith("search:")
