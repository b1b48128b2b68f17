"""Second-order decoding, by expanding a trellis into a first-order one for the shared decoders.

The expansion has an edge for each pair of states in a row, which carries the second one's emission.
Into it lead the edges of the triples that end in that pair, which carry the trigram's score.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from preproc.tagging import decoder
from preproc.tagging.decoder import BORDER, Floats, Ints, Scores, Trellis
from preproc.tagging.jit import kernel

_TRIPLE = -1


class Expansion(NamedTuple):
    trellis: Trellis
    scores: Scores
    original: Ints  # by state: the state that it stands for, or -1 for a triple


AnyOrder = Scores | Expansion


def expand(trellis: Trellis, emissions: Floats, trigrams: Callable[[Ints], Floats]) -> Expansion:
    """`trigrams` scores rows of three tags. A state whose emission is -inf is left out."""
    size = _fill(trellis, np.isfinite(emissions), np.empty(0, np.int32), np.empty((6, 0), np.int32))
    first_edge, columns = np.zeros_like(trellis.first_edge), np.full((6, size), -1, np.int32)
    _fill(trellis, np.isfinite(emissions), first_edge, columns)
    previous, sibling, original = columns[:3]
    scores, is_triple = emissions[original], original == _TRIPLE
    scores[is_triple] = trigrams(columns[3:, is_triple].T)
    numbers = np.arange(size + 1, dtype=np.int32)
    expanded = Trellis(first_edge, numbers, previous, sibling, numbers[:-1], np.zeros_like(sibling))
    return Expansion(expanded, Scores(scores, np.zeros((1, 1), np.float32)), original)


@kernel
def _fill(trellis: Trellis, kept: NDArray[np.bool_], new_first_edge: Ints, out: Ints) -> int:
    """Write previous, sibling, original and three tags of each new edge; count them if no room."""
    first_edge, first_state, previous, sibling, _, tag = trellis
    has_room = out.shape[1] > 0
    size = 0
    for sentence in range(len(first_edge) - 1):
        start, stop = first_edge[sentence], first_edge[sentence + 1]
        # The pairs so far, as their new edge and first tag; and by state, those that end in it.
        pairs = [(-1, np.int32(BORDER))]
        ranges = np.zeros((first_state[stop] - first_state[start], 2), np.int32)
        for edge in range(start, stop + 1):
            is_end = edge == stop
            # The ways to arrive: the tag before, and the pairs that end there.
            arrivals = [(np.int32(BORDER), np.int32(0), np.int32(1))]
            before = (stop - 1 if stop > start else -1) if is_end else previous[edge]
            if before >= 0:
                arrivals.clear()
            while before >= 0:
                for state in range(first_state[before], first_state[before + 1]):
                    low, high = ranges[state - first_state[start]]
                    if high > low:
                        arrivals.append((tag[state], low, high))
                before = sibling[before]
            own = first_state[edge]
            for state in range(own, own + 1 if is_end else first_state[edge + 1]):
                if not is_end and not kept[state]:
                    continue
                opening, last = len(pairs), -1
                for middle, low, high in arrivals:
                    for pair in range(low, high):
                        if has_room:
                            out[0, size], out[1, size] = pairs[pair][0], last
                            out[3, size], out[4, size] = pairs[pair][1], middle
                            out[5, size] = BORDER if is_end else tag[state]
                        last = size
                        size += 1
                    if not is_end:
                        if has_room:
                            out[0, size], out[2, size] = last, state
                        pairs.append((size, middle))
                        last = -1
                        size += 1
                if not is_end:
                    ranges[state - first_state[start], 0] = opening
                    ranges[state - first_state[start], 1] = len(pairs)
        if has_room:
            new_first_edge[sentence + 1] = size
    return size


def best_paths(trellis: Trellis, scores: AnyOrder) -> Ints:
    if isinstance(scores, Scores):
        return decoder.best_paths(trellis, *scores)
    states: Ints = scores.original[decoder.best_paths(scores.trellis, *scores.scores)]
    return np.compress(states != _TRIPLE, states)


def marginals(trellis: Trellis, scores: AnyOrder, temperature: float) -> Floats:
    if isinstance(scores, Scores):
        return decoder.marginals(trellis, *_tempered(scores, temperature))
    chances = marginals(scores.trellis, scores.scores, temperature)
    summed = np.bincount(scores.original + 1, chances, len(trellis.tag) + 1)
    return np.minimum(summed[1:], 1.0)


def ranked_paths(
    trellis: Trellis, scores: AnyOrder, temperature: float
) -> Iterator[tuple[float, list[int]]]:
    """Of the first sentence."""
    if isinstance(scores, Scores):
        return decoder.ranked_paths(trellis, 0, _tempered(scores, temperature))
    return (
        (chance, [state for state in scores.original[path].tolist() if state != _TRIPLE])
        for chance, path in ranked_paths(scores.trellis, scores.scores, temperature)
    )


def _tempered(scores: Scores, temperature: float) -> Scores:
    return Scores(scores.emissions / temperature, scores.transitions / np.float32(temperature))
