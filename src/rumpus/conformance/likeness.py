"""Whether two states hold the same things, including those that no view shows."""

from collections import Counter
from collections.abc import Iterator
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from rumpus.engine.dice import Card
from rumpus.engine.piles import Piles

PLAIN = (int, float, str, bytes, set, frozenset, range, type(None))
WHOLE = (*PLAIN, type, FunctionType, BuiltinFunctionType, ModuleType)


def alike(one: object, other: object, unordered: type | tuple[()] = ()) -> bool:
    """Compare part by part. In a list of `unordered` things, the order does not count.

    With `object`, only where things lie counts, and not who remembers what of `Piles`.
    """
    # Parts may refer to each other. Each is kept here, so that no other thing takes its id.
    matched: dict[tuple[int, int], object] = {}

    def same(a: Any, b: Any) -> bool:
        if a is b:
            return True
        if type(a) is not type(b):
            return False
        if isinstance(a, WHOLE):
            return bool(a == b)
        if (pair := (id(a), id(b))) in matched:
            return True
        matched[pair] = a, b
        if not (found := same_parts(a, b)):
            del matched[pair]
        return found

    def same_parts(a: Any, b: Any) -> bool:
        if isinstance(a, Card) and not hasattr(a, "__dict__"):
            return bool(a.id == b.id)
        if isinstance(a, Piles) and unordered is object:
            return same(a._piles, b._piles)
        if isinstance(a, dict):
            return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
        if not isinstance(a, list | tuple):
            return same(_parts(a), _parts(b))
        if len(a) != len(b):
            return False
        if all(map(same, a, b)):
            return True
        return isinstance(a, list) and is_a_pile(a) and same_in_any_order(a, list(b))

    def is_a_pile(items: list[Any]) -> bool:
        return all(isinstance(item, unordered) and not isinstance(item, list) for item in items)

    def same_in_any_order(items: list[Any], others: list[Any]) -> bool:
        for item in items:
            place = next((at for at, twin in enumerate(others) if same(item, twin)), None)
            if place is None:
                return False
            del others[place]
        return True

    return same(one, other)


def contents(state: object) -> Counter[object]:
    """The cards, numbers and words that a state holds, wherever they lie."""
    found: Counter[object] = Counter()
    visited: dict[int, object] = {}
    waiting: list[Any] = [state]
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, Card):
            found[thing.id] += 1
        elif isinstance(thing, int | float | str):
            found[thing] += 1
        elif not isinstance(thing, WHOLE) and id(thing) not in visited:
            visited[id(thing)] = thing
            if isinstance(thing, Piles):
                waiting.append(thing._piles)
            elif isinstance(thing, dict):
                waiting += thing.values()
            else:
                waiting += thing if isinstance(thing, list | tuple) else [_parts(thing)]
    return found


def _parts(thing: object) -> object:
    """What `copy` would copy, which a compiled object gives as any other does."""
    try:
        recipe = thing.__reduce_ex__(4)
    except TypeError:  # such as a lock or a generator
        return id(thing)
    return tuple(list(part) if isinstance(part, Iterator) else part for part in recipe)
