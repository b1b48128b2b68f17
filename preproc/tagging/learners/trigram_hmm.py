"""A trigram HMM with deleted interpolation and a suffix guesser, after Brants's TnT."""

from collections import Counter, defaultdict

import numpy as np

from preproc.memo import Memo
from preproc.tagging.decoder import BORDER, Floats, Ints
from preproc.tagging.encoder import Batch
from preproc.tagging.knowledge import suffix_keys
from preproc.tagging.learners import Features, Parameters
from preproc.tagging.learners.counting import Words, by_state, fairly, tag_counts, train
from preproc.tagging.second_order import AnyOrder, expand
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Term

__all__ = ["DEFAULTS", "Scorer", "train"]

DEFAULTS = {"length": "bonus", "bonus": 2.0}
_RARE = 10
_SUFFIX_SMOOTHING = 8.0
_GUESS_WEIGHT = 0.3  # a guess counts as this many occurrences of the word
_UNLISTED = 0.03  # the odds of a tag that the dictionary does not give the word
# The expansion grows with the cube of the candidates, so only the likely ones enter it.
_MOST_CANDIDATES = 6
_LEAST_SHARE = 1e-3


class Trigrams:
    def __init__(self, rows: Ints, size: int) -> None:
        self._size = size
        self._keys, self._counts = self._key(rows), rows[:, 3]
        unigrams, bigrams = tag_counts(rows, size)
        self._contexts = bigrams.copy()
        self._contexts[:, BORDER] = 0
        self._contexts[BORDER, BORDER] = unigrams[BORDER]
        first, second, third, counts = rows.T
        # Each trigram votes for the order that predicts it best once it is itself left out.
        evidence = [
            (unigrams[third], unigrams.sum()),
            (bigrams[second, third], unigrams[second]),
            (counts, self._contexts[first, second]),
        ]
        winners = np.argmax([(n - 1) / np.maximum(of - 1, 1) for n, of in evidence], axis=0)
        votes = np.bincount(winners, counts, 3) + 1
        weights = votes / votes.sum()
        self.priors: Floats = (unigrams + 0.5) / (unigrams + 0.5).sum()
        self._lower = weights[0] * self.priors + weights[1] * bigrams / unigrams.clip(1)[:, None]
        self._weight = weights[2]

    def _key(self, rows: Ints) -> Ints:
        return (rows[:, 0].astype(np.int64) * self._size + rows[:, 1]) * self._size + rows[:, 2]

    def __call__(self, rows: Ints) -> Floats:
        keys = self._key(rows)
        places = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        counts = self._counts[places] * (self._keys[places] == keys)
        own = counts / self._contexts[rows[:, 0], rows[:, 1]].clip(1)
        scores: Floats = np.log(self._lower[rows[:, 1], rows[:, 2]] + self._weight * own)
        return scores


class Scorer:
    def __init__(self, parameters: Parameters, tags: TagInventory, features: Features) -> None:
        self._options = parameters["options"]
        self._words: Words = parameters["words"]
        self._trigrams = Trigrams(parameters["trigrams"], len(tags.tags))
        self._total = int(parameters["trigrams"][:, 3].sum())
        self._suffixes: dict[str, Counter[int]] = defaultdict(Counter)
        for form, rows in self._words.items():
            if sum(count for _, count in rows) <= _RARE:
                for key in suffix_keys(form):
                    for tag, _ in rows:
                        self._suffixes[key][tag] += 1
        self._uses_dictionary = parameters["pack_tags"]
        self._known = Memo(self._emissions)

    def scores(self, batch: Batch) -> AnyOrder:
        emissions = by_state(batch, lambda term, tags: self._known[term, tuple(tags)])
        expansion = expand(batch.trellis, emissions, self._trigrams)
        return fairly(batch.trellis, expansion, self._options)

    def _emissions(self, key: tuple[Term, tuple[int, ...]]) -> list[float]:
        """log P(word | tag), by Bayes's rule from the counts of the word and of its suffixes."""
        term, tags = key
        priors = self._trigrams.priors[list(tags)]
        guessed = priors
        for suffix in reversed(suffix_keys(term.form)):
            if own := self._suffixes.get(suffix):
                found = np.array([own[tag] for tag in tags])
                guessed = (found + _SUFFIX_SMOOTHING * guessed) / (own.total() + _SUFFIX_SMOOTHING)
        if self._uses_dictionary and term.listed:
            listed = {reading.tag for reading in term.listed}
            guessed = guessed * [1 if tag in listed else _UNLISTED for tag in term.profile.tags]
        seen = dict.fromkeys(tags, 0.0)
        for tag, count in self._words.get(term.form) or self._words.get(term.lower, []):
            seen[tag] = count
        counts = np.array([seen[tag] for tag in tags]) + _GUESS_WEIGHT * guessed / guessed.sum()
        emissions = np.log(counts / self._total / priors)
        emissions[np.argsort(-counts, kind="stable")[_MOST_CANDIDATES:]] = -np.inf
        emissions[counts < _LEAST_SHARE * counts.max()] = -np.inf
        return list(emissions.tolist())
