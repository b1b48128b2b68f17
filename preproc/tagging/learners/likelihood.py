"""Maximum likelihood for the hashed linear models, by AdaGrad: what CRF and MaxEnt share."""

import numpy as np
from numpy.typing import NDArray

from preproc.tagging.decoder import (
    BORDER,
    Floats,
    Ints,
    Matrix,
    Trellis,
    best_path,
    forward_backward,
)
from preproc.tagging.hashing import Hashes
from preproc.tagging.jit import kernel
from preproc.tagging.learners import Lesson, Parameters
from preproc.tagging.learners.linear import (
    DECISIVE,
    initial_weights,
    origin_features,
    pair_places,
    refresh_transitions,
    score_edges,
    stored,
)

Weights = NDArray[np.float32]
_NEGLIGIBLE = 2e-3
_FIRST_SQUARE = 0.3


def train(lesson: Lesson, is_local: bool) -> Parameters:
    batch, options = lesson.batch, lesson.options
    weights = initial_weights(lesson.base, options["bits"])
    squares = np.full_like(weights, _FIRST_SQUARE)
    pairs = pair_places(lesson.tags, len(weights))
    facts = lesson.features(batch), batch.origin, batch.contested, lesson.tags.part_table(), pairs
    random = np.random.default_rng(lesson.seed)
    settings = float(options["rate"]), float(options["dropout"]), float(options.get("margin", 0))

    def snapshot() -> Parameters:
        return stored(weights, pairs)

    for epoch in range(options["epochs"]):
        order = random.permutation(len(batch.trellis.first_edge) - 1).astype(np.int32)
        seed = int(random.integers(1, 2**31))
        trellis, credit = batch.trellis, lesson.credit
        _learn(trellis, order, *facts, credit, is_local, *settings, seed, weights, squares)
        lesson.epoch_done(epoch + 1, options["epochs"], snapshot)
    return snapshot()


@kernel
def _learn(
    trellis: Trellis,
    order: Ints,
    features: Hashes,
    origin: Ints,
    contested: Ints,
    parts: Ints,
    pairs: Ints,
    credit: Floats,
    is_local: bool,
    rate: float,
    dropout: float,
    margin: float,
    seed: int,
    weights: Weights,
    squares: Weights,
) -> None:
    first_edge, first_state = trellis.first_edge, trellis.first_state
    emissions, biased, forward, backward, slopes = np.zeros((5, len(credit)))
    transitions = np.zeros((len(pairs), len(pairs)), np.float32)
    path = np.empty(len(contested), np.int32)
    gold_before = np.full(len(credit), -2, np.int32)  # -1 at the start, and -2 off the gold path
    kept = np.zeros_like(features)
    by_part = np.zeros(parts.max() + 1)
    np.random.seed(seed)
    for sentence in order:
        start, stop = first_edge[sentence], first_edge[sentence + 1]
        for edge in range(start, stop):
            for at in range(features.shape[1] * contested[edge]):
                kept[edge, at] = features[edge, at] * (np.random.random() >= dropout)
        score_edges(trellis, start, stop, kept, origin, contested, parts, weights, emissions)
        refresh_transitions(trellis, start, stop, pairs, weights, transitions)
        for state in range(first_state[start], first_state[stop]):
            biased[state] = emissions[state] + DECISIVE * credit[state]
            emissions[state] -= margin * credit[state]
            gold_before[state], slopes[state] = -2, 0.0
        gold = path[: best_path(trellis, sentence, biased, transitions, forward, path)]
        for at in range(len(gold)):
            gold_before[gold[at]] = gold[at - 1] if at else -1
        if is_local:
            total = 0.0
            _normalise_along(trellis, start, stop, gold, emissions, transitions, forward)
        else:
            total = forward_backward(trellis, sentence, emissions, transitions, forward, backward)
        # The slope of each step from a state to the next: whether it is gold, less its chance.
        for edge in range(start, stop):
            for state in range(first_state[edge], first_state[edge + 1]):
                tag, before = trellis.tag[state], trellis.previous[edge]
                onward = emissions[state] + backward[state] - total
                if before < 0:
                    reach = (
                        _opening(trellis, start, stop, emissions, transitions) if is_local else 0
                    )
                    chance = np.exp(transitions[BORDER, tag] + onward - reach)
                    slopes[state] = (gold_before[state] == -1) - chance
                    _step_pair(pairs, BORDER, tag, slopes[state], rate, weights, squares)
                while before >= 0:
                    for earlier in range(first_state[before], first_state[before + 1]):
                        own = trellis.tag[earlier]
                        chance = np.exp(forward[earlier] + transitions[own, tag] + onward)
                        slope = (gold_before[state] == earlier) - chance
                        slopes[state] += slope
                        _step_pair(pairs, own, tag, slope, rate, weights, squares)
                    before = trellis.sibling[before]
        last = -1 if is_local else stop - 1
        while last >= 0:
            for state in range(first_state[last], first_state[last + 1]):
                _step_pair(pairs, trellis.tag[state], BORDER, slopes[state], rate, weights, squares)
            last = trellis.sibling[last]
        for edge in range(start, stop):
            # A part's slope is summed over the edge's tags, so that a shared one cancels out.
            for state in range(first_state[edge], first_state[edge + 1]):
                for part in parts[trellis.tag[state]]:
                    if part >= 0 and abs(slopes[state]) > _NEGLIGIBLE:
                        by_part[part] += slopes[state]
                        for feature in origin_features(origin[state]):
                            _step(feature + part, slopes[state], rate, weights, squares)
            for state in range(first_state[edge], first_state[edge + 1]):
                for part in parts[trellis.tag[state]]:
                    if part >= 0 and by_part[part]:
                        slope, by_part[part] = by_part[part], 0.0
                        for at in range(kept.shape[1] * (abs(slope) > _NEGLIGIBLE)):
                            if kept[edge, at]:
                                _step(kept[edge, at] + part, slope, rate, weights, squares)


