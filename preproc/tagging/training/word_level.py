"""Training the second level on a treebank, from the first level's own output."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.lattice import Arc, Stretch
from preproc.pipeline import Pipeline
from preproc.tagging.features import template_list
from preproc.tagging.learners import Parameters
from preproc.tagging.tagger import Tagger
from preproc.tagging.tags import TagInventory
from preproc.tagging.training.alignment import gold_of_arcs
from preproc.tagging.training.examples import Example, lattice_examples
from preproc.tagging.training.fitting import Fold, fit, in_folds
from preproc.tagging.training.recipe import Recipe
from preproc.tagging.words import (
    ALONE,
    WORD_TEMPLATES,
    WordCandidates,
    lemma_key,
    scope_of,
    word_chain,
)

_RECIPE = Recipe(
    features=template_list(WORD_TEMPLATES), parameters={"bits": 20, "epochs": 12, "margin": 60}
)
_LEAST_SHARE = 0.01


def train_words(treebank: Sequence[GoldSentence], tagger: Tagger, pipeline: Pipeline) -> Parameters:
    pack = pipeline.pack
    examples = []
    for gold, stretches in lattice_examples(treebank, pipeline):
        words = [word for token in gold.tokens for word in token.words]
        labels = [f"{w.upos} {w.xpos if w.xpos and w.xpos in pack.tagset else ''}" for w in words]
        terms = [GoldTerm(w.form, label, w.lemma) for w, label in zip(words, labels, strict=True)]
        path = tagger.level.best(stretches, [(0, len(stretches))])
        examples.append(Example(replace(gold, terms=terms), list(map(_word_by_word, path))))

    def candidates(part: Iterable[Example]) -> tuple[WordCandidates, Parameters]:
        known = {"edits": _edits(part, WordCandidates(pack, tagger.term_candidates, {}))}
        return WordCandidates(pack, tagger.term_candidates, known), known

    def folds() -> Iterator[Fold]:
        parts = in_folds(examples)
        for fold in parts:
            others = (example for part in parts if part is not fold for example in part)
            yield Fold(fold, candidates(others)[0].describe)

    everything, known = candidates(examples)
    values = fit(folds(), _as_written, _credit, TagInventory(pack.tagset), _RECIPE)
    return known | values | {"lemmas": _lemmas(examples, everything)}


def _word_by_word(tagged: Stretch) -> Stretch:
    """The chain with each word as a token, which is how it is aligned with the treebank."""
    arcs = word_chain(tagged).arcs
    own = tuple(arc._replace(first=at, last=at, words=()) for at, arc in enumerate(arcs))
    return Stretch(tuple(arc.form for arc in arcs), own, len(arcs))


def _as_written(word: str) -> list[tuple[str, ...]]:
    return [tuple(word.lower().split(" "))]


def _credit(gold: GoldTerm, label: str) -> float:
    upos, _, tag = gold.tag.partition(" ")
    return label.startswith(f"{upos} ") * (1.0 if not tag or label == gold.tag else 0.6)


def _pairs(examples: Iterable[Example]) -> Iterator[tuple[Arc, GoldTerm]]:
    for gold, stretches in examples:
        for arc, word in gold_of_arcs(stretches, gold.terms, _as_written):
            if word:
                yield arc, word


def _edits(examples: Iterable[Example], candidates: WordCandidates) -> dict[str, list[str]]:
    """By key, the edits that are regular enough to be conventions, not the first level's slips."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for arc, word in _pairs(examples):
        upos, _, tag = word.tag.partition(" ")
        is_kept = scope_of(arc) == ALONE and tag == arc.readings[0].tag
        for key in candidates.keys(scope_of(arc), arc.readings[0].tag, arc.form.lower()):
            counts[key][f"{upos} " if is_kept else word.tag] += 1
    edits = {}
    for key, found in counts.items():
        least = (
            1
            if " word " in key and not key.startswith(ALONE)
            else max(2, _LEAST_SHARE * found.total())
        )
        if regular := sorted(edit for edit, count in found.items() if count >= least):
            edits[key] = regular
    return edits


def _lemmas(examples: Iterable[Example], candidates: WordCandidates) -> dict[str, str]:
    """Where the treebank's lemma for a word is usually not ours."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for arc, word in _pairs(examples):
        term = candidates.describe(arc)
        label = max(term.profile.tags, key=lambda label: _credit(word, label))
        # Inside joined terms, treebanks often leave a word as its own lemma.
        if (
            _credit(word, label)
            and word.lemma
            and (scope_of(arc) == ALONE or word.lemma.lower() != term.lower)
        ):
            lemma = candidates.proposed_lemma(term, label)
            same = lemma.lower() == word.lemma.lower()
            counts[lemma_key(term, label, lemma)]["" if same else word.lemma] += 1
    return {
        key: lemma
        for key, found in counts.items()
        for lemma, count in found.items()
        if lemma and count > 1 and count > 0.7 * found.total()
    }
