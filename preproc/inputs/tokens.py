"""The user's own tokens: one a line, with a blank line after each sentence."""

import html
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from preproc.errors import PreprocWarning
from preproc.files import passages_of
from preproc.inputs import Source
from preproc.lattice import Window
from preproc.pipeline import Pipeline
from preproc.stages.sentences import LONGEST_SENTENCE
from preproc.stages.tokenizer import LONGEST_CHUNK
from preproc.windows import WINDOW_LENGTH

if TYPE_CHECKING:
    from preproc.api import Analyser

_TAG = re.compile(r"</?([A-Za-z][\w:-]*)(?:\s[^<>]*)?/?>")
_ENTITY = re.compile("&(?:amp|lt|gt|quot|apos);")
_CLOSING_TAGS = ("s", "p", "text", "doc")


class Tokenized(NamedTuple):
    """A sentence: its text, up to where the next one starts, and the tokens that stand in it."""

    text: str
    tokens: list[str]
    document: str | None


class Tokens(NamedTuple):
    text: str
    offset: int
    document: str | None
    sentences: list[list[str]]

    def window(self, pipeline: Pipeline) -> Window:
        return pipeline.window_of_tokens(self.text, self.sentences, self.offset, self.document)


def read(source: Source, analyser: "Analyser") -> Iterator[Tokens]:
    rows = _sentences(passages_of(source.pieces, source.name, LONGEST_CHUNK))
    found = (Tokenized(" ".join(row) + "\n", row, source.document) for row in rows)
    return parts_of(found, analyser)


def _sentences(passages: Iterable[str]) -> Iterator[list[str]]:
    tokens: list[str] = []
    is_marked_up = None
    for passage in passages:
        if is_marked_up is None and passage.strip():
            is_marked_up = bool(_TAG.match(passage.lstrip()))
        for token in map(_token_of, passage[:-1].split("\n")):
            if token:
                if is_marked_up and "&" in token:
                    token = _ENTITY.sub(lambda entity: html.unescape(entity[0]), token)
                if len(tokens) == LONGEST_SENTENCE:
                    message = f"no blank line in {LONGEST_SENTENCE:,} tokens: cutting there"
                    warnings.warn(message, PreprocWarning, stacklevel=1)
                    yield tokens
                    tokens = []
                tokens.append(token)
            elif tokens and token is not None:
                yield tokens
                tokens = []
    if tokens:
        yield tokens


def _token_of(line: str) -> str | None:
    """Its first column; "" if it ends a sentence, and None for a vertical file's other tags."""
    token = line.strip().partition("\t")[0].rstrip()
    if "<" in token and (tag := _TAG.fullmatch(token)):
        return "" if tag[1] in _CLOSING_TAGS else None
    return token


def parts_of(sentences: Iterable[Tokenized], analyser: "Analyser") -> Iterator[Tokens]:
    """The sentences of each document, a window's worth at a time."""
    enough = 1 if analyser.pipeline.lines == "sentence" else WINDOW_LENGTH
    held: list[Tokenized] = []
    offset = length = 0
    document = None

    def part() -> Tokens:
        return Tokens("".join([s.text for s in held]), offset, document, [s.tokens for s in held])

    for sentence in sentences:
        if sentence.document != document:
            if held:
                yield part()
            held, offset, length, document = [], 0, 0, sentence.document
        held.append(sentence)
        length += len(sentence.text)
        if length >= enough:
            yield part()
            held, offset, length = [], offset + length, 0
    if held:
        yield part()
