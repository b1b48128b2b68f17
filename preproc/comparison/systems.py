"""The kinds of system that can be scored. Each gives its analysis of gold sentences."""

import gc
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TypeVar

from preproc import memo
from preproc.corpora import GoldSentence, GoldTerm
from preproc.packs.pack import Pack
from preproc.pipeline import Pipeline
from preproc.tagging.model import Model
from preproc.tagging.tagger import Tagger
from preproc.tagging.training.examples import lattice_examples

T = TypeVar("T")
_SENTENCES_A_BATCH = 1000
_FEWEST_TERMS = 4


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """CPU time, with no spelling remembered from earlier work."""
    memo.forget_all()
    gc.freeze()  # or the collector would charge this work for walking the corpora
    try:
        start = time.process_time()
        return work(), time.process_time() - start
    finally:
        gc.unfreeze()


class Run:
    """A model on gold sentences: from each one's raw text, or from its gold terms."""

    def __init__(self, tagger: Tagger, from_text: bool) -> None:
        self._tagger = tagger
        self._analyse = self._from_text if from_text else self._from_terms

    def __call__(self, gold: Sequence[GoldSentence]) -> list[GoldSentence]:
        starts = range(0, len(gold), _SENTENCES_A_BATCH)
        return [s for at in starts for s in self._analyse(gold[at : at + _SENTENCES_A_BATCH])]

    def _from_terms(self, gold: Sequence[GoldSentence]) -> list[GoldSentence]:
        forms = [[term.form for term in sentence.terms] for sentence in gold]
        return [
            replace(sentence, terms=[GoldTerm(f, *r) for f, r in zip(own, readings, strict=True)])
            for sentence, own, readings in zip(
                gold, forms, self._tagger.tag_terms(forms), strict=True
            )
        ]

    def _from_text(self, gold: Sequence[GoldSentence]) -> list[GoldSentence]:
        examples = list(lattice_examples(gold, self._tagger.pipeline))
        bounds = list(pairwise(accumulate((len(e.stretches) for e in examples), initial=0)))
        path = list(self._tagger.level.best([s for e in examples for s in e.stretches], bounds))
        terms = {
            id(example.gold): [
                GoldTerm(arc.form, *arc.readings[0]) for s in path[start:stop] for arc in s.arcs
            ]
            for example, (start, stop) in zip(examples, bounds, strict=True)
        }
        return [replace(sentence, terms=terms.get(id(sentence), [])) for sentence in gold]

    def times(self, gold: Sequence[GoldSentence]) -> list[tuple[int, float]]:
        """The time for the first 4 terms, the first 40, and so on up to all."""
        total = sum(len(sentence.terms) for sentence in gold)
        sizes = [size for n in range(9) if (size := _FEWEST_TERMS * 10**n) < total / 2] + [total]
        self._time(gold[:1])  # this one pays for freeing the tables of the last run
        return [(size, self._time(first_terms(gold, size))) for size in sizes]

    def _time(self, gold: Sequence[GoldSentence]) -> float:
        return timed(lambda: self(gold))[1]


def first_terms(gold: Sequence[GoldSentence], count: int) -> list[GoldSentence]:
    taken = []
    for sentence in gold:
        if count <= 0:
            break
        is_whole = len(sentence.terms) <= count
        taken.append(sentence if is_whole else GoldSentence(sentence.terms[:count]))
        count -= len(sentence.terms)
    return taken


def sentence_pipeline(pack: Pack, skip: Sequence[str]) -> Pipeline:
    """It takes each line as one sentence."""
    return Pipeline(pack, lines="paragraph", skip=["sentences", *skip])


def size_of(model: Model) -> int:
    with tempfile.TemporaryDirectory() as folder:
        model.save(path := Path(folder, "model"))
        return path.stat().st_size
