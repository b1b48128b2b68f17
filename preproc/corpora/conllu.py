"""CoNLL-U. A term is a word, or the words that `MWE=` joins."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import inf
from typing import NamedTuple

from preproc.corpora.gold import GoldSentence, GoldTerm, GoldToken, GoldWord
from preproc.corpora.lines import spaced
from preproc.errors import PreprocError, UsageError
from preproc.memo import Memo

TAG_CHOICES = ("auto", "xpos", "upos", "upos+feats")
# An XPOS column with more values than this holds something besides tags.
_MOST_TAGS = 1000
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
FORM, MISC = 1, 9
"""The places of two columns."""
_OPENS_PARAGRAPH = re.compile(r"#\s*new(doc|par)")
_TEXT = re.compile(r"#\s*text\s*=\s*(.*)")


class Row(NamedTuple):
    word: GoldWord
    head: str
    relation: str
    misc: str


class Span(NamedTuple):
    """A token, and the rows of its words."""

    form: str
    start: int
    end: int
    misc: str


@dataclass
class Block:
    """The lines of one sentence. Those of its `words` and its `tokens` are lists of cells."""

    where: str = ""
    comments: list[str] = field(default_factory=list)
    words: list[list[str]] = field(default_factory=list)
    tokens: list[list[str]] = field(default_factory=list)

    @cached_property
    def rows(self) -> list[Row]:
        return list(map(_row, self.words))

    @cached_property
    def spans(self) -> list[Span]:
        spans = []
        for cells in self.tokens:
            first, last, _ = _ids[cells[0]]
            spans.append(Span(cells[FORM], first - 1, last, cells[MISC]))
        return spans

    def sentence(self, terms: list[GoldTerm]) -> GoldSentence:
        words = [row.word for row in self.rows]
        tokens = [GoldToken(span.form, tuple(words[span.start : span.end])) for span in self.spans]
        opens_paragraph = any(map(_OPENS_PARAGRAPH.match, self.comments))
        return GoldSentence(terms, self._text(), tokens, opens_paragraph, self.where)

    def _text(self) -> str:
        rebuilt = "".join(s.form + ("" if "SpaceAfter=No" in s.misc else " ") for s in self.spans)
        for stated in filter(None, map(_TEXT.match, self.comments)):
            if "".join(stated[1].split()) == "".join(rebuilt.split()):
                return stated[1]
        return rebuilt.rstrip()


def read(text: str, name: str, tags: str = "auto") -> list[GoldSentence]:
    if tags not in TAG_CHOICES:
        raise UsageError(f"unknown tags {tags!r}; give one of {', '.join(TAG_CHOICES)}")
    found = list(blocks(text, name))
    if tags == "auto":
        column = [row.word.xpos for block in found for row in block.rows]
        usable = column.count("") * 2 < len(column) and len(set(column)) <= _MOST_TAGS
        tags = "xpos" if usable else "upos+feats"
    return [block.sentence(list(_terms(block, tags))) for block in found]


def blocks(text: str, name: str) -> Iterator[Block]:
    return blocks_in([f"{text}\n"], name)


def blocks_in(passages: Iterable[str], name: str, most_lines: float = inf) -> Iterator[Block]:
    """The sentences of a text that arrives as passages of whole lines."""
    block = Block()
    number = closed = covered = 0
    for passage in chain(passages, ["\n"]):
        lines = unicodedata.normalize("NFC", passage).split("\n")[:-1]
        for line in map(str.strip, lines):
            number += 1
            if line:
                block.where = block.where or f"{name}:{number}"
                if line[0] == "#":
                    block.comments.append(line)
                    continue
                try:
                    covered = _add_line(block, line.split("\t"), covered)
                except PreprocError as error:
                    raise PreprocError(f"{name}:{number}: {error}") from None
            elif block.tokens:
                if covered > len(block.words):
                    cause = "the sentence ends inside a range of words"
                    raise PreprocError(f"{name}:{number}: {cause}")
                yield block
                block, closed, covered = Block(), number, 0
        if number - closed > most_lines:
            line_over = closed + most_lines + 1
            raise PreprocError(f"{name}:{line_over}: a sentence of over {most_lines:,} lines")


def attribute(column: str, key: str) -> str:
    """The value of a key in a FEATS or MISC column, or ""."""
    return f"|{column}".partition(f"|{key}=")[2].partition("|")[0]


def _add_line(block: Block, cells: list[str], covered: int) -> int:
    """`covered` counts the words that belong to a token, before this line and after it."""
    if len(cells) != 10:
        raise PreprocError(f"expected 10 columns separated by tabs, found {len(cells)}")
    first, last, mark = _ids[cells[0]]
    place = len(block.words)
    if mark == ".":  # an empty node has no text
        return covered
    if first != place + 1:
        raise PreprocError(f"expected word {place + 1}, found ID {cells[0]!r}")
    if not cells[FORM].strip():
        raise PreprocError("the form is empty")
    if not mark:
        block.words.append(cells)
        if covered > place:
            return covered
    elif covered > place or last <= place:
        raise PreprocError(f"the range {cells[0]} is backwards or overlaps another")
    block.tokens.append(cells)
    return last


def _parsed_id(text: str) -> tuple[int, int, str | None]:
    """Its first and last word, which are 0 if it is no ID, and the mark between them."""
    match = _ID.fullmatch(text)
    return (int(match[1]), int(match[3] or match[1]), match[2]) if match else (0, 0, None)


_ids = Memo(_parsed_id)


def _row(cells: list[str]) -> Row:
    _, form, lemma, upos, xpos, feats, head, relation, _, misc = cells
    lemma = "" if lemma == "_" != form else lemma
    upos, xpos, feats = ("" if cell == "_" else cell for cell in (upos, xpos, feats))
    return Row(GoldWord(form, lemma, upos, xpos, feats), head, relation, misc)


def _terms(block: Block, tags: str) -> Iterator[GoldTerm]:
    tokens = {span.start: span for span in block.spans}
    place = 0
    while place < len(block.rows):
        word, _, _, misc = block.rows[place]
        end = place + 1
        if joined := attribute(misc, "MWE"):
            end = max(end, _end_of_join(joined, place, block.rows, tokens))
        if end > place + 1:
            upos = attribute(misc, "MWEPOS") or word.upos
            form = " ".join(row.word.form for row in block.rows[place:end])
            lemma = spaced(joined) if upos == "PROPN" else spaced(joined).lower()
            word = GoldWord(form, lemma, upos, word.xpos, word.feats if upos == word.upos else "")
        yield GoldTerm(word.form, _tag(word, tags), word.lemma)
        place = end


def _end_of_join(joined: str, place: int, rows: list[Row], tokens: dict[int, Span]) -> int:
    """`MWE=` may spell a contraction as its token or as its words."""
    rest = joined.replace("_", "").lower()
    while rest and place < len(rows):
        word = Span(rows[place].word.form, place, place + 1, "")
        for span in (tokens.get(place, word), word):
            spelling = span.form.replace("_", "").replace(" ", "").lower()
            if rest.startswith(spelling):
                rest, place = rest[len(spelling) :], span.end
                break
        else:
            break
    return place


def _tag(word: GoldWord, tags: str) -> str:
    if tags == "xpos" and word.xpos:
        return word.xpos
    upos = word.upos or "X"
    return f"{upos}|{word.feats}" if tags == "upos+feats" and word.feats else upos
