"""From stretches to a trellis. Each stretch is described once."""

from array import array
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, count, repeat
from typing import NamedTuple, TypeVar, cast

import numpy as np

from preproc.lattice import Arc, Numbered, Stretch, Stretches
from preproc.memo import weigh
from preproc.tagging.attributes import Attributes
from preproc.tagging.decoder import Ints, Trellis
from preproc.tagging.hashing import Hashes
from preproc.tagging.jit import kernel
from preproc.tagging.terms import Profile, Term

A = TypeVar("A", Ints, Hashes)
_START_STOP = np.arange(2)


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
        self._hasher = Attributes(attributes)
        self.terms: list[Term] = []
        self._term_numbers: dict[object, int] = {}
        self._stretch_numbers: dict[Stretch, int] = {}
        self._table: list[Stretch] = []  # the last one that stretches were numbered in
        self._renumbered = np.zeros(0, np.int32)  # by place there: the number here, plus 1
        self._first_arc = array("i", [0])
        self._arcs = array("i")  # source, target, term
        self._candidate_ranges = array("i")  # by term: start, stop
        self._attributes = np.zeros((0, len(attributes)), np.uint32)
        self._candidates = array("i")  # tag, origin
        self._profile_numbers: dict[int, int] = {}  # by identity: `terms` keeps them alive
        self._first_candidate = array("i", [0])
        self._profile_attributes = self._attributes

    def forget(self) -> None:
        self._stretch_numbers.clear()
        self._term_numbers.clear()
        self._table = []

    def numbers(self, stretches: Stretches) -> Ints:
        if isinstance(stretches, Numbered):
            return self._renumber(stretches)
        known = self._stretch_numbers
        numbers = np.fromiter(map(known.get, stretches, repeat(-1)), np.int32, len(stretches))
        if len(places := np.flatnonzero(numbers < 0)):
            absent = list(map(stretches.__getitem__, places.tolist()))
            new = list(dict.fromkeys(absent))
            known.update(zip(new, self._add_stretches(new), strict=True))
            numbers[places] = list(map(known.__getitem__, absent))
        return numbers

    def _renumber(self, stretches: Numbered[Stretch]) -> Ints:
        table, places = stretches.table, np.frombuffer(stretches.numbers, np.int32)
        if table is not self._table:
            self._renumbered, self._table = np.zeros(0, np.int32), table
        renumbered = self._renumbered = _with_room(self._renumbered, len(table))
        numbers = renumbered[places]
        if not numbers.all():
            new = sorted(set(places[numbers == 0].tolist()))
            added = self._add_stretches(list(map(table.__getitem__, new)))
            renumbered[new] = np.arange(added.start + 1, added.stop + 1)
            numbers = renumbered[places]
        return numbers - np.int32(1)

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

    def _add_stretches(self, new: list[Stretch]) -> range:
        """Give their numbers. They go together, as short loops run faster than one long path."""
        rows: list[int] = []
        described: list[Arc] = []
        shared: dict[object, int] = {}
        number = len(self.terms)
        for stretch in new:
            if len(arcs := stretch.arcs) == 1:  # a lone term is met once
                rows += 0, 1, number + len(described)
                described += arcs
                continue
            for arc in arcs:  # these recur in other stretches
                key = term_key(arc)
                if (term := self._term_numbers.get(key, shared.get(key))) is None:
                    term = shared[key] = number + len(described)
                    described.append(arc)
                rows += arc[0], arc[1], term
        self._add_terms(list(map(self.describe, described)))
        self._term_numbers |= shared
        self._arcs.fromlist(rows)
        first = len(self._first_arc) - 1
        ends = accumulate([len(stretch.arcs) for stretch in new], initial=self._first_arc[-1])
        self._first_arc.fromlist(list(ends)[1:])
        weigh(len(new))
        return range(first, first + len(new))

    def _add_terms(self, new: list[Term]) -> None:
        if not new:
            return
        fields = dict(zip(Term._fields, zip(*new, strict=True), strict=True))
        known, identities = self._profile_numbers, list(map(id, fields["profile"]))
        unknown = {
            i: p for i, p in zip(identities, fields["profile"], strict=True) if i not in known
        }
        if unknown:
            self._add_profiles(list(unknown.values()))
        profiles = np.fromiter(map(known.__getitem__, identities), np.int32, len(new))
        rows = self._profile_attributes[profiles]
        self._hasher.fill(rows, fields)
        start, stop = len(self.terms), len(self.terms) + len(new)
        self._attributes = _with_room(self._attributes, stop)
        self._attributes[start:stop] = rows
        ranges = np.frombuffer(self._first_candidate, np.int32)[profiles[:, None] + _START_STOP]
        self._candidate_ranges.frombytes(ranges.tobytes())
        self.terms += new

    def _add_profiles(self, new: list[Profile]) -> None:
        start, stop = len(self._first_candidate) - 1, len(self._first_candidate) - 1 + len(new)
        self._profile_attributes = _with_room(self._profile_attributes, stop)
        self._profile_attributes[start:stop] = self._hasher.of_profiles(new)
        for profile in new:
            rows = zip(map(self._number_of, profile.tags), profile.origins, strict=True)
            self._candidates.fromlist(list(chain.from_iterable(rows)))
            self._first_candidate.append(len(self._candidates) // 2)
        self._profile_numbers.update(zip(map(id, new), count(start)))


def _with_room(table: A, rows: int) -> A:
    if rows <= len(table):
        return table
    grown = np.zeros((2 * rows, *table.shape[1:]), table.dtype)
    grown[: len(table)] = table
    return cast(A, grown)


def term_key(arc: Arc) -> object:
    _, _, form, _, _, stage, readings, words, _, _ = arc
    return form, stage, readings, len(words), bool(words) and words[0].cut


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
