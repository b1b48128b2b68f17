"""Module 1: make the text uniform, keeping the way back to the offsets that the user sees."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import regex

_INVISIBLE = "\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
_ODD = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_MAYBE_INVISIBLE = re.compile(f"[{_INVISIBLE}\u200c\u200d]")
_PLAIN = "\t\n -~\xa0-\xac\xae-\u02ff\u2010-\u2027€"
_DOUBTFUL = re.compile(f"[^{_PLAIN}](?:[{_PLAIN}]{{0,80}}+[^{_PLAIN}])*+")
_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"


class Filtered(NamedTuple):
    """Clean text. From each of `places` on, the original is that one of `shifts` further along."""

    text: str
    places: Sequence[int] = ()
    shifts: Sequence[int] = ()
    removed: frozenset[int] = frozenset()

    def original_starts(self, starts: list[int]) -> list[int]:
        return [at + self.shifts[bisect_right(self.places, at) - 1] for at in starts]

    def original_ends(self, ends: list[int]) -> list[int]:
        """Invisible characters that follow a token stay outside it."""
        places, removed = self.places, self.removed
        return [at + self.shifts[bisect_right(places, at) - 1 - (at in removed)] for at in ends]


def printable(text: str) -> str:
    """The text, as long as before, with "\\n" for line ends and blanks for control characters."""
    return _ODD.sub(_stand_in, text.replace("\r\n", " \n")) if _ODD.search(text) else text


def _stand_in(match: re.Match[str]) -> str:
    return "\n" if match[0] in _LINE_ENDS else " " if match[0] < "\ud800" else "\ufffd"


def filter_text(text: str) -> Filtered:
    """Compose accents and drop invisible characters."""
    text = text.replace("\r\n", " \n") if "\r" in text else text
    if not (first := _DOUBTFUL.search(text)):
        return Filtered(text)
    places, shifts, done = [-1], [0], 0
    removed: set[int] = set()
    pieces: list[str] = []

    def rewrite(match: "regex.Match[str]") -> str:
        clean = unicodedata.normalize("NFC", _MAYBE_INVISIBLE.sub("", match[0]))
        if len(clean) != len(match[0]):
            place = start + match.start() - shifts[-1] + len(clean)
            places.append(place)
            shifts.append(start + match.end() - place)
            if not clean:
                removed.add(place)
        return clean

    for doubtful in _DOUBTFUL.finditer(text, first.start()):
        start = max(done, doubtful.start() - 1)  # an accent needs the letter before it
        piece = printable(text[start : doubtful.end()])
        if not unicodedata.is_normalized("NFC", piece) or _MAYBE_INVISIBLE.search(piece):
            piece = _irregular().sub(rewrite, piece)
        pieces += text[done:start], piece
        done = doubtful.end()
    text = "".join([*pieces, text[done:]])
    return Filtered(text, places, shifts, frozenset(removed)) if places[1:] else Filtered(text)


@cache
def _irregular() -> "regex.Pattern[str]":
    joiners = r"[\u200c\u200d](?!\p{Extended_Pictographic})"
    return regex.compile(
        rf"(?:[{_INVISIBLE}]|{joiners})+|\p{{Hangul}}{{2,3}}"
        rf"|[^\s\u200c\u200d](?:[{_INVISIBLE}]{{0,3}}\p{{M}}){{1,30}}|\p{{NFC_QC=N}}"
    )
