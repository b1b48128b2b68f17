"""Readers of annotated corpora, and of other taggers' output."""

from collections.abc import Callable
from pathlib import Path

from preproc.corpora import ancora, brackets, conllu, jsonl, naf, other_taggers, slashes, vertical
from preproc.corpora.gold import GoldSentence, GoldTerm, GoldToken, GoldWord
from preproc.errors import PreprocError, UsageError
from preproc.files import COMPRESSIONS, read_text

__all__ = ["READERS", "GoldSentence", "GoldTerm", "GoldToken", "GoldWord", "read_corpus"]

Reader = Callable[[str, str], list[GoldSentence]]
"""From a file's text and its name, for messages."""

READERS: dict[str, Reader] = {}
_FORMATS: dict[str, str] = {}


def register(format: str, reader: Reader, *extensions: str) -> None:
    READERS[format] = reader
    _FORMATS.update(dict.fromkeys(extensions, format))


register("conllu", conllu.read, ".conllu", ".conll")
register("vertical", vertical.read, ".vertical", ".vert", ".vrt", ".tsv", ".tagged")
register("slashes", slashes.read, ".pos")
register("brackets", brackets.read, ".ptb", ".mrg", ".penn")
register("ancora", ancora.read, ".xml")
register("jsonl", jsonl.read, ".jsonl")
register("treetagger", other_taggers.read_treetagger, ".treetagger", ".tt")
register("iula", other_taggers.read_iula, ".iula")
register("freeling", other_taggers.read_freeling, ".freeling")
register("naf", naf.read, ".naf")


def format_of(path: str | Path) -> str:
    """The format that a file's extension names."""
    extensions = [suffix.lower() for suffix in Path(path).suffixes]
    extension = next((e for e in reversed(extensions) if e not in COMPRESSIONS), "")
    if extension not in _FORMATS:
        raise UsageError(
            f"{path}: the extension names no corpus format; give one of {', '.join(READERS)}"
        )
    return _FORMATS[extension]


def read_corpus(
    path: str | Path, format: str | None = None, *, tags: str = "auto", encoding: str | None = None
) -> list[GoldSentence]:
    """The sentences of a file. `tags` says which CoNLL-U columns make a term's tag."""
    format = format or format_of(path)
    if format not in READERS:
        raise UsageError(f"unknown corpus format {format!r}; give one of {', '.join(READERS)}")
    text, name = read_text(path, encoding), str(path)
    sentences = conllu.read(text, name, tags) if format == "conllu" else READERS[format](text, name)
    if not sentences:
        raise PreprocError(f"{path}: the corpus is empty: no sentence in {format} format")
    return sentences
