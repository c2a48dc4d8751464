"""A troop as its owner wrote it: names and counts, legal or not."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, NamedTuple

from rumpus.contract import Json
from rumpus.games.monkey_guns.troops.limits import Limits

FORMAT = "rumpus-troop"
VERSION = 1
ROLES = {"sergeant": "sergeant", "co": "CO", "xo": "XO", "trooper": "trooper"}

Path = tuple[str | int, ...]


class Fault(NamedTuple):
    """A finding whose path starts at the part of the troop that was being checked."""

    path: Path
    message: str
    rule: str
    severity: Literal["error", "warning"] = "error"

    def under(self, *path: str | int) -> "Fault":
        return self._replace(path=(*path, *self.path))


@dataclass(frozen=True)
class Arm:
    """A weapon with its accessories and ammunition."""

    name: str
    fittings: tuple[str, ...] = ()

    def to_json(self) -> Json:
        return {"name": self.name, "with": list(self.fittings)}


@dataclass(frozen=True)
class Post:
    """A place in the squad's first or second vehicle: `operator`, or a mount's name."""

    vehicle: int
    post: str


@dataclass(frozen=True)
class Line:
    """`count` primates that are alike."""

    species: str
    weapons: tuple[Arm, ...] = ()
    gear: tuple[str, ...] = ()
    role: str = "trooper"
    crew: Post | None = None
    count: int = 1

    def to_json(self) -> Json:
        return {
            "species": self.species,
            "count": self.count,
            "role": self.role,
            "weapons": [arm.to_json() for arm in self.weapons],
            "gear": list(self.gear),
            "crew": self.crew and asdict(self.crew),
        }


@dataclass
class Ride:
    """A vehicle, and what is on each of its mounts."""

    type: str
    mounts: dict[str, Arm | None] = field(default_factory=dict)

    def to_json(self) -> Json:
        mounts = {name: arm and arm.to_json() for name, arm in self.mounts.items()}
        return {"type": self.type, "mounts": mounts}


@dataclass
class SquadList:
    name: str = ""
    command: bool = False
    primates: list[Line] = field(default_factory=list)
    vehicles: list[Ride] = field(default_factory=list)

    @property
    def strength(self) -> int:
        return sum(line.count for line in self.primates)

    def crew_of(self, vehicle: int) -> list[tuple[int, Line, str]]:
        """The index, line and post of all who crew the vehicle at this index."""
        return [
            (index, line, line.crew.post)
            for index, line in enumerate(self.primates)
            if line.crew and line.crew.vehicle == vehicle + 1
        ]

    def title(self, index: int) -> str:
        return self.name or ("Command" if self.command else f"Squad {index + 1}")

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "command": self.command,
            "primates": [line.to_json() for line in self.primates],
            "vehicles": [ride.to_json() for ride in self.vehicles],
        }


@dataclass
class PlatoonList:
    name: str = ""
    squads: list[SquadList] = field(default_factory=list)

    def title(self, index: int) -> str:
        return self.name or f"Platoon {index + 1}"


@dataclass
class Roster:
    name: str = ""
    platoons: list[PlatoonList] = field(default_factory=list)
    built_for: Limits | None = None

    @property
    def title(self) -> str:
        return self.name or "Unnamed troop"

    def squads(self) -> Iterator[SquadList]:
        for platoon in self.platoons:
            yield from platoon.squads

    def copy(self) -> "Roster":
        """One whose squads may gain and lose primates and vehicles. Quicker than a deep copy."""

        def copied(squad: SquadList) -> SquadList:
            return replace(squad, primates=[*squad.primates], vehicles=[*squad.vehicles])

        platoons = [replace(each, squads=[*map(copied, each.squads)]) for each in self.platoons]
        return replace(self, platoons=platoons)

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "version": VERSION,
            "name": self.name,
            "built_for": self.built_for and asdict(self.built_for),
            "platoons": [
                {"name": platoon.name, "squads": [squad.to_json() for squad in platoon.squads]}
                for platoon in self.platoons
            ],
        }
