"""How many rows are new, changed and deleted, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rumpus.engine.game import Game
from rumpus.engine.sheets import Content

KINDS = ("new", "changed", "renamed", "deleted")


def tally(kinds: Iterable[str]) -> str:
    """Such as "1 row is new and 3 are deleted", from each differing row's kind."""
    counts = Counter(kinds)
    parts: list[str] = []
    for kind in filter(counts.get, KINDS):
        noun, verb = ("row ", "is") if counts[kind] == 1 else ("rows ", "are")
        parts.append(f"{counts[kind]:,} {'' if parts else noun}{verb} {kind}")
    *others, last = parts or ["no row differs"]
    return f"{', '.join(others)} and {last}" if others else last


def tally_against_own(game: Game, content: Content) -> str:
    """`content` has been checked, so each row's origin is true."""
    return tally(_kinds(game, content))


def _kinds(game: Game, content: Content) -> Iterator[str]:
    for sheet in game.sheets:
        own = {row[sheet.key]: row for row in game.content()[sheet.name]}
        for row in content[sheet.name]:
            if (was := own.pop(row[sheet.key], None)) != row:
                yield "new" if was is None else "changed"
        yield from ("deleted" for _ in own)
