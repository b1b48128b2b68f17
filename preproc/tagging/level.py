"""One level of tagging: stretches in, the stretches of the best path out."""

import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np

from preproc import memo
from preproc.extractor import Supplied
from preproc.lattice import NOTHING, Arc, Numbered, Stretch, Stretches
from preproc.tagging import second_order
from preproc.tagging.decoder import Floats
from preproc.tagging.encoder import Batch, Encoder
from preproc.tagging.extractors import FeatureSet
from preproc.tagging.learners import learner_named
from preproc.tagging.paths import PathReader, Pick
from preproc.tagging.second_order import AnyOrder
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Term

Bounds = Sequence[tuple[int, int]]


class Level:
    def __init__(
        self,
        values: dict[str, Any],
        tags: TagInventory,
        describe: Callable[[Arc], Term],
        make: Callable[[Stretch, list[Pick]], Any],
        supplied: Sequence[Supplied] = (),
    ) -> None:
        """A path is what `make` makes of each stretch and its picks."""
        self._describe = describe
        self._make = make
        self.tags = tags
        self.temperature = float(values.get("temperature", 1.0))
        self._features = FeatureSet(values["features"], values.get("extractors", ()), supplied)
        self._scorer = learner_named(values["learner"]).Scorer(
            values, tags, self._features.features
        )
        self._confident = memo.Memo(_with_confidences)
        self._lock = threading.Lock()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._generation = memo.generation
        self._encoder = Encoder(self._describe, self.tags.nearest, self._features.attributes)
        self._reader = PathReader(self._make)

    def scored(
        self, stretches: Stretches, bounds: Bounds
    ) -> tuple[Batch, AnyOrder, PathReader[Any]]:
        with self._lock:
            if self._generation != memo.generation:  # the stretches that it knew are gone
                self._start_afresh()
            batch = self._encoder.batch(self._encoder.numbers(stretches), bounds)
            reader = self._reader
        return batch, self._scorer.scores(batch), reader

    def best(
        self, stretches: Stretches, bounds: Bounds, confidence: bool = False
    ) -> list[Any] | Numbered[Any]:
        batch, scores, reader = self.scored(stretches, bounds)
        states = second_order.best_paths(batch.trellis, scores)
        path = reader.read(batch, states, stretches)
        if not confidence:
            return path
        chances = iter(self.probabilities(batch, scores)[states].round(3).tolist())
        return [self._confident[s, tuple(islice(chances, s.size))] for s in path]

    def probabilities(self, batch: Batch, scores: AnyOrder) -> Floats:
        return second_order.marginals(batch.trellis, scores, self.temperature)

    def ranked(self, stretches: Stretches, count: int) -> Iterator[tuple[float, list[Stretch]]]:
        """The best paths of one sentence, each with its probability."""
        batch, scores, reader = self.scored(stretches, [(0, len(stretches))])
        for chance, states in islice(
            second_order.ranked_paths(batch.trellis, scores, self.temperature), count
        ):
            yield chance, list(reader.read(batch, np.array(states, np.int32), stretches))


def _with_confidences(key: tuple[Stretch, tuple[float, ...]]) -> Stretch:
    path, chances = key
    arcs = tuple([Arc(*arc[:-1], chance) for arc, chance in zip(path.arcs, chances, strict=True)])
    return Stretch(path.tokens, arcs, path.size) if arcs else NOTHING
