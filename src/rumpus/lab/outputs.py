"""The files that a run writes, checked before it starts."""

from pathlib import Path
from typing import NamedTuple

from rumpus.content.files import FileError, cannot_write

OPENING_BYTES = 400
BUILT_NAME = "Built by the lab"


class Output(NamedTuple):
    """A kind of file. Every one that Rumpus writes has the `mark` in its opening."""

    noun: str
    suffix: str
    mark: bytes

    def check(self, path: Path | None) -> None:
        """A file may be replaced only by another of its kind, so a slip cannot cost a deck."""
        if path is None:
            return
        if path.suffix.lower() not in ("", self.suffix):
            raise FileError(
                f"Cannot write {self.noun} to {path}. Name a file that ends in {self.suffix}."
            )
        try:
            existed, opening = path.exists(), b""
            if path.is_file():
                with path.open("rb") as file:
                    opening = file.read(OPENING_BYTES)
            if opening and self.mark not in opening:
                raise FileError(
                    f"{path} is not {self.noun} from Rumpus, so it was left as it is. "
                    "Name another file to write."
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("a").close()
            if not existed:
                path.unlink()
        except OSError as error:
            raise cannot_write(path, error) from None


REPORT = Output("a report", ".html", b'<meta name="generator" content="Rumpus">')
ROWS = Output("a list of games", ".csv", b"game,ending,rounds,")
TUNED = Output("a result of tuning", ".json", b'"rumpus-tuned"')
# Known by its name, so that a loadout made by hand is never replaced.
BUILT = Output("a result of building", ".json", f'"name": "{BUILT_NAME}"'.encode())
