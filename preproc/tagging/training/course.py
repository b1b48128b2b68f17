"""Training as a user asks for it: from files, perhaps on top of a model, with progress shown."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from preproc.corpora import GoldSentence
from preproc.errors import PreprocError, UsageError
from preproc.extractor import Supplied
from preproc.packs.pack import Pack
from preproc.packs.store import GENERIC, load_pack
from preproc.tagging.learners import dictionary
from preproc.tagging.model import SHIPPED, Model, read_model, refusing_damage, shipped_model
from preproc.tagging.training import Progress, train_model
from preproc.tagging.training.config import Config, read_recipe
from preproc.tagging.training.material import StrPath
from preproc.tagging.training.recipe import Recipe


class Course(NamedTuple):
    """All that decides a model but its corpora."""

    pack: Pack
    recipe: Recipe
    base: Model | None = None


def prepare(
    language: str | None,
    data: Sequence[Path],
    learner: str | None,
    config: Config,
    extractors: Sequence[Supplied],
    seed: int | None,
    base: StrPath | None,
) -> Course:
    if base is None:
        recipe = read_recipe(config, learner, seed, extractors)
        return Course(load_pack(language or GENERIC, data), recipe)
    old = _base_model(base, language)
    own = old.levels["terms"]["learner"]
    if learner not in (None, own):
        raise UsageError(f"the base model's learner is {own}, so it cannot go on as {learner}")
    recipe = read_recipe(config, own, seed, extractors)
    return Course(load_pack(old.manifest["language"], data), recipe, old)


def _base_model(base: StrPath, language: str | None) -> Model:
    if base == SHIPPED and not language:
        raise UsageError("name the shipped model's language with -l")
    path = shipped_model(language) if language and base == SHIPPED else Path(base)
    model = read_model(path)
    with refusing_damage(path):
        own, _ = model.manifest["language"], model.levels["terms"]["learner"]
    if language not in (None, own):
        raise PreprocError(f"{path}: this model is for -l {own}, not -l {language}")
    return model


def learn(
    sentences: Sequence[GoldSentence],
    course: Course,
    sources: Sequence[str] = (),
    dev: Sequence[GoldSentence] = (),
    progress: Progress | None = None,
    words: bool = True,
) -> Model:
    """`train_model`, and with `words` a word level where a treebank's universal tags need one."""
    pack, recipe, base = course
    if recipe.learner == "dictionary":
        sentences, recipe = dictionary.entries_of(pack), replace(recipe, lattice=False)
    if base:
        _check_tagset(sentences, base)
    treebank = [sentence for sentence in sentences if sentence.tokens and words and not base]
    return train_model(
        sentences,
        pack,
        recipe,
        sources=sources,
        dev=dev,
        treebank=treebank if _needs_word_level(treebank, pack) else (),
        base=base,
        progress=progress,
    )


def _needs_word_level(treebank: Sequence[GoldSentence], pack: Pack) -> bool:
    """Whether the tags of the terms fall short of giving each word its universal tag."""
    return any(
        [pack.tagset.info(term.tag).upos for term in sentence.terms] != universal
        for sentence in treebank
        if all(universal := [word.upos for token in sentence.tokens for word in token.words])
    )


def _check_tagset(sentences: Sequence[GoldSentence], base: Model) -> None:
    known = set(base.levels["terms"]["tags"])
    foreign = [(s, term) for s in sentences for term in s.terms if term.tag not in known]
    if 2 * len(foreign) > sum(len(sentence.terms) for sentence in sentences):
        sentence, term = foreign[0]
        raise PreprocError(
            f"{sentence.where or 'the corpus'}: most tags, such as {term.tag!r}, are not the base "
            "model's; corrections must use its tagset"
        )


@contextmanager
def showing(name: str, is_shown: bool = True) -> Iterator[Progress]:
    """A bar on a terminal, and a line for each dev score wherever standard error goes."""
    with tqdm(desc=name, unit="epoch", leave=False, disable=None if is_shown else True) as bar:

        def progress(epoch: int, epochs: int, accuracy: float | None) -> None:
            bar.total = epochs
            bar.update()
            if accuracy is not None and is_shown:
                bar.write(f"epoch {epoch}/{epochs}: dev accuracy {accuracy:.2%}", file=sys.stderr)

        yield progress
