"""Stretches by number, so that going through a window is indexing lists and not hashing objects."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from preproc import memo
from preproc.lattice import NOTHING, Numbered, Stretch
from preproc.memo import Memo

K = TypeVar("K")
T = TypeVar("T")


class Catalog:
    """A pipeline's stretches. A token has its number at once, and its stretch when that is needed.

    Number 0 is the empty token, and `NOTHING`. Hold `lock` for as long as numbers are in hand.
    """

    def __init__(self, analyse: Callable[[str], Stretch]) -> None:
        self.lock = threading.RLock()
        self._analyse = analyse
        self._memos: list[Memo[Any, Any]] = []
        self._start_afresh()

    def _start_afresh(self) -> None:
        for own in self._memos:
            own.clear()
        self.forms = [""]
        self._stretches = [NOTHING]
        self.generation = memo.generation

    def renew(self) -> None:
        """Follow the memos if they have been emptied since. Windows keep the table they have."""
        if self.generation != memo.generation:
            self._start_afresh()

    def memo(self, compute: Callable[[K], T]) -> Memo[K, T]:
        """A memo whose keys or values are numbers, and so end with them."""
        self._memos.append(Memo(compute))
        return self._memos[-1]

    def stretches(self) -> list[Stretch]:
        stretches = self._stretches
        if len(stretches) < len(self.forms):
            memo.weigh(len(self.forms) - len(stretches))
            stretches += map(self._analyse, self.forms[len(stretches) :])
        return stretches

    def add(self, stretch: Stretch) -> int:
        stretches = self.stretches()
        self.forms.append("")
        stretches.append(stretch)
        return len(stretches) - 1


class PerStretch(Generic[K, T]):
    """Makes something of each stretch of a window, once for each distinct stretch."""

    def __init__(self, make: Callable[[K], T]) -> None:
        self._make = make
        self._unnumbered = Memo(make)
        self._table: list[K] = []
        self._made: list[T] = []
        self._lock = threading.Lock()

    def __call__(self, stretches: list[K] | Numbered[K]) -> list[T] | Numbered[T]:
        if isinstance(stretches, list):
            return list(map(self._unnumbered.__getitem__, stretches))
        with self._lock:
            if stretches.table is not self._table:
                self._made, self._table = [], stretches.table
            new = self._table[len(self._made) :]
            memo.weigh(len(new) // 2)
            self._made += map(self._make, new)
            return Numbered(self._made, stretches.numbers)
