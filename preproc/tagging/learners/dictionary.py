"""A tagger with no tagged corpus: all that it knows is the pack's dictionary.

If each word class is as likely as another, and so is each word in a class, then the reading from
the smallest class wins: a preposition beats a noun. New words get the tags of their suffixes.
"""

from collections import Counter
from math import log
from typing import Any

import numpy as np

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.errors import UsageError
from preproc.packs.pack import Pack
from preproc.tagging.decoder import Scores
from preproc.tagging.encoder import Batch
from preproc.tagging.learners import Features, Lesson, Parameters
from preproc.tagging.learners.counting import by_state
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Term

DEFAULTS: dict[str, Any] = {}
_INFLECTED_SAMPLE = 20_000
_UNLISTED_COST = 12.0
_RANK_COST = 0.01


def entries_of(pack: Pack) -> list[GoldSentence]:
    """The dictionary in place of a corpus, an entry a sentence."""
    entries = pack.dictionary.sample(_INFLECTED_SAMPLE)
    if not entries:
        raise UsageError("the dictionary learner needs a dictionary: give -l or --data")
    return [GoldSentence([GoldTerm(entry.form, entry.tag, entry.lemma)]) for entry in entries]


def train(lesson: Lesson) -> Parameters:
    terms = (term for sentence in lesson.sentences for term in sentence.terms)
    parameters = {"sizes": dict(Counter(lesson.tags.info(term.tag).word_class for term in terms))}
    lesson.epoch_done(1, 1, lambda: parameters)
    return parameters


class Scorer:
    def __init__(self, parameters: Parameters, tags: TagInventory, features: Features) -> None:
        sizes = parameters["sizes"]
        self._costs = [log(2 + sizes.get(tags.info(tag).word_class, 0)) for tag in tags.tags]
        self._transitions = np.zeros((len(tags.tags), len(tags.tags)), np.float32)

    def scores(self, batch: Batch) -> Scores:
        return Scores(-by_state(batch, self._cost), self._transitions)

    def _cost(self, term: Term, tags: list[int]) -> list[float]:
        listed = {reading.tag for reading in term.listed}
        return [
            _RANK_COST * rank + (self._costs[number] if tag in listed else _UNLISTED_COST)
            for rank, (tag, number) in enumerate(zip(term.profile.tags, tags, strict=True))
        ]
