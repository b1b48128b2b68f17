"""From a decoded path back to stretches."""

import threading
from array import array
from collections.abc import Callable
from itertools import pairwise
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from preproc.lattice import Numbered, Stretch, Stretches
from preproc.tagging.decoder import Ints, Trellis
from preproc.tagging.encoder import Batch
from preproc.tagging.jit import kernel
from preproc.tagging.terms import Term

T = TypeVar("T")
Keys = NDArray[np.int64]
Pick = tuple[int, Term, int]
"""One term of a path: its arc's index in the stretch, the term, and its candidate's index."""


class PathReader(Generic[T]):
    """Makes something of each stretch's part of a path, once for each distinct part."""

    def __init__(self, make: Callable[[Stretch, list[Pick]], T]) -> None:
        self._make = make
        self._made: list[T] = []
        self._table = np.zeros((0, 2), np.int64)  # open addressing: a key, and its number plus 1
        self._lock = threading.Lock()

    def read(self, batch: Batch, states: Ints, stretches: Stretches) -> Numbered[T]:
        places = batch.place, batch.arc, batch.term, batch.stretch
        keys, first_pick, picks = _path_keys(batch.trellis, *places, states)
        with self._lock:
            made = self._made
            if 2 * (len(made) + len(keys)) >= len(self._table):
                self._table = _rehashed(
                    self._table, 1 << (2 * (len(made) + len(keys))).bit_length()
                )
            try:
                numbers, new = _number(keys, self._table, len(made))
                if len(new):
                    own = map(stretches.__getitem__, new.tolist())
                    made += map(self._make, own, _picks_at(new, first_pick, picks, batch.terms))
            except BaseException:  # such as Ctrl-C: the table now names parts that were not made
                self._made, self._table = [], self._table[:0]
                raise
        return Numbered(made, array("I", numbers.tobytes()))


def _picks_at(places: Ints, first_pick: Ints, picks: Ints, terms: list[Term]) -> list[list[Pick]]:
    rows, ends = _gather(places, first_pick, picks)
    arcs, numbers, candidates = rows.tolist()
    chosen = list(zip(arcs, map(terms.__getitem__, numbers), candidates, strict=True))
    return [chosen[start:stop] for start, stop in pairwise(ends.tolist())]


@kernel
def _gather(places: Ints, first_pick: Ints, picks: Ints) -> tuple[Ints, Ints]:
    """The columns of the picks at these places, and where those of each place start."""
    ends = np.zeros(len(places) + 1, np.int32)
    for at, place in enumerate(places):
        ends[at + 1] = ends[at] + first_pick[place + 1] - first_pick[place]
    rows = np.empty((3, ends[-1]), np.int32)
    for at, place in enumerate(places):
        for pick in range(ends[at + 1] - ends[at]):
            for column in range(3):
                rows[column, ends[at] + pick] = picks[first_pick[place] + pick, column]
    return rows, ends


@kernel
def _slot(table: Keys, key: int) -> int:
    slot = (key >> 20) & (len(table) - 1)
    while table[slot, 1] and table[slot, 0] != key:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@kernel
def _number(keys: Keys, table: Keys, count: int) -> tuple[Ints, Ints]:
    """Each key's number, and where the new ones first stand."""
    numbers, new = np.empty(len(keys), np.int32), np.empty(len(keys), np.int32)
    found = 0
    for at in range(len(keys)):
        slot = _slot(table, keys[at])
        if not table[slot, 1]:
            new[found] = at
            found += 1
            table[slot, 0], table[slot, 1] = keys[at], count + found
        numbers[at] = table[slot, 1] - 1
    return numbers, new[:found]


@kernel
def _rehashed(table: Keys, size: int) -> Keys:
    grown = np.zeros((size, 2), np.int64)
    for row in range(len(table)):
        if table[row, 1]:
            slot = _slot(grown, table[row, 0])
            grown[slot, 0], grown[slot, 1] = table[row, 0], table[row, 1]
    return grown


@kernel
def _path_keys(
    trellis: Trellis, place: Ints, arc: Ints, term: Ints, stretches: Ints, states: Ints
) -> tuple[Keys, Ints, Ints]:
    keys = np.zeros(len(stretches), np.int64)
    first_pick = np.zeros(len(stretches) + 1, np.int32)
    picks = np.zeros((len(states), 3), np.int32)
    at = 0
    for token in range(len(stretches)):
        key = (stretches[token] + 1) * 0x2545F4914F6CDD1D
        while at < len(states) and place[trellis.edge[states[at]]] == token:
            edge = trellis.edge[states[at]]
            candidate = states[at] - trellis.first_state[edge]
            picks[at, 0], picks[at, 1], picks[at, 2] = arc[edge], term[edge], candidate
            key = (key ^ key >> 29) * 0x5851F42D4C957F2D + (arc[edge] << 16) + candidate + 1
            at += 1
        keys[token] = key * 0x2545F4914F6CDD1D
        first_pick[token + 1] = at
    return keys, first_pick, picks
