"""Reports: one HTML file each, which needs no server and no network."""

from pathlib import Path

FOLDER = Path(__file__).parent


def script() -> str:
    """A report's only script, which a server may allow by its hash."""
    return (FOLDER / "replays.js").read_text("utf-8")
