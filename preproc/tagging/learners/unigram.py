"""The baseline: a word's commonest tag, or for a new word the commonest of its candidates."""

from typing import Any

import numpy as np

from preproc.tagging.decoder import Scores
from preproc.tagging.encoder import Batch
from preproc.tagging.learners import Features, Parameters
from preproc.tagging.learners.counting import Words, by_state, tag_counts, train
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Term

__all__ = ["DEFAULTS", "Scorer", "train"]

DEFAULTS: dict[str, Any] = {}


class Scorer:
    def __init__(self, parameters: Parameters, tags: TagInventory, features: Features) -> None:
        self._words: Words = parameters["words"]
        counts, bigrams = tag_counts(parameters["trigrams"], len(tags.tags))
        self._total = counts.sum()
        self._priors = ((counts + 1) / (self._total + len(counts))).tolist()
        self._transitions = np.zeros(bigrams.shape, np.float32)

    def scores(self, batch: Batch) -> Scores:
        return Scores(np.log(by_state(batch, self._counts) / self._total), self._transitions)

    def _counts(self, term: Term, tags: list[int]) -> list[float]:
        seen = {tag: count for tag, count in self._words.get(term.form, ())}  # noqa: C416
        return [seen.get(tag, 0) + self._priors[tag] for tag in tags]
