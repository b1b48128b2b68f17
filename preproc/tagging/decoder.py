"""The lattice decoders: best path, best N paths and marginals, over paths of different lengths."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from preproc.tagging.jit import kernel

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]
Matrix = NDArray[np.float32]
_Link = tuple[int, "_Link | None"]

BORDER = 0
"""The tag before and after every sentence."""


class Trellis(NamedTuple):
    """Lattices as arrays. A state is an edge with one of its candidate tags.

    Sentence i has the edges from `first_edge[i]` up to `first_edge[i + 1]`, sorted by source, and
    edge e has the states from `first_state[e]` on. The edges that end where e starts are
    `previous[e]`, then `sibling` of that, and so on until -1.
    """

    first_edge: Ints
    first_state: Ints
    previous: Ints
    sibling: Ints
    edge: Ints
    tag: Ints


class Scores(NamedTuple):
    """A path scores the sum of its states' emissions and of its transitions between tags."""

    emissions: Floats
    transitions: Matrix


@kernel
def sweep(
    trellis: Trellis, sentence: int, emissions: Floats, transitions: Matrix, add: bool, out: Floats
) -> float:
    """Fill `out` with the best (or summed) score of reaching each state; give the sentence's."""
    first_edge, first_state, previous, sibling, _, tag = trellis
    stop = first_edge[sentence + 1]
    total = -np.inf
    for edge in range(first_edge[sentence], stop + 1):
        is_end = edge == stop
        for state in range(
            first_state[edge], first_state[edge] + 1 if is_end else first_state[edge + 1]
        ):
            own = BORDER if is_end else tag[state]
            before = stop - 1 if is_end else previous[edge]
            total = -np.inf if before >= 0 else transitions[BORDER, own]
            while before >= 0:
                for earlier in range(first_state[before], first_state[before + 1]):
                    score = out[earlier] + transitions[tag[earlier], own]
                    total = np.logaddexp(total, score) if add else max(total, score)
                before = sibling[before]
            if not is_end:
                out[state] = total + emissions[state]
    return total


@kernel
def best_path(
    trellis: Trellis, sentence: int, emissions: Floats, transitions: Matrix, work: Floats, out: Ints
) -> int:
    """Viterbi. Put the best path's states at the start of `out`, and give their number."""
    first_edge, first_state, previous, sibling, edge_of, tag = trellis
    sweep(trellis, sentence, emissions, transitions, False, work)
    length = 0
    own = BORDER
    before = first_edge[sentence + 1] - 1
    while before >= 0:
        best, chosen = -np.inf, first_state[before]
        while before >= 0:
            for state in range(first_state[before], first_state[before + 1]):
                score = work[state] + transitions[tag[state], own]
                if score > best:
                    best, chosen = score, state
            before = sibling[before]
        out[length] = chosen
        length += 1
        own = tag[chosen]
        before = previous[edge_of[chosen]]
    for at in range(length // 2):
        out[at], out[length - 1 - at] = out[length - 1 - at], out[at]
    return length


@kernel
def best_paths(trellis: Trellis, emissions: Floats, transitions: Matrix) -> Ints:
    """The states of every sentence's best path, in order."""
    work = np.empty(len(emissions))
    states = np.empty(len(trellis.previous), np.int32)
    length = 0
    for sentence in range(len(trellis.first_edge) - 1):
        length += best_path(trellis, sentence, emissions, transitions, work, states[length:])
    return states[:length]


@kernel
def forward_backward(
    trellis: Trellis,
    sentence: int,
    emissions: Floats,
    transitions: Matrix,
    forward: Floats,
    backward: Floats,
) -> float:
    """Fill in both log scores of each state of a sentence, and give the log of their total."""
    first_edge, first_state, previous, sibling, _, tag = trellis
    total = sweep(trellis, sentence, emissions, transitions, True, forward)
    start, stop = first_edge[sentence], first_edge[sentence + 1]
    backward[first_state[start] : first_state[stop]] = -np.inf
    last = stop - 1
    while last >= 0:
        for state in range(first_state[last], first_state[last + 1]):
            backward[state] = transitions[tag[state], BORDER]
        last = sibling[last]
    for edge in range(stop - 1, start - 1, -1):
        for state in range(first_state[edge], first_state[edge + 1]):
            onward = backward[state] + emissions[state]
            before = previous[edge]
            while before >= 0:
                for earlier in range(first_state[before], first_state[before + 1]):
                    score = onward + transitions[tag[earlier], tag[state]]
                    backward[earlier] = np.logaddexp(backward[earlier], score)
                before = sibling[before]
    return total


@kernel
def marginals(trellis: Trellis, emissions: Floats, transitions: Matrix) -> Floats:
    """Each state's probability."""
    forward, backward = np.empty(len(emissions)), np.empty(len(emissions))
    first_edge, first_state = trellis.first_edge, trellis.first_state
    for sentence in range(len(first_edge) - 1):
        total = forward_backward(trellis, sentence, emissions, transitions, forward, backward)
        for state in range(
            first_state[first_edge[sentence]], first_state[first_edge[sentence + 1]]
        ):
            forward[state] = min(1.0, np.exp(forward[state] + backward[state] - total))
    return forward


def ranked_paths(
    trellis: Trellis, sentence: int, scores: Scores
) -> Iterator[tuple[float, list[int]]]:
    """A sentence's paths from best to worst, each with its probability.

    An A* search from the end, whose estimates are exact: Viterbi's scores.
    """
    emissions, transitions = scores
    best = np.empty(len(emissions))
    total = sweep(trellis, sentence, emissions, transitions, True, best)
    top = sweep(trellis, sentence, emissions, transitions, False, best)
    # Entries hold their loss against the best path, which is exactly 0 along it; ties go deepest.
    queue: list[tuple[float, int, _Link | None]] = [(0.0, 0, None)]
    pushed = 0
    while queue:
        loss, _, path = heapq.heappop(queue)
        own = BORDER if path is None else trellis.tag[path[0]]
        before = (
            trellis.first_edge[sentence + 1] - 1
            if path is None
            else trellis.previous[trellis.edge[path[0]]]
        )
        options = []
        while before >= 0:
            for state in range(trellis.first_state[before], trellis.first_state[before + 1]):
                options.append((float(best[state] + transitions[trellis.tag[state], own]), state))
            before = trellis.sibling[before]
        for score, state in reversed(options):
            pushed += 1
            heapq.heappush(queue, (loss + (max(options)[0] - score), -pushed, (state, path)))
        if not options:
            states = []
            while path is not None:
                state, path = path
                states.append(state)
            yield min(1.0, float(np.exp(top - loss - total))), states
