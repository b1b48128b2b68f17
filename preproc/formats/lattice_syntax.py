"""Parsing the `lattice` format into blocks of paths of terms."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from preproc.errors import PreprocError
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


class Piece(NamedTuple):
    text: str
    cut: bool


class Term(NamedTuple):
    pieces: tuple[Piece, ...]
    readings: tuple[Reading, ...]


Path = tuple[Term, ...]
Block = tuple[Path, ...]


def parse(lines: Iterable[str], name: str) -> Iterator[tuple[list[Block], str]]:
    """Each sentence's blocks, and the file and line where it starts."""
    parser = _Parser()
    number = opening = 0
    try:
        for number, line in enumerate(lines, 1):
            if text := line.lstrip("\ufeff").strip():
                opening = opening or number
                parser.take(text)
            elif opening and parser.depth == _OUTSIDE:
                yield parser.sentence(), f"{name}:{opening}"
                opening = 0
        if parser.depth != _OUTSIDE:
            raise LatticeError("the file ends inside an <alternative>")
    except LatticeError as error:
        raise PreprocError(f"{name}:{number}: {error}") from None
    if opening:
        yield parser.sentence(), f"{name}:{opening}"


class _Parser:
    def __init__(self) -> None:
        self.depth = _OUTSIDE
        self._blocks: list[list[list[Term]]] = []
        self._terms = Memo(_term)

    def sentence(self) -> list[Block]:
        blocks, self._blocks = self._blocks, []
        return [tuple(map(tuple, paths)) for paths in blocks]

    def take(self, line: str) -> None:
        if line[0] == "<" and (mark := _MARK.fullmatch(line)):
            return self._mark(line, closes=bool(mark[1]), numbered=bool(mark[2]))
        term = self._terms[line]
        if self.depth == _IN_BLOCK:
            raise LatticeError("a term in a block belongs inside <alternative1>, <alternative2>...")
        if term.pieces and self.depth == _OUTSIDE:
            return self._blocks.append([[term]])
        path = self._blocks[-1][-1] if self._blocks else []
        if term.pieces:
            return path.append(term)
        if not path or (self.depth == _OUTSIDE and len(self._blocks[-1]) > 1):
            raise LatticeError("readings with no term before them")
        path[-1] = Term(path[-1].pieces, path[-1].readings + term.readings)

    def _mark(self, line: str, closes: bool, numbered: bool) -> None:
        if self.depth != numbered + closes:
            raise LatticeError(f"{line} is out of place")
        self.depth += -1 if closes else 1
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
    return _ESCAPE.sub(lambda match: match[1] or " ", text)
