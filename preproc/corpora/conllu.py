"""CoNLL-U. A term is a word, or the words that `MWE=` joins."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from preproc.corpora.gold import GoldSentence, GoldTerm, GoldToken, GoldWord
from preproc.corpora.lines import numbered, spaced
from preproc.errors import PreprocError, UsageError

TAG_CHOICES = ("auto", "xpos", "upos", "upos+feats")
# An XPOS column with more values than this holds something besides tags.
_MOST_TAGS = 1000
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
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
    """The lines of one sentence."""

    where: str
    comments: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)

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
    block = Block("")
    for number, line in numbered(text + "\n"):
        if line:
            block.where = block.where or f"{name}:{number}"
            if line.startswith("#"):
                block.comments.append(line)
            else:
                _add_line(block, line, f"{name}:{number}")
        elif block.spans:
            if block.spans[-1].end > len(block.rows):
                raise PreprocError(f"{name}:{number}: the sentence ends inside a range of words")
            yield block
            block = Block("")


def attribute(column: str, key: str) -> str:
    """The value of a key in a FEATS or MISC column, or ""."""
    return f"|{column}".partition(f"|{key}=")[2].partition("|")[0]


def _add_line(block: Block, line: str, where: str) -> None:
    cells = line.split("\t")
    if len(cells) != 10:
        raise PreprocError(f"{where}: expected 10 columns separated by tabs, found {len(cells)}")
    number, form, lemma, upos, xpos, feats, head, relation, _, misc = cells
    parsed, place = _ID.fullmatch(number), len(block.rows)
    if parsed and parsed[2] == ".":  # an empty node has no text
        return
    if not parsed or int(parsed[1]) != place + 1:
        raise PreprocError(f"{where}: expected word {place + 1}, found ID {number!r}")
    if not form.strip():
        raise PreprocError(f"{where}: the form is empty")
    in_range = bool(block.spans) and block.spans[-1].end > place
    if parsed[2]:
        if in_range or int(parsed[3]) <= place:
            raise PreprocError(f"{where}: the range {number} is backwards or overlaps another")
        block.spans.append(Span(form, place, int(parsed[3]), misc))
        return
    if not in_range:
        block.spans.append(Span(form, place, place + 1, misc))
    lemma = "" if lemma == "_" != form else lemma
    upos, xpos, feats = ("" if cell == "_" else cell for cell in (upos, xpos, feats))
    block.rows.append(Row(GoldWord(form, lemma, upos, xpos, feats), head, relation, misc))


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
