"""Bounded caches, so that a spelling is analysed once."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

K = TypeVar("K")
V = TypeVar("V")

_MOST_ENTRIES = 440_000  # in all memos and catalogs together, at some 700 bytes each
_room = _MOST_ENTRIES

generation = 0
"""Counts the calls of `forget_all`, for tables that are not memos but follow them."""


class Memo(dict[K, V]):
    """A dict that computes what it lacks. `map(memo.__getitem__, keys)` runs at C speed on hits."""

    __slots__ = ("__weakref__", "_compute")

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute
        _memos[id(self)] = self

    def __missing__(self, key: K) -> V:
        global _room
        _room -= 1
        if _room < 0:
            forget_all()
        value = self[key] = self._compute(key)
        return value


_memos: "WeakValueDictionary[int, dict[object, object] | Memo]" = WeakValueDictionary()  # type: ignore[type-arg]


def forget_all() -> None:
    """Empty every memo: one's values are another's keys, so none frees much on its own."""
    global generation, _room
    generation, _room = generation + 1, _MOST_ENTRIES
    for reference in _memos.valuerefs():
        if (memo := reference()) is not None:
            memo.clear()


def weigh(entries: int) -> None:
    """Count an unusually large entry as several, so that memory stays bounded."""
    global _room
    _room -= entries
