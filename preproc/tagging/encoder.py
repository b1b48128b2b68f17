"""From stretches to a trellis. Each stretch is described once."""

from array import array
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, count, repeat
from operator import attrgetter, itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from preproc.lattice import Arc, Stretch
from preproc.memo import weigh
from preproc.tagging.decoder import Ints, Trellis
from preproc.tagging.jit import kernel
from preproc.tagging.terms import ATTRIBUTES, Profile, Term

_arcs, _source, _target = attrgetter("arcs"), itemgetter(0), itemgetter(1)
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
        self._stretch_numbers: dict[Stretch, int] = {}
        self._term_numbers: dict[object, int] = {}
        self._profile_places: dict[int, tuple[int, int]] = {}
        self._first_arc = array("i", [0])
        self._arcs = array("i")  # source, target, term
        self._candidate_ranges = array("i")  # start, stop
        self._candidates = array("i")  # tag, origin
        self._attributes = np.zeros((1024, len(attributes)), np.uint32)

    def forget(self) -> None:
        self._stretch_numbers.clear()
        self._term_numbers.clear()

    def numbers(self, stretches: Sequence[Stretch]) -> Ints:
        known = self._stretch_numbers
        numbers = np.fromiter(map(known.get, stretches, repeat(-1)), np.int32, len(stretches))
        if len(places := np.flatnonzero(numbers < 0)):
            absent = list(map(stretches.__getitem__, places.tolist()))
            self._add_stretches(list(dict.fromkeys(absent)))
            numbers[places] = list(map(known.__getitem__, absent))
        return numbers

    def batch(self, stretches: Ints, bounds: Sequence[tuple[int, int]]) -> Batch:
        """The sentences at `bounds` among the stretches that have these numbers."""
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

    def _add_stretches(self, new: list[Stretch]) -> None:
        """All at once, as short loops run far faster than one long path for each."""
        lone = [stretch for stretch in new if len(stretch.arcs) == 1]
        others = [stretch for stretch in new if len(stretch.arcs) != 1]
        arcs = list(chain.from_iterable(map(_arcs, lone + others)))
        # A lone term is met once; those with rivals recur in other stretches.
        keys = list(map(term_key, arcs[len(lone) :]))
        fresh = {
            k: a
            for k, a in zip(keys, arcs[len(lone) :], strict=True)
            if k not in self._term_numbers
        }
        start = len(self.terms)
        self._add_terms(list(map(self.describe, [*arcs[: len(lone)], *fresh.values()])))
        self._term_numbers.update(zip(fresh, count(start + len(lone))))
        terms = chain(range(start, start + len(lone)), map(self._term_numbers.__getitem__, keys))
        rows = zip(map(_source, arcs), map(_target, arcs), terms, strict=True)
        self._arcs.fromlist(list(chain.from_iterable(rows)))
        first = len(self._first_arc) - 1
        self._first_arc.extend(
            accumulate(map(len, map(_arcs, lone + others)), initial=self._first_arc.pop())
        )
        self._stretch_numbers.update(zip(lone + others, count(first)))
        weigh(len(new))

    def _add_terms(self, new: list[Term]) -> None:
        if not new:
            return
        fields = dict(zip(Term._fields, zip(*new, strict=True), strict=True))
        places = [
            self._profile_places.get(id(p)) or self._add_profile(p) for p in fields["profile"]
        ]
        start, stop = len(self.terms), len(self.terms) + len(new)
        if stop > len(self._attributes):
            grown = np.zeros((2 * stop, self._attributes.shape[1]), np.uint32)
            grown[:start] = self._attributes[:start]
            self._attributes = grown
        columns = (map(take, fields[field]) for field, take in self._attribute_functions)
        self._attributes[start:stop] = (
            hashed(list(chain.from_iterable(columns))).reshape(-1, len(new)).T
        )
        self._candidate_ranges.fromlist(list(chain.from_iterable(places)))
        self.terms += new

    def _add_profile(self, profile: Profile) -> tuple[int, int]:
        start = len(self._candidates) // 2
        rows = zip(map(self._number_of, profile.tags), profile.origins, strict=True)
        self._candidates.fromlist(list(chain.from_iterable(rows)))
        place = start, start + len(profile.tags)
        self._profile_places[id(profile)] = place  # `terms` keeps the profile alive
        return place


def term_key(arc: Arc) -> object:
    return arc.form, arc.stage, arc.readings, len(arc.words), bool(arc.words) and arc.words[0].cut


def hashed(strings: list[str]) -> Hashes:
    """A stable hash of each string, which is 0 for an empty one."""
    data = np.frombuffer("\0".join(strings).encode(errors="replace"), np.uint8)
    return _hash_all(data, len(strings))


@kernel
def _hash_all(data: NDArray[np.uint8], length: int) -> Hashes:
    hashes = np.zeros(length, np.uint32)
    at = 0
    for byte in data:
        if byte:
            hashes[at] = (hashes[at] ^ (byte + 0x811C9DC5)) * 0x01000193 & 0xFFFFFFFF
        elif at + 1 < length:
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
