"""An averaged perceptron with a margin, trained on the lattice so that it learns to segment too."""

import numpy as np
from numpy.typing import NDArray

from preproc.tagging.decoder import BORDER, Floats, Ints, Trellis, best_path
from preproc.tagging.hashing import Hashes
from preproc.tagging.jit import kernel
from preproc.tagging.learners import Lesson, Parameters
from preproc.tagging.learners.linear import (
    DECISIVE,
    Scorer,
    initial_weights,
    origin_features,
    pair_places,
    refresh_transitions,
    score_edges,
    stored,
)

__all__ = ["DEFAULTS", "Scorer", "train"]

DEFAULTS = {"epochs": 8, "margin": 100.0, "dropout": 0.2, "bits": 22}

Weights = NDArray[np.float32]


def train(lesson: Lesson) -> Parameters:
    batch, options = lesson.batch, lesson.options
    weights = initial_weights(lesson.base, options["bits"])
    drift = np.zeros_like(weights)  # each update times its step: what averaging takes off again
    pairs = pair_places(lesson.tags, len(weights))
    facts = lesson.features(batch), batch.origin, batch.contested, lesson.tags.part_table(), pairs
    random = np.random.default_rng(lesson.seed)
    count = len(batch.trellis.first_edge) - 1

    def averaged() -> Parameters:
        parameters = stored(weights - drift / np.float32((epoch + 1) * count), pairs)
        return parameters | {"temperature": 0.4 * options["margin"] or 40.0}

    for epoch in range(options["epochs"]):
        order = random.permutation(count).astype(np.int32)
        settings = (
            float(options["margin"]),
            float(options["dropout"]),
            int(random.integers(1, 2**31)),
        )
        _learn(
            batch.trellis, order, epoch * count, *facts, lesson.credit, *settings, weights, drift
        )
        lesson.epoch_done(epoch + 1, options["epochs"], averaged)
    return averaged()


@kernel
def _learn(
    trellis: Trellis,
    order: Ints,
    step: int,
    features: Hashes,
    origin: Ints,
    contested: Ints,
    parts: Ints,
    pairs: Ints,
    credit: Floats,
    margin: float,
    dropout: float,
    seed: int,
    weights: Weights,
    drift: Weights,
) -> None:
    first_edge, first_state = trellis.first_edge, trellis.first_state
    emissions, biased, work = np.empty(len(credit)), np.empty(len(credit)), np.empty(len(credit))
    transitions = np.zeros((len(pairs), len(pairs)), np.float32)
    paths = np.empty((2, len(contested)), np.int32)
    # By path and state: the state before it there, -1 at the start, and -2 off the path.
    before = np.full((2, len(credit)), -2, np.int32)
    kept = np.zeros_like(features)
    for sentence in order:
        start, stop = first_edge[sentence], first_edge[sentence + 1]
        for edge in range(start, stop):
            for at in range(features.shape[1] * contested[edge]):
                seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF
                kept[edge, at] = features[edge, at] * (seed >= dropout * 0x7FFFFFFF)
        score_edges(trellis, start, stop, kept, origin, contested, parts, weights, emissions)
        refresh_transitions(trellis, start, stop, pairs, weights, transitions)
        lengths = [0, 0]
        # Path 0 is the best of those with the most credit; path 1 is its strongest rival.
        for which, bias in enumerate((DECISIVE, -margin)):
            for state in range(first_state[start], first_state[stop]):
                biased[state] = emissions[state] + bias * credit[state]
                before[which, state] = -2
            lengths[which] = best_path(trellis, sentence, biased, transitions, work, paths[which])
            for at in range(lengths[which]):
                before[which, paths[which, at]] = paths[which, at - 1] if at else -1
        for which, change in enumerate((1.0, -1.0)):
            for at in range(lengths[which]):
                state = paths[which, at]
                tag, earlier = trellis.tag[state], before[which, state]
                if before[1 - which, state] != earlier:
                    for place in pairs[trellis.tag[earlier] if at else BORDER, tag]:
                        _shift(place, change, step, weights, drift)
                if before[1 - which, state] != -2:
                    continue
                if at + 1 == lengths[which]:
                    for place in pairs[tag, BORDER]:
                        _shift(place, change, step, weights, drift)
                for part in parts[tag]:
                    if part >= 0:
                        for feature in origin_features(origin[state]):
                            _shift(feature + part, change, step, weights, drift)
                        for feature in kept[trellis.edge[state]]:
                            if feature:
                                _shift(feature + part, change, step, weights, drift)
        step += 1


@kernel
def _shift(place: int, change: float, step: int, weights: Weights, drift: Weights) -> None:
    weights[place & (len(weights) - 1)] += change
    drift[place & (len(weights) - 1)] += change * step
