"""Parsing the `lattice` format into blocks of paths of terms."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from preproc.formats.graph import LatticeError
from preproc.lattice import Reading
from preproc.memo import Memo

_TEXT = r"(?:\\\S|[^\s\\\[\]<])++"
_READING = re.compile(rf"\s*\[\s*({_TEXT})\s+({_TEXT})\s*\]")
_TERM = re.compile(rf"({_TEXT})?((?:{_READING.pattern})*+)")
_WORD = re.compile(r"(\+?)((?:\\.|[^\\&+])++)(?:&(?!\Z)|\Z)")
_ESCAPE = re.compile(r"\\(.)|&")
_MARK = re.compile(r"<(/?)alternative(\d*)>")
_OUTSIDE, _IN_BLOCK, _IN_PATH = range(3)

# An entry is a term or a block, with those after it that open with readings or with a + piece.
_INDENT = r"\ufeff*+[^\S\n]*+"
_ITEM = rf"{_INDENT}(?:<alternative>.*+\n(?:(?!{_INDENT}</?alternative>).*+\n)*+(?:.*+\n)?|.++\n)"
_GOES_ON = rf"(?={_INDENT}(?:<alternative>[\s\ufeff]*+<alternative\d++>[\s\ufeff]*+)?[+\[])"
_ENTRY = re.compile(rf"{_ITEM}(?:{_GOES_ON}{_ITEM})*+|.*+\n")


class Piece(NamedTuple):
    text: str
    cut: bool


class Term(NamedTuple):
    pieces: tuple[Piece, ...]
    readings: tuple[Reading, ...]


Path = tuple[Term, ...]
Block = tuple[Path, ...]


def entries_of(passages: Iterable[str]) -> Iterator[list[str]]:
    """The text, a list at a time, as blank lines and as entries that can be parsed alone."""
    held: list[str] = []
    wanted = 0
    for passage in passages:
        held.append(passage)
        if (wanted := wanted - len(passage)) < 0:
            # The next lines may complete the last entry, and show that it continues the one before.
            entries = _ENTRY.findall("".join(held))
            held = entries[-2:]
            wanted = sum(map(len, held))  # so a very long entry is not scanned again for each line
            yield entries[:-2]
    yield _ENTRY.findall("".join(held))


class LineError(LatticeError):
    """A fault some lines below the start of its entry."""

    def __init__(self, cause: str, below: int) -> None:
        super().__init__(cause)
        self.below = below


class Parser:
    def __init__(self) -> None:
        self._terms = Memo(_term)

    def blocks(self, entry: str) -> list[Block]:
        """None of a blank line."""
        nesting = _Nesting(self._terms)
        below = 0
        try:
            for below, line in enumerate(entry[:-1].split("\n")):  # noqa: B007
                if text := line.lstrip("\ufeff").strip():
                    nesting.take(text)
            return nesting.blocks()
        except LatticeError as error:
            raise LineError(str(error), below) from None


class _Nesting:
    def __init__(self, terms: Memo[str, Term]) -> None:
        self._depth = _OUTSIDE
        self._blocks: list[list[list[Term]]] = []
        self._terms = terms

    def blocks(self) -> list[Block]:
        if self._depth != _OUTSIDE:
            raise LatticeError("the file ends inside an <alternative>")
        return [tuple(map(tuple, paths)) for paths in self._blocks]

    def take(self, line: str) -> None:
        if line[0] == "<" and (mark := _MARK.fullmatch(line)):
            return self._mark(line, closes=bool(mark[1]), numbered=bool(mark[2]))
        term = self._terms[line]
        if self._depth == _IN_BLOCK:
            raise LatticeError("a term in a block belongs inside <alternative1>, <alternative2>...")
        if term.pieces and self._depth == _OUTSIDE:
            return self._blocks.append([[term]])
        path = self._blocks[-1][-1] if self._blocks else []
        if term.pieces:
            return path.append(term)
        if not path or (self._depth == _OUTSIDE and len(self._blocks[-1]) > 1):
            raise LatticeError("readings with no term before them")
        path[-1] = Term(path[-1].pieces, path[-1].readings + term.readings)

    def _mark(self, line: str, closes: bool, numbered: bool) -> None:
        if self._depth != numbered + closes:
            raise LatticeError(f"{line} is out of place")
        self._depth += -1 if closes else 1
        if closes and not (self._blocks[-1] and self._blocks[-1][-1]):
            raise LatticeError(f"{line} closes an empty alternative")
        if not closes:
            (self._blocks[-1] if numbered else self._blocks).append([])


def _term(line: str) -> Term:
    """A line of readings alone, which continues the term above, gives a term with no pieces."""
    match = _TERM.fullmatch(unicodedata.normalize("NFC", line))
    if not match:
        raise LatticeError(f"expected a term and its [tag lemma] readings, not {line[:60]!r}")
    words, pieces, at = match[1] or "", [], 0
    while at < len(words):
        if not (word := _WORD.match(words, at)):
            raise LatticeError(f"a literal & or + needs a backslash before it in {words[:60]!r}")
        pieces.append(Piece(_unescape(word[2]), cut=bool(word[1])))
        at = word.end()
    readings = [Reading(*map(_unescape, found)) for found in _READING.findall(match[2])]
    return Term(tuple(pieces), tuple(readings))


def _unescape(text: str) -> str:
    return text if text.isalnum() else _ESCAPE.sub(lambda match: match[1] or " ", text)