@kernel
def _normalise_along(
    trellis: Trellis,
    start: int,
    stop: int,
    gold: Ints,
    emissions: Floats,
    transitions: Matrix,
    forward: Floats,
) -> None:
    """MaxEnt learns each step given the gold one before: only gold states are ever reached."""
    forward[trellis.first_state[start] : trellis.first_state[stop]] = -np.inf
    add_exits(trellis, start, stop, emissions, transitions, forward)
    exits = forward[gold]
    forward[trellis.first_state[start] : trellis.first_state[stop]] = -np.inf
    forward[gold] = -exits


@kernel
def add_exits(
    trellis: Trellis, start: int, stop: int, emissions: Floats, transitions: Matrix, out: Floats
) -> None:
    """For each state, add up in logs the scores of all the steps that lead on from it."""
    first_state, tags = trellis.first_state, trellis.tag
    for edge in range(start, stop):
        for state in range(first_state[edge], first_state[edge + 1]):
            before = trellis.previous[edge]
            while before >= 0:
                for earlier in range(first_state[before], first_state[before + 1]):
                    score = emissions[state] + transitions[tags[earlier], tags[state]]
                    out[earlier] = np.logaddexp(out[earlier], score)
                before = trellis.sibling[before]


@kernel
def _opening(
    trellis: Trellis, start: int, stop: int, emissions: Floats, transitions: Matrix
) -> float:
    """The log of the total score of a sentence's first steps."""
    total = -np.inf
    while start < stop and trellis.previous[start] < 0:
        for state in range(trellis.first_state[start], trellis.first_state[start + 1]):
            total = np.logaddexp(total, emissions[state] + transitions[BORDER, trellis.tag[state]])
        start += 1
    return total


@kernel
def _step_pair(
    pairs: Ints,
    first: int,
    second: int,
    slope: float,
    rate: float,
    weights: Weights,
    squares: Weights,
) -> None:
    if abs(slope) > _NEGLIGIBLE:
        for view in range(pairs.shape[2]):
            _step(pairs[first, second, view], slope, rate, weights, squares)


@kernel
def _step(place: int, slope: float, rate: float, weights: Weights, squares: Weights) -> None:
    place &= len(weights) - 1
    squares[place] += slope * slope
    weights[place] += rate * slope / np.sqrt(squares[place])
