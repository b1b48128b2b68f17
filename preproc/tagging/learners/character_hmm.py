"""A bigram HMM in which each tag emits words through its own character language model.

From Maia and Xexéo. The models are interpolated by Witten and Bell's rule, as LingPipe's are.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from preproc.tagging.decoder import Floats, Ints, Scores
from preproc.tagging.encoder import Batch
from preproc.tagging.learners import Features, Parameters
from preproc.tagging.learners.counting import Words, fairly, tag_counts, train
from preproc.tagging.second_order import AnyOrder
from preproc.tagging.tags import TagInventory

__all__ = ["DEFAULTS", "Scorer", "train"]

DEFAULTS = {"order": 10, "smoothing": 10.0, "length": "bonus", "bonus": 0.0}
_ALPHABET = 256
_LONGEST_WORD = 60
_MIXER = np.uint64(0x9E3779B97F4A7C15)

Keys = NDArray[np.uint64]


class _Table(NamedTuple):
    keys: Keys  # sorted
    values: Floats

    def get(self, keys: Keys) -> Floats:
        places = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        values: Floats = self.values[places] * (self.keys[places] == keys)
        return values


def _summed(keys: Keys, weights: Floats) -> _Table:
    distinct, places = np.unique(keys, return_inverse=True)
    return _Table(distinct, np.bincount(places, weights).astype(np.float64))


class _Letters:
    """The characters of tagged words, each word closed by a boundary that the next one follows."""

    def __init__(self, forms: Sequence[str], tags: Ints) -> None:
        words = [form[-_LONGEST_WORD:] + "\0" for form in forms]
        data = "".join(words).encode("utf-32-le", "replace")
        self._codes = np.frombuffer(data, np.uint32).astype(np.uint64)
        lengths = np.array([len(word) for word in words], np.int64)
        self.word = np.repeat(np.arange(len(words)), lengths)
        self._offset = np.arange(len(self.word)) - (np.cumsum(lengths) - lengths)[self.word]
        self._tags = tags[self.word].astype(np.uint64)

    def ngrams(self, order: int) -> Iterator[tuple[NDArray[np.int64], Keys, Keys]]:
        """By length: the characters that have such a context, its hash, and its hash with them."""
        places, contexts = np.arange(len(self._codes)), _mixed(self._tags, np.uint64(1))
        for length in range(order):
            yield places, contexts, _mixed(contexts, self._codes[places])
            reaches = self._offset[places] >= length
            places = places[reaches]
            contexts = _mixed(contexts[reaches], self._codes[places - length - 1])


def _mixed(keys: Keys, values: Keys | np.uint64) -> Keys:
    return (keys ^ keys >> np.uint64(29)) * _MIXER + values * np.uint64(0x1000193) + np.uint64(1)


class CharacterModels:
    def __init__(self, words: Words, order: int, smoothing: float) -> None:
        rows = [(form, tag, count) for form, own in words.items() for tag, count in own]
        forms, tags, counts = zip(*rows, strict=True)
        letters = _Letters(forms, np.array(tags, np.int32))
        weights = np.array(counts, np.float64)[letters.word]
        self._tables = []
        for places, contexts, events in letters.ngrams(order):
            if len(places):
                _, firsts = np.unique(events, return_index=True)
                spare = _summed(contexts[firsts], np.full(len(firsts), max(smoothing, 1e-6)))
                totals = _summed(contexts, weights[places])
                self._tables.append((_summed(events, weights[places]), totals, spare))

    def log_probabilities(self, forms: Sequence[str], tags: Ints) -> Floats:
        letters = _Letters(forms, tags)
        chances = np.full(len(letters.word), 1 / _ALPHABET)
        ngrams = letters.ngrams(len(self._tables))
        for (places, contexts, events), (counts, totals, spares) in zip(
            ngrams, self._tables, strict=True
        ):
            total = totals.get(contexts)
            spare = spares.get(contexts) + (total == 0)
            chances[places] = (counts.get(events) + spare * chances[places]) / (total + spare)
        return np.bincount(letters.word, np.log(chances), len(forms)).astype(np.float64)


class Scorer:
    def __init__(self, parameters: Parameters, tags: TagInventory, features: Features) -> None:
        self._options = options = parameters["options"]
        self._models = CharacterModels(parameters["words"], options["order"], options["smoothing"])
        unigrams, bigrams = tag_counts(parameters["trigrams"], len(tags.tags))
        spare = np.count_nonzero(bigrams, axis=1).clip(1)[:, None]
        priors = (unigrams + 0.5) / (unigrams + 0.5).sum()
        chances = (bigrams + spare * priors) / (unigrams[:, None] + spare)
        self._transitions = np.log(chances).astype(np.float32)

    def scores(self, batch: Batch) -> AnyOrder:
        trellis, size = batch.trellis, len(self._transitions)
        keys = batch.term[trellis.edge].astype(np.int64) * size + trellis.tag
        pairs, places = np.unique(keys, return_inverse=True)
        forms = [batch.terms[term].form for term in (pairs // size).tolist()]
        emissions = self._models.log_probabilities(forms, (pairs % size).astype(np.int32))
        return fairly(trellis, Scores(emissions[places], self._transitions), self._options)
