"""From stretches to a trellis, and from a path back to stretches. Each is described once."""

from array import array
from collections.abc import Callable, Sequence
from itertools import chain, compress, repeat
from operator import is_
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from preproc.lattice import Arc, Stretch
from preproc.memo import Memo
from preproc.tagging.decoder import Ints, Trellis
from preproc.tagging.jit import kernel
from preproc.tagging.terms import ATTRIBUTES, Profile, Term

T = TypeVar("T")
Hashes = NDArray[np.uint32]


class Batch(NamedTuple):
    """Some sentences, ready to score.

    By edge: its `term` in `terms`, its stretch's `place` in the input, its `arc` in that stretch,
    its `left` and `right` neighbour (-1 at the sentence's ends) and whether it is `contested` by
    another edge or tag. A neighbour is the first term that ends or starts there, so it does not
    depend on the path. By state: its candidate's `origin`. By term: its hashed `attributes`.
    """

    trellis: Trellis
    term: Ints
    place: Ints
    arc: Ints
    left: Ints
    right: Ints
    contested: Ints
    origin: Ints
    stretch: Ints
    attributes: Hashes
    terms: list[Term]


class Encoder:
    """Tables that only grow. `describe` may be replaced: then call `forget`."""

    def __init__(
        self,
        describe: Callable[[Arc], Term],
        number_of: Callable[[str], int],
        attributes: Sequence[str],
    ) -> None:
        self.describe = describe
        self._number_of = number_of
        self._attribute_functions = [ATTRIBUTES[name] for name in attributes]
        self.terms: list[Term] = []
        self._stretch_numbers = Memo(self._add_stretch)
        self._term_numbers: dict[object, int] = {}
        self._profile_places: dict[int, tuple[int, int]] = {}
        self._first_arc = array("i", [0])
        self._arcs = array("i")  # source, target, term
        self._candidate_ranges = array("i")  # start, stop
        self._candidates = array("i")  # tag, origin
        self._attributes = np.zeros((1024, len(attributes)), np.uint32)
        self._hashed = 0

    def forget(self) -> None:
        self._stretch_numbers.clear()
        self._term_numbers.clear()

    def numbers(self, stretches: Sequence[Stretch]) -> list[int]:
        return list(map(self._stretch_numbers.__getitem__, stretches))

    def batch(self, numbers: list[int], bounds: Sequence[tuple[int, int]]) -> Batch:
        """The sentences at `bounds` among the stretches that have these numbers."""
        self._hash_new_terms()
        stretches = np.frombuffer(array("i", numbers), np.int32)
        limits = np.fromiter(chain.from_iterable(bounds), np.int32, 2 * len(bounds))
        tables = self._first_arc, self._arcs, self._candidate_ranges, self._candidates
        first_edge, edges, states = _expand(
            stretches, limits, *(np.frombuffer(t, np.int32) for t in tables)
        )
        first_state, previous, sibling, *by_edge = edges
        trellis = Trellis(
            first_edge, first_state, previous[:-1], sibling[:-1], states[0], states[1]
        )
        term, place, arc, left, right, contested = (row[:-1] for row in by_edge)
        return Batch(
            trellis,
            term,
            place,
            arc,
            left,
            right,
            contested,
            states[2],
            stretches,
            self._attributes,
            self.terms,
        )

    def _add_stretch(self, stretch: Stretch) -> int:
        arcs, terms = stretch.arcs, self.terms
        for arc in arcs:
            # A lone term is met once; those with rivals recur in other stretches.
            number = new = len(terms)
            if len(arcs) > 1:
                number = self._term_numbers.setdefault(term_key(arc), new)
            if number == new:
                term = self.describe(arc)
                terms.append(term)
                place = self._profile_places.get(id(term.profile)) or self._add_profile(
                    term.profile
                )
                self._candidate_ranges.extend(place)
            self._arcs.extend((arc[0], arc[1], number))
        self._first_arc.append(len(self._arcs) // 3)
        return len(self._first_arc) - 2

    def _add_profile(self, profile: Profile) -> tuple[int, int]:
        start = len(self._candidates) // 2
        for tag, origin in zip(profile.tags, profile.origins, strict=True):
            self._candidates.extend((self._number_of(tag), origin))
        place = start, start + len(profile.tags)
        self._profile_places[id(profile)] = place  # `terms` keeps the profile alive
        return place

    def _hash_new_terms(self) -> None:
        new = self.terms[self._hashed :]
        if not new or not self._attribute_functions:
            return
        if len(self.terms) > len(self._attributes):
            grown = np.zeros((2 * len(self.terms), self._attributes.shape[1]), np.uint32)
            grown[: self._hashed] = self._attributes[: self._hashed]
            self._attributes = grown
        fields = dict(zip(Term._fields, zip(*new, strict=True), strict=True))
        columns = (map(take, fields[field]) for field, take in self._attribute_functions)
        values = list(chain.from_iterable(columns))
        self._attributes[self._hashed : len(self.terms)] = hashed(values).reshape(-1, len(new)).T
        self._hashed = len(self.terms)


def term_key(arc: Arc) -> object:
    return arc.form, arc.stage, arc.readings, len(arc.words), bool(arc.words) and arc.words[0].cut


def hashed(strings: list[str]) -> Hashes:
    """A stable hash of each string, which is 0 for an empty one."""
    data = np.frombuffer("\0".join(strings).encode(errors="replace"), np.uint8)
    return _hash_all(data, len(strings))


@kernel
def _hash_all(data: NDArray[np.uint8], count: int) -> Hashes:
    hashes = np.zeros(count, np.uint32)
    at = 0
    for byte in data:
        if byte:
            hashes[at] = (hashes[at] ^ (byte + 0x811C9DC5)) * 0x01000193 & 0xFFFFFFFF
        elif at + 1 < count:
            at += 1
    return hashes


@kernel
def _expand(
    stretches: Ints, limits: Ints, first_arc: Ints, arcs: Ints, ranges: Ints, candidates: Ints
) -> tuple[Ints, Ints, Ints]:
    edge_count = state_count = 0
    for sentence in range(len(limits) // 2):
        for place in range(limits[2 * sentence], limits[2 * sentence + 1]):
            for arc in range(first_arc[stretches[place]], first_arc[stretches[place] + 1]):
                edge_count += 1
                state_count += ranges[2 * arcs[3 * arc + 2] + 1] - ranges[2 * arcs[3 * arc + 2]]
    first_edge = np.zeros(len(limits) // 2 + 1, np.int32)
    edges = np.zeros((9, edge_count + 1), np.int32)
    states = np.zeros((3, state_count), np.int32)
    # By node: the last edge into it, the shortest edge into it, and the first edge out of it.
    nodes = np.full((3, edge_count + len(limits)), -1, np.int32)
    edge = state = node = 0
    for sentence in range(len(limits) // 2):
        for place in range(limits[2 * sentence], limits[2 * sentence + 1]):
            start, stop = first_arc[stretches[place]], first_arc[stretches[place] + 1]
            size = arcs[3 * stop - 2] if stop > start else 0
            for arc in range(start, stop):
                source, target, term = (
                    node + arcs[3 * arc],
                    node + arcs[3 * arc + 1],
                    arcs[3 * arc + 2],
                )
                edges[0, edge], edges[1, edge], edges[2, edge] = (
                    state,
                    nodes[0, source],
                    nodes[0, target],
                )
                edges[3, edge], edges[4, edge], edges[5, edge] = term, place, arc - start
                edges[6, edge], edges[7, edge] = nodes[1, source], target
                edges[8, edge] = stop - start > size or ranges[2 * term + 1] - ranges[2 * term] > 1
                nodes[0, target] = nodes[1, target] = edge
                if nodes[2, source] < 0:
                    nodes[2, source] = edge
                for candidate in range(ranges[2 * term], ranges[2 * term + 1]):
                    states[0, state] = edge
                    states[1, state], states[2, state] = (
                        candidates[2 * candidate],
                        candidates[2 * candidate + 1],
                    )
                    state += 1
                edge += 1
            node += size
        node += 1
        first_edge[sentence + 1] = edge
    edges[0, edge] = state
    for edge in range(edge_count):
        edges[7, edge] = nodes[2, edges[7, edge]]
    return first_edge, edges, states


Pick = tuple[int, Term, int]
"""One term of a path: its arc's index in the stretch, the term, and its candidate's index."""


class PathReader(Generic[T]):
    """Makes something of each stretch's part of a path, once for each distinct part."""

    def __init__(self, make: Callable[[Stretch, list[Pick]], T]) -> None:
        self._make = make
        self._made: dict[int, T] = {}

    def read(self, batch: Batch, states: Ints, stretches: Sequence[Stretch]) -> list[T]:
        keys, first_pick, picks = _path_keys(
            batch.trellis, batch.place, batch.arc, batch.term, batch.stretch, states
        )
        key_list, known, terms = keys.tolist(), self._made, batch.terms
        made = list(map(known.get, key_list))
        starts, rows = first_pick.data, picks.ravel().data
        for at in compress(range(len(made)), map(is_, made, repeat(None))):
            if (part := known.get(key_list[at])) is None:
                chosen = []
                for row in range(3 * starts[at], 3 * starts[at + 1], 3):
                    chosen.append((rows[row], terms[rows[row + 1]], rows[row + 2]))
                part = known[key_list[at]] = self._make(stretches[at], chosen)
            made[at] = part
        return made  # type: ignore[return-value]


@kernel
def _path_keys(
    trellis: Trellis, place: Ints, arc: Ints, term: Ints, stretches: Ints, states: Ints
) -> tuple[NDArray[np.int64], Ints, Ints]:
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
        keys[token] = key
        first_pick[token + 1] = at
    return keys, first_pick, picks
