"""Lets `copy.copy` and `copy.deepcopy` work on a game's subclasses of the compiled contract.

Left alone, a compiled class copies its own attributes and silently drops those of a subclass.
"""

from typing import Any


def attributes(thing: object, *compiled: str) -> dict[str, Any]:
    """Those that a subclass keeps in its `__dict__` or its slots, and the `compiled` ones."""
    state: Any = object.__getstate__(thing)
    in_dict, in_slots = state if isinstance(state, tuple) else (state, None)
    return {
        **(in_dict or {}),
        **(in_slots or {}),
        **{name: getattr(thing, name) for name in compiled},
    }


def restore(thing: object, state: dict[str, Any]) -> None:
    for name, value in state.items():
        setattr(thing, name, value)
