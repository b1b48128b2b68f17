"""Training the first level, which picks the path and tags its terms."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from preproc.corpora.gold import GoldTerm
from preproc.lattice import Arc, Reading
from preproc.pipeline import Pipeline
from preproc.tagging import knowledge, second_order
from preproc.tagging.candidates import Candidates, ambiguity
from preproc.tagging.learners import Parameters
from preproc.tagging.rivals import Labels, labels_of, rivals
from preproc.tagging.tagger import Tagger
from preproc.tagging.tags import TagInventory
from preproc.tagging.training.examples import Example, token_spellings
from preproc.tagging.training.fitting import (
    EXTENT_ONLY,
    EpochDone,
    Fold,
    fit,
    in_folds,
    state_credits,
)
from preproc.tagging.training.homographs import homograph_examples
from preproc.tagging.training.recipe import Recipe

_HIDDEN_ONE_IN = 8


def term_credit(gold: GoldTerm, tag: str) -> float:
    return 1.0 if gold.tag in (tag, "") else EXTENT_ONLY


def _labelled(examples: Sequence[Example], labels: Labels) -> list[Example]:
    def term_of(term: GoldTerm) -> GoldTerm:
        return GoldTerm(term.form, labels.get((term.tag, term.lemma), term.tag), term.lemma)

    return [
        Example(replace(gold, terms=list(map(term_of, gold.terms))), stretches)
        for gold, stretches in examples
    ]


class _Forgetful(Candidates):
    """The dictionary was drawn from the corpus: hide some rare words, as new text would."""

    def listed(self, arc: Arc) -> tuple[tuple[Reading, ...], bool, int]:
        form = arc.form
        is_rare = form.isalpha() and form.lower() not in self._seen and form not in self._seen
        if is_rare and not arc.readings and zlib.crc32(form.encode()) % _HIDDEN_ONE_IN == 0:
            return (), False, 0
        return super().listed(arc)


def train_terms(
    examples: Sequence[Example],
    pipeline: Pipeline,
    pack_tags: bool,
    recipe: Recipe,
    base: Parameters | None,
    epoch_done: EpochDone,
) -> Parameters:
    counts = knowledge.count_readings(example.gold for example in examples)
    if base:
        counts += knowledge.as_counts(base["seen"])
    else:  # a correction is no slip, however rare
        counts = knowledge.without_slips(counts)
    known = _knowledge(knowledge.as_seen(counts), pipeline, pack_tags, recipe)
    known["rivals"] = (
        base.get("rivals", []) if base else rivals(known["seen"], pipeline.pack.dictionary.readings)
    )
    labels = labels_of(known["rivals"])
    tags = TagInventory(pipeline.pack.tagset, *((base["tags"], base["parts"]) if base else ()))
    frequencies: Counter[str] = Counter()
    for (_, tag, _), count in counts.items():
        frequencies[tag] += count
    for tag, _ in frequencies.most_common():
        tags.add(tag)

    def folds() -> Iterator[Fold]:
        if base:  # corrections must hold for these very words, so the model may know them
            yield Fold(_labelled(examples, labels), Candidates(pipeline, tags, known).describe)
            return
        for fold in in_folds(examples):
            own = knowledge.count_readings(example.gold for example in fold)
            seen = knowledge.without(known["seen"], own) or known["seen"]
            fold = [*fold, *homograph_examples(fold, pipeline)] if pack_tags else fold
            candidates = _Forgetful(pipeline, tags, known | _evidence(seen, pipeline, recipe))
            yield Fold(_labelled(fold, labels), candidates.describe)

    def report(epoch: int, epochs: int, now: Any) -> None:
        epoch_done(epoch, epochs, lambda: known | now())

    return known | fit(folds(), token_spellings(pipeline), term_credit, tags, recipe, base, report)


def _evidence(seen: knowledge.Seen, pipeline: Pipeline, recipe: Recipe) -> Parameters:
    """The tables that would give a word's own tag away, so each fold needs its own."""
    return {
        "seen": seen,
        "guesses": knowledge.guesses(seen, recipe.guesses),
        "lemma_uses": knowledge.lemma_uses(seen, lambda tag: pipeline.pack.tagset.info(tag).upos),
    }


def _knowledge(
    seen: knowledge.Seen, pipeline: Pipeline, pack_tags: bool, recipe: Recipe
) -> Parameters:
    capitals: Counter[str] = Counter()
    for form, rows in seen.items():
        for tag, _, _ in rows:
            capitals[tag] += 1 if form != form.lower() else -1
    dictionary = pipeline.pack.dictionary
    return {
        **_evidence(seen, pipeline, recipe),
        "extensions": knowledge.extensions(seen, lambda form: ambiguity(dictionary.readings(form))),
        "lemma_rules": knowledge.lemma_rules(seen),
        "capitalised_tags": sorted(+capitals),
        "pack_tags": pack_tags,
        "frequent": recipe.frequent,
    }


class Check:
    """A tagger's decisions on held-out examples."""

    def __init__(self, tagger: Tagger, examples: Sequence[Example]) -> None:
        self._level = level = tagger.level
        examples = _labelled(examples, tagger.term_candidates.labels)
        ends = np.cumsum([0] + [len(example.stretches) for example in examples]).tolist()
        stretches = [stretch for example in examples for stretch in example.stretches]
        self._batch, self._scores, _ = level.scored(stretches, list(pairwise(ends)))
        self._states = second_order.best_paths(self._batch.trellis, self._scores)
        credit = state_credits(self._batch, examples, token_spellings(tagger.pipeline), term_credit)
        self._right = credit[self._states] == 1
        self.accuracy = float(self._right.sum() / sum(len(e.gold.terms) for e in examples))

    def best_temperature(self) -> float:
        """The one under which the confidences best predict which terms are right (Brier score)."""
        usual = self._level.temperature
        losses: dict[float, float] = {}
        for factor in np.geomspace(0.2, 5, 29).tolist():
            temperature = self._level.temperature = round(usual * factor, 3)
            chances = self._level.probabilities(self._batch, self._scores)[self._states]
            losses[temperature] = float(np.square(chances - self._right).mean())
        self._level.temperature = usual
        return min(losses, key=losses.__getitem__)
