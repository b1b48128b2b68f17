"""Training as a user asks for it: from files, perhaps on top of a model, with progress shown."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

from preproc.corpora import GoldSentence
from preproc.errors import PreprocError, UsageError
from preproc.packs.pack import Pack
from preproc.tagging.model import Model, read_model, refusing_damage, shipped_model
from preproc.tagging.training import Progress, train_model
from preproc.tagging.training.material import StrPath
from preproc.tagging.training.recipe import Recipe

SHIPPED = "shipped"


def base_model(base: StrPath, language: str | None) -> Model:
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
    pack: Pack,
    recipe: Recipe,
    sources: Sequence[str] = (),
    dev: Sequence[GoldSentence] = (),
    base: Model | None = None,
    progress: Progress | None = None,
) -> Model:
    """`train_model`, with a word level where a treebank's universal tags need one."""
    if base:
        _check_tagset(sentences, base)
    treebank = [] if base else [sentence for sentence in sentences if sentence.tokens]
    if not _needs_word_level(treebank, pack):
        treebank = []
    return train_model(
        sentences,
        pack,
        recipe,
        sources=sources,
        dev=dev,
        treebank=treebank,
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
