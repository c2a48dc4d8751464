"""The rules for a squad's vehicles: who fits in, who drives, and who mans what."""

from collections.abc import Iterator

from rumpus.engine.errors import suggest
from rumpus.games.monkey_guns.sheets import Armory, MountRow, VehicleRow
from rumpus.games.monkey_guns.troops.equipment import fitting_faults, size_of
from rumpus.games.monkey_guns.troops.limits import Rule
from rumpus.games.monkey_guns.troops.roster import Fault, SquadList
from rumpus.games.monkey_guns.troops.stats import OPERATOR, SHARE_UNIT, SIZES, operator_share


def gunner_posts(vehicle: str, armory: Armory) -> list[str]:
    """The mounts that take a gunner from the crew. Passengers man the gun ports."""
    rows = armory.mounts[vehicle]
    return [row.name for row in rows if row.type != "gun port" and not row.operator_manned]


def is_manned(mount: MountRow, squad: SquadList, vehicle: int) -> bool:
    wanted = OPERATOR if mount.operator_manned else mount.name
    return any(post == wanted for _, _, post in squad.crew_of(vehicle))


def operator_sizes(squad: SquadList, vehicle: int, armory: Armory) -> list[int]:
    return [
        size_of(line, armory)
        for _, line, post in squad.crew_of(vehicle)
        if post == OPERATOR and line.species in armory.primates
        for _ in range(line.count)
    ]


def vehicle_faults(squad: SquadList, vehicle: int, armory: Armory) -> Iterator[Fault]:
    """The faults of one vehicle and its crew, by their paths in the squad."""
    if (row := armory.vehicles.get(squad.vehicles[vehicle].type)) is None:
        return
    yield from _crew_faults(squad, vehicle, row, armory)
    for fault in _operator_faults(squad, vehicle, row, armory):
        yield fault.under("vehicles", vehicle)
    for mount in armory.mounts[row.name]:
        for fault in _mount_faults(squad, vehicle, mount, armory):
            yield fault.under("vehicles", vehicle, "mounts", mount.name)


def _crew_faults(
    squad: SquadList, vehicle: int, row: VehicleRow, armory: Armory
) -> Iterator[Fault]:
    posts = [OPERATOR, *gunner_posts(row.name, armory)]
    mounts = {mount.name: mount for mount in armory.mounts[row.name]}
    for index, line, post in squad.crew_of(vehicle):
        path = ("primates", index, "crew")
        if line.species in armory.primates and (size := size_of(line, armory)) >= row.size:
            message = f"It is {SIZES[size]}, too large for a {SIZES[row.size]} {row.name}."
            yield Fault(path, message, Rule.FIT)
        if post in posts:
            continue
        if post not in mounts:
            message = f"The {row.name} has no post {post!r}. {suggest(post, posts)}"
            yield Fault(path, message, Rule.CREW)
        elif mounts[post].operator_manned:
            yield Fault(path, f"The operator fires the {post}. It takes no gunner.", Rule.GUNNERS)
        else:
            message = "Gun ports are manned by passengers. Leave it on foot, and embark in battle."
            yield Fault(path, message, Rule.CREW)


def _operator_faults(
    squad: SquadList, vehicle: int, row: VehicleRow, armory: Armory
) -> Iterator[Fault]:
    crew = squad.crew_of(vehicle)
    if not crew:
        yield Fault((), "It has no crew. Make one of the squad its operator.", Rule.CREW)
        return
    if any(line.species not in armory.primates for _, line, _ in crew):
        return
    sizes = operator_sizes(squad, vehicle, armory)
    shares = [operator_share(size, row.operator_size) for size in sizes]
    missing = row.operators * SHARE_UNIT - sum(shares)
    if missing > 0:
        size = min(sizes, default=row.operator_size)
        more = -(-missing // operator_share(size, row.operator_size))
        plural = "s" if more > 1 else ""
        message = f"It cannot move: it needs {more} more {SIZES[size]} operator{plural}."
        yield Fault((), message, Rule.OPERATORS, "warning")
    elif min(shares) <= -missing:
        yield Fault((), "It has more operators than it needs, and no room for them.", Rule.CREW)


def _mount_faults(
    squad: SquadList, vehicle: int, mount: MountRow, armory: Armory
) -> Iterator[Fault]:
    arm = squad.vehicles[vehicle].mounts.get(mount.name)
    if mount.type == "gun port":
        if arm:
            yield Fault((), "A gun port holds no weapon.", Rule.PORTS)
        return
    gunners = sum(line.count for _, line, post in squad.crew_of(vehicle) if post == mount.name)
    if gunners > 1:
        yield Fault((), f"It has {gunners} gunners, and room for one.", Rule.CREW)
    if arm is None:
        if gunners:
            yield Fault((), "Its gunner has no weapon to fire.", Rule.GUNNERS, "warning")
        return
    yield from fitting_faults(arm, armory)
    if (weapon := armory.weapons.get(arm.name)) and weapon.size > mount.size:
        message = f"{weapon.name} is {SIZES[weapon.size]}, and the mount {SIZES[mount.size]}."
        yield Fault((), message, Rule.MOUNTS)
    if weapon and not gunners and not mount.operator_manned:
        yield Fault((), f"Its {weapon.name} cannot fire with no gunner.", Rule.GUNNERS, "warning")
