"""Training a model. The shipped ones are made here too."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from preproc.corpora.gold import GoldSentence
from preproc.errors import PreprocError
from preproc.packs.pack import Pack
from preproc.pipeline import Pipeline
from preproc.tagging.learners import Parameters
from preproc.tagging.model import Model
from preproc.tagging.tagger import Tagger
from preproc.tagging.training import examples as make
from preproc.tagging.training.recipe import Recipe
from preproc.tagging.training.term_level import Check, train_terms
from preproc.tagging.training.word_level import train_words

Progress = Callable[[int, int, float | None], None]
"""Told of each epoch: its number, how many there are, and the accuracy on the dev sentences."""


def train_model(
    sentences: Sequence[GoldSentence],
    pack: Pack,
    recipe: Recipe,
    *,
    sources: Sequence[str] = (),
    dev: Sequence[GoldSentence] = (),
    treebank: Sequence[GoldSentence] = (),
    base: Model | None = None,
    progress: Progress | None = None,
) -> Model:
    """`dev` calibrates the confidences, `treebank` teaches the word level, `base` is continued."""
    sentences = [sentence for sentence in sentences if sentence.terms]
    if not sentences:
        raise PreprocError(
            f"{', '.join(sources) or 'the corpus'}: no tagged sentence to learn from"
        )
    old = base.levels["terms"] if base else None
    if base and old:
        skip, pack_tags = base.manifest["skip"], old["pack_tags"]
        recipe = replace(recipe, learner=old["learner"], features=old["features"])
        recipe = replace(recipe, extractors=old.get("extractors", []))
    else:
        skip, pack_tags = (
            make.unlearnable_modules(sentences, pack),
            make.uses_pack_tags(sentences, pack),
        )
    pipeline = Pipeline(pack, lines="paragraph", skip=["sentences", *skip])

    def examples_of(gold: Sequence[GoldSentence]) -> list[make.Example]:
        if not recipe.lattice or not pack.compiled["counts"]:
            return make.plain_examples(gold)
        return list(make.lattice_examples(make.with_verbs_split(gold, pipeline), pipeline))

    held_out = examples_of([sentence for sentence in dev if sentence.terms])

    def check(values: Parameters) -> Check:
        return Check(Tagger(pipeline, values, supplied=recipe.supplied), held_out)

    def epoch_done(epoch: int, epochs: int, now: Callable[[], Parameters]) -> None:
        if progress:
            progress(epoch, epochs, check(now()).accuracy if held_out else None)

    terms = train_terms(examples_of(sentences), pipeline, pack_tags, recipe, old, epoch_done)
    if held_out:
        terms["temperature"] = check(terms).best_temperature()
    elif old:
        terms["temperature"] = old.get("temperature", 1.0)
    levels = (base.levels if base else {}) | {"terms": terms}
    if treebank:
        tagger = Tagger(pipeline, terms, supplied=recipe.supplied)
        levels["words"] = train_words(treebank, tagger, pipeline)
    manifest = {
        "language": pack.language,
        "learner": recipe.learner,
        "parameters": recipe.options(),
        "seed": recipe.seed,
        "skip": skip,
        "trained_on": [*(base.manifest["trained_on"] if base else ()), *sources],
    }
    return Model(manifest, levels)
