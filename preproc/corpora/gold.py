"""Annotated sentences, as a corpus or another tool's output gives them."""

from dataclasses import dataclass, field
from typing import NamedTuple


class GoldTerm(NamedTuple):
    form: str  # joined words are separated by spaces
    tag: str
    lemma: str  # "" if unknown


class GoldWord(NamedTuple):
    """A CoNLL-U word, with "" for an empty column."""

    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str


class GoldToken(NamedTuple):
    form: str
    words: tuple[GoldWord, ...]


@dataclass
class GoldSentence:
    terms: list[GoldTerm]
    text: str = ""  # the raw text, if known
    tokens: list[GoldToken] = field(default_factory=list)  # the word level, if known
    opens_paragraph: bool = False
    where: str = ""  # FILE:LINE
    reviewed: bool = False  # by a person, on the annotation page


def only_reviewed(sentences: list[GoldSentence]) -> list[GoldSentence]:
    """If some sentences are marked as reviewed, the rest are only the tagger's guesses."""
    return [sentence for sentence in sentences if sentence.reviewed] or sentences
