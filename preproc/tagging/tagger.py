"""The lattice tagger: one pass decides segmentation, tag and lemma."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any

from preproc.errors import PreprocError, UsageError
from preproc.extractor import Supplied
from preproc.lattice import NOTHING, Arc, Numbered, Reading, Sentence, Stretch, Stretches, Window
from preproc.memo import Memo
from preproc.pipeline import Pipeline
from preproc.stages.terms import whole
from preproc.tagging.candidates import Candidates
from preproc.tagging.level import Level
from preproc.tagging.model import read_level, read_manifest, refusing_damage, shipped_model
from preproc.tagging.paths import Pick
from preproc.tagging.rivals import tag_and_lemma
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Term
from preproc.tagging.words import WordLevel, Words

_BATCH_TOKENS = 20_000


class Tagger:
    def __init__(
        self,
        pipeline: Pipeline,
        terms: dict[str, Any],
        words: Callable[[], dict[str, Any]] = dict,
        supplied: Sequence[Supplied] = (),
    ) -> None:
        """`terms` and `words` are a model's levels; the second is read only if it is needed."""
        self.pipeline = pipeline
        inventory = TagInventory(pipeline.pack.tagset, terms["tags"], terms["parts"])
        self.tags = list(dict.fromkeys(tag_and_lemma(label)[0] for label in terms["tags"][1:]))
        self.term_candidates = Candidates(pipeline, inventory, terms)
        self.level = Level(terms, inventory, self.term_candidates.describe, self._tagged, supplied)
        self._read_words = words
        self._bare: Memo[str, Stretch] = Memo(lambda form: whole(form, "tokenizer", ()))

    def tag(self, window: Window, confidence: bool = False) -> Window:
        return window.with_stretches(self.level.best(window.terms, window.bounds, confidence))

    def tag_many(self, texts: Iterable[list[Window]], confidence: bool) -> Iterator[list[Window]]:
        """Tag each text's windows, decoding many short texts in one call."""
        waiting: list[list[Window]] = []
        tokens = 0
        for windows in texts:
            waiting.append(windows)
            tokens += 1 + sum(len(window.forms) for window in windows)
            if tokens >= _BATCH_TOKENS:
                yield from self._tag_together(waiting, confidence)
                waiting, tokens = [], 0
        if waiting:
            yield from self._tag_together(waiting, confidence)

    def _tag_together(self, texts: list[list[Window]], confidence: bool) -> Iterator[list[Window]]:
        together = [window for windows in texts for window in windows]
        starts = [0, *accumulate(len(window.terms) for window in together)]
        bounds = [
            (start + first, start + stop)
            for start, window in zip(starts, together, strict=False)
            for first, stop in window.bounds
        ]
        path = self.level.best(_chained([w.terms for w in together]), bounds, confidence)
        parts = (_part(path, slice(*ends)) for ends in pairwise(starts))
        for windows in texts:
            yield [window.with_stretches(next(parts)) for window in windows]

    def tag_terms(self, sentences: Iterable[Sequence[str]]) -> list[list[Reading]]:
        """The reading of each term of sentences that are already segmented."""
        stretches: list[Stretch] = []
        bounds = []
        for forms in sentences:
            bounds.append((len(stretches), len(stretches) + len(forms)))
            stretches += map(self._bare.__getitem__, forms)
        path = list(self.level.best(stretches, [(a, b) for a, b in bounds if b > a]))
        return [[stretch.arcs[0].readings[0] for stretch in path[a:b]] for a, b in bounds]

    def nbest(self, window: Window, count: int) -> list[list[Sentence]]:
        if count < 1:
            raise UsageError("the number of paths must be at least 1")
        return [
            [
                sentence.alone(path, rank=rank, probability=float(f"{chance:.4g}"))
                for rank, (chance, path) in enumerate(
                    self.level.ranked(sentence.stretches, count), 1
                )
            ]
            for sentence in window
        ]

    def candidates(self, arc: Arc) -> tuple[Reading, ...]:
        return self._readings(self.term_candidates.describe(arc))

    def marginals(self, window: Window) -> list[list[list[tuple[Reading, float]]]]:
        """By sentence and edge: each candidate reading with its probability."""
        batch, scores, _ = self.level.scored(window.terms, window.bounds)
        chances = iter(self.level.probabilities(batch, scores).tolist())
        readings = {n: self._readings(batch.terms[n]) for n in set(batch.term.tolist())}
        edges = [[(reading, next(chances)) for reading in readings[n]] for n in batch.term.tolist()]
        limits = batch.trellis.first_edge.tolist()
        return [edges[first:stop] for first, stop in pairwise(limits)]

    def words(self, tagged: Window) -> list[Words] | Numbered[Words]:
        """By stretch: the words of a tagged window, as a treebank has them."""
        return self._word_level.words(tagged)

    def _readings(self, term: Term) -> tuple[Reading, ...]:
        return tuple(self.term_candidates.reading(term, at) for at in range(len(term.profile.tags)))

    def _tagged(self, stretch: Stretch, picks: list[Pick]) -> Stretch:
        arcs = []
        for node, (index, term, candidate) in enumerate(picks):
            _, _, form, first, last, stage, _, words, value, _ = stretch.arcs[index]
            readings = (self.term_candidates.reading(term, candidate),)
            own = node, node + 1, form, first, last, stage, readings, words, value, None
            arcs.append(tuple.__new__(Arc, own))
        return Stretch(stretch.tokens, tuple(arcs), len(arcs)) if arcs else NOTHING

    @cached_property
    def _word_level(self) -> WordLevel:
        return WordLevel(self.pipeline.pack, self.term_candidates, self._read_words())


def _chained(parts: list[Stretches]) -> Stretches:
    numbered = [part for part in parts if isinstance(part, Numbered)]
    if len(numbered) == len(parts) and len({id(part.table) for part in numbered}) == 1:
        return Numbered(numbered[0].table, array("I", b"".join([p.numbers for p in numbered])))
    return list(chain.from_iterable(parts))


def _part(path: Stretches, place: slice) -> Stretches:
    return path[place] if isinstance(path, list) else Numbered(path.table, path.numbers[place])


def load_tagger(
    pipeline: Pipeline, model: Path | None, supplied: Sequence[Supplied] = ()
) -> Tagger:
    language = pipeline.pack.language
    path = model or shipped_model(language)
    if (own := read_manifest(path)["language"]) != language:
        raise PreprocError(f"{path}: this model is for -l {own}, not -l {language}")
    with refusing_damage(path):
        return Tagger(
            pipeline, read_level(path, "terms"), lambda: read_level(path, "words"), supplied
        )
