# rumpus: compiled
"""Lets `copy` and `pickle` treat compiled objects as they treat interpreted ones."""

import copyreg
import sys
from importlib import import_module
from typing import Any, Final, SupportsIndex

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Copyable:
    """The base of every compiled class that a state, a bot or an encoding holds on to.

    Left alone, a compiled class cannot be made without its arguments, and silently drops the
    attributes of an interpreted subclass.
    """

    def __getstate__(self) -> dict[str, Any]:
        interpreted: Any = object.__getstate__(self)
        in_dict, in_slots = interpreted if isinstance(interpreted, tuple) else (interpreted, None)
        state = {**(in_dict or {}), **(in_slots or {})}
        for owner in type(self).__mro__:
            for name in vars(owner).get("__mypyc_attrs__", ()):
                if name != "__dict__" and hasattr(self, name):
                    state[name] = getattr(self, name)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)


@mypyc_attr(allow_interpreted_subclasses=True)
class Constant(Copyable):
    """Rules ask `move is PASS`, so one that a module names in capitals is never duplicated."""

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        home = _constants().get(id(self))
        if home and getattr(sys.modules.get(home[0]), home[1], None) is self:
            return _constant, home
        return object.__reduce_ex__(self, protocol)


_by_modules_loaded: Final[dict[int, dict[int, tuple[str, str]]]] = {}


def _constants() -> dict[int, tuple[str, str]]:
    """The module and name of each constant, by its `id`."""
    loaded = len(sys.modules)
    if loaded not in _by_modules_loaded:
        _by_modules_loaded.clear()
        homes = _by_modules_loaded[loaded] = {}
        for home, module in list(sys.modules.items()):
            for name, value in list(getattr(module, "__dict__", {}).items()):
                if issubclass(type(value), Constant) and name.isupper():
                    # A module that only imports it is listed later, and may be absent elsewhere.
                    homes.setdefault(id(value), (home, name))
    return _by_modules_loaded[loaded]


def _constant(module: str, name: str) -> object:
    return getattr(import_module(module), name)


def _of_numbers(numbers: list[int]) -> object:
    return vec[i64](numbers)


def _of_objects(objects: list[object]) -> object:
    """A vector does not tell its type, so it must hold at least one thing, of a final class."""
    vectors: Any = vec
    return vectors[type(objects[0])](objects)


def _numbers_unpacked(numbers: Any) -> tuple[Any, ...]:
    return _of_numbers, (list(numbers),)


def _objects_unpacked(objects: Any) -> tuple[Any, ...]:
    return _of_objects, (list(objects),)


copyreg.pickle(type(_of_numbers([])), _numbers_unpacked)
copyreg.pickle(type(_of_objects([Copyable()])), _objects_unpacked)
