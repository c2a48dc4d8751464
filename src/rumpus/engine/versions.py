"""The version number that a saved file carries."""

from rumpus.engine.errors import RumpusError


def check_version(version: object, newest: int, name: str, error: type[RumpusError]) -> None:
    """Refuse the file called `name` if its version is damaged, or newer than this Rumpus."""
    if type(version) is not int or version < 1:
        raise error(f"{name} is damaged: {version!r:.40} is not a format version.")
    if version > newest:
        raise error(
            f"{name} has format version {version}, and this Rumpus reads up to {newest}. "
            "Upgrade Rumpus to open it."
        )
