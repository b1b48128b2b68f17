"""Hashed linear models: a weight for each feature and each part of a tag."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from preproc.tagging.decoder import BORDER, Floats, Ints, Matrix, Scores, Trellis
from preproc.tagging.encoder import Batch
from preproc.tagging.hashing import Hashes
from preproc.tagging.jit import kernel
from preproc.tagging.learners import Features, Parameters
from preproc.tagging.tags import TagInventory

Weights = NDArray[Any]
_LEVELS = 127
DECISIVE = 1e7
"""A bonus that outweighs any score, to find the best path among those with the most credit."""


@kernel
def origin_features(origin: int) -> tuple[int, int, int, int]:
    """A candidate's origin as a whole, and each of its three fields."""
    whole, flags, use, share = origin << 2, (origin & 63) << 2, origin & 480, origin >> 9 << 2
    mix = 0x9E3779B1
    return (
        (whole + 4) * mix >> 5,
        (flags + 1) * mix >> 5,
        (use + 2) * mix >> 5,
        (share + 3) * mix >> 5,
    )


@kernel
def score_edges(
    trellis: Trellis,
    start: int,
    stop: int,
    features: Hashes,
    origin: Ints,
    contested: Ints,
    parts: Ints,
    weights: Weights,
    out: Floats,
) -> None:
    """Fill in the emissions of these edges' states. An uncontested edge is on every path."""
    unsigned = np.uint32  # such an index needs no test for its sign
    mask = unsigned(len(weights) - 1)
    first_state, tags = trellis.first_state, trellis.tag
    # A part's sum serves all the edge's tags that share it.
    sums = np.zeros(parts.max() + 1)
    summed_for = np.full(len(sums), -1, np.int32)
    present = np.zeros(features.shape[1], np.uint32)
    for edge in range(start, stop):
        if not contested[edge]:
            out[first_state[edge]] = 0
            continue
        count = 0
        for at in range(features.shape[1]):
            present[count] = features[edge, at]
            count += features[edge, at] != 0
        for state in range(first_state[edge], first_state[edge + 1]):
            total = 0.0
            tag, of_origin = unsigned(tags[state]), origin_features(origin[state])
            for column in range(parts.shape[1]):
                if parts[tag, column] < 0:
                    break
                part = unsigned(parts[tag, column])
                own = 0
                if summed_for[part] != edge:
                    for at in range(count):
                        own += weights[unsigned(present[unsigned(at)] + part) & mask]
                    summed_for[part], sums[part], own = edge, own, 0
                for feature in of_origin:
                    own += weights[unsigned(feature + part) & mask]
                total += sums[part] + own
            out[state] = total


@kernel
def refresh_transitions(
    trellis: Trellis, start: int, stop: int, pairs: Ints, weights: Weights, transitions: Matrix
) -> None:
    """Bring up to date the transitions that these edges can take."""
    first_state, tags = trellis.first_state, trellis.tag
    for edge in range(start, stop):
        for state in range(first_state[edge], first_state[edge + 1]):
            tag = tags[state]
            transitions[BORDER, tag] = _transition(pairs, BORDER, tag, weights)
            transitions[tag, BORDER] = _transition(pairs, tag, BORDER, weights)
            before = trellis.previous[edge]
            while before >= 0:
                for earlier in range(first_state[before], first_state[before + 1]):
                    transitions[tags[earlier], tag] = _transition(
                        pairs, tags[earlier], tag, weights
                    )
                before = trellis.sibling[before]


@kernel
def _transition(pairs: Ints, first: int, second: int, weights: Weights) -> float:
    total = 0.0
    for view in range(pairs.shape[2]):
        total += weights[pairs[first, second, view]]
    return total


def pair_places(tags: TagInventory, size: int) -> Ints:
    """By two tags in a row: the places of the weights that make up their transition."""
    table = tags.part_table().astype(np.int64)
    whole, word_class = table[:, 0], table[:, 1]
    views = [(whole, whole), (word_class, word_class), (whole, word_class), (word_class, whole)]
    fields = [
        dict(part.split("=", 1) for part in tags.info(tag).parts if "=" in part)
        for tag in tags.tags
    ]
    # Agreement: the two classes with their values of one field, for the fields most classes have.
    for name in _shared_fields(fields, word_class.tolist()):
        values = np.array([sum(map(ord, own.get(name, ""))) for own in fields])
        view = word_class * 4099 + values + sum(map(ord, name)) * 1_000_003
        views.append((view, view))
    mixed = [
        (a[:, None] * 0x1F123BB5 + n * 0x7F4A7C15) * 0x2545F491 + b * 0x9E3779B1
        for n, (a, b) in enumerate(views)
    ]
    return (np.stack(mixed, axis=-1) >> 7 & (size - 1)).astype(np.int32)


def _shared_fields(fields: list[dict[str, str]], classes: list[int]) -> list[str]:
    names = {name for own in fields for name in own}
    spread = {
        name: len({c for c, own in zip(classes, fields, strict=True) if name in own})
        for name in names
    }
    return sorted((name for name in names if spread[name] > 2), key=lambda n: (-spread[n], n))[:3]


def stored(weights: Weights, pairs: Ints) -> Parameters:
    """Trained weights as a model keeps them: one byte each, and the transitions summed."""
    sizes = np.abs(weights[weights != 0])
    step = float(np.quantile(sizes, 0.99999)) / _LEVELS if len(sizes) else 1.0
    levels = np.clip(np.rint(weights / step), -_LEVELS, _LEVELS).astype(np.int8)
    transitions = weights[pairs].sum(axis=-1).astype(np.float16)
    return {"weights": levels, "step": step, "transitions": transitions}


def initial_weights(base: Parameters | None, bits: int) -> NDArray[np.float32]:
    if base is None:
        return np.zeros(1 << bits, np.float32)
    weights: NDArray[np.float32] = base["weights"].astype(np.float32) * np.float32(base["step"])
    return weights


class Scorer:
    def __init__(self, parameters: Parameters, tags: TagInventory, features: Features) -> None:
        self._weights = parameters["weights"]
        self._step = parameters["step"]
        self._transitions: Matrix = parameters["transitions"].astype(np.float32)
        self._parts = tags.part_table()
        self._features = features
        # The kernels do not check their indexes.
        size, count = len(self._weights), len(tags.tags)
        if self._weights.shape != (size or -1,) or self._transitions.shape != (count, count):
            raise ValueError("the model's arrays do not fit its tags")

    def scores(self, batch: Batch) -> Scores:
        emissions = np.empty(len(batch.origin))
        facts = self._features(batch), batch.origin, batch.contested
        score_edges(
            batch.trellis, 0, len(batch.term), *facts, self._parts, self._weights, emissions
        )
        return Scores(emissions * self._step, self._transitions)
