"""Bounded caches, so that a spelling is analysed once."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

K = TypeVar("K")
V = TypeVar("V")

_MOST_ENTRIES = 120_000
_MOST_WEIGHT = 3_000_000
_weight = 0

generation = 0
"""Counts the calls of `forget_all`, for tables that are not memos but follow them."""


class Memo(dict[K, V]):
    """A dict that computes what it lacks. `map(memo.__getitem__, keys)` runs at C speed on hits."""

    __slots__ = ("__weakref__", "_compute")

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute
        _memos[id(self)] = self

    def __missing__(self, key: K) -> V:
        if len(self) >= _MOST_ENTRIES:
            forget_all()
        value = self[key] = self._compute(key)
        return value


_memos: "WeakValueDictionary[int, dict[object, object] | Memo]" = WeakValueDictionary()  # type: ignore[type-arg]


def forget_all() -> None:
    """Empty every memo: one's values are another's keys, so none frees much on its own."""
    global generation, _weight
    generation, _weight = generation + 1, 0
    for reference in _memos.valuerefs():
        if (memo := reference()) is not None:
            memo.clear()


def weigh(size: int) -> None:
    """Count an unusually large entry, so that memory stays bounded while entries are few."""
    global _weight
    _weight += size
    if _weight > _MOST_WEIGHT:
        forget_all()
