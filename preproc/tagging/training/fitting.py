"""Running a learner on examples, at either level."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.lattice import Arc
from preproc.tagging.decoder import Floats
from preproc.tagging.encoder import Batch, Encoder
from preproc.tagging.extractors import FeatureSet, Record
from preproc.tagging.extractors.ready import READY
from preproc.tagging.features import Templates
from preproc.tagging.learners import Lesson, Parameters, learner_named
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Term
from preproc.tagging.training.alignment import Spellings, gold_of_arcs
from preproc.tagging.training.examples import Example
from preproc.tagging.training.recipe import Recipe

FOLDS = 10
EXTENT_ONLY = 0.5

Credit = Callable[[GoldTerm, str], float]
"""How right a tag is for an arc that has a gold term's extent."""
EpochDone = Callable[[int, int, Callable[[], Parameters]], None]


class Fold(NamedTuple):
    """Examples, described by what the other folds know, so that some words are new to it."""

    examples: Sequence[Example]
    describe: Callable[[Arc], Term]


def in_folds(examples: Sequence[Example]) -> list[Sequence[Example]]:
    size = -(-len(examples) // FOLDS)
    return [examples[start : start + size] for start in range(0, len(examples), size)]


def fit(
    folds: Iterable[Fold],
    spellings: Spellings,
    credit: Credit,
    tags: TagInventory,
    recipe: Recipe,
    base: Parameters | None = None,
    epoch_done: EpochDone = lambda *_: None,
) -> Parameters:
    """A level's values: the learner's parameters, and what is needed to use them."""
    templates = Templates(recipe.features)
    encoder = Encoder(lambda _: NotImplemented, tags.add, templates.attributes)
    examples: list[Example] = []
    numbers = []
    for fold in folds:
        encoder.describe = fold.describe
        encoder.forget()
        examples += fold.examples
        numbers.append(encoder.numbers([s for example in fold.examples for s in example.stretches]))
    ends = accumulate([len(example.stretches) for example in examples], initial=0)
    batch = encoder.batch(np.concatenate(numbers), list(pairwise(ends)))
    extractors = _with_resources(recipe.extractors, [e.gold for e in examples])
    features = FeatureSet(recipe.features, extractors, recipe.supplied)
    shared: dict[str, Any] = {
        "learner": recipe.learner,
        "features": recipe.features,
        "extractors": extractors,
        "tags": tags.tags,
        "parts": tags.number_parts(),
    }
    lesson = Lesson(
        sentences=[example.gold for example in examples],
        batch=batch,
        credit=state_credits(batch, examples, spellings, credit),
        tags=tags,
        features=features.features,
        options=recipe.options(),
        seed=recipe.seed,
        base=base,
        epoch_done=lambda epoch, of, now: epoch_done(epoch, of, lambda: shared | now()),
    )
    return shared | learner_named(recipe.learner).train(lesson)


def _with_resources(records: Iterable[Record], sentences: Sequence[GoldSentence]) -> list[Record]:
    """Fill in the resources that come from the training corpus."""
    return [
        record | {"resource": learn([term.form for s in sentences for term in s.terms])}
        if "places" in record
        and "resource" not in record
        and (learn := READY[record["name"]].learn)
        else record
        for record in records
    ]


def state_credits(
    batch: Batch, examples: Iterable[Example], spellings: Spellings, credit: Credit
) -> Floats:
    credits: list[float] = []
    terms = map(batch.terms.__getitem__, batch.term.tolist())
    for gold, stretches in examples:
        for _, gold_term in gold_of_arcs(stretches, gold.terms, spellings):
            tags = next(terms).profile.tags
            credits += [credit(gold_term, tag) for tag in tags] if gold_term else [0.0] * len(tags)
    return np.array(credits)
