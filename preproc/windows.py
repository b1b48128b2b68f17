"""Cutting a document into windows, at places that depend on its content alone."""

import re
from collections.abc import Callable, Iterable, Iterator

from preproc.errors import PreprocError
from preproc.stages.tokenizer import LONGEST_CHUNK

WINDOW_LENGTH = 100_000
"""A window ends at the first sentence end past this many characters."""

_REACHES = (1_000, 8_000, 64_000)
_CONTEXT = 500
_BLANK = re.compile(r"\s\S")
_LAST_LINE_END = re.compile(r"(?s).*\S[^\S\n]*?(?:\n|\r(?=[^\n]))")

Boundaries = Callable[[str], list[int]]
"""Gives the places in a text where a sentence's `after` ends."""


def cut_windows(pieces: Iterable[str], boundaries: Boundaries) -> Iterator[str]:
    """The windows of a text, however it is divided into pieces."""
    held: list[str] = []
    length = 0
    enough = WINDOW_LENGTH + _REACHES[-1]
    for piece in pieces:
        held.append(piece)
        length += len(piece)
        if length >= enough:
            text, start = "".join(held), 0
            while len(text) - start >= enough and (cut := _cut(text, start, boundaries)):
                yield text[start:cut]
                start = cut
            held, length = [text[start:]], len(text) - start
    if length:
        yield "".join(held)


def _cut(text: str, start: int, boundaries: Boundaries) -> int | None:
    earliest = start + WINDOW_LENGTH
    opening = earliest - _CONTEXT
    for reach in _REACHES:
        # The sample's own edges cut words and lines, so ends near them are not to be trusted.
        for place in boundaries(text[opening : earliest + reach]):
            if _CONTEXT <= place <= reach:
                return opening + place
    if blank := _BLANK.search(text, earliest, earliest + LONGEST_CHUNK + 2):
        return blank.start() + 1
    if len(text) > earliest + LONGEST_CHUNK + 2:
        if text[earliest].isspace():
            return earliest
        raise PreprocError(f"more than {LONGEST_CHUNK:,} characters without a blank")
    return None


def cut_lines(pieces: Iterable[str], boundaries: Boundaries) -> Iterator[str]:
    """Windows of whole lines, each given as soon as it has arrived."""
    held = ""
    for arrived in pieces:
        for at in range(0, len(arrived), WINDOW_LENGTH):
            held += arrived[at : at + WINDOW_LENGTH]
            while len(held) >= WINDOW_LENGTH + _REACHES[-1] and _is_endless(held):
                if not (cut := _cut(held, 0, boundaries)):
                    break
                yield held[:cut]
                held = held[cut:]
            if ("\n" in held or "\r" in held) and (lines := _LAST_LINE_END.match(held)):
                yield lines[0]
                held = held[lines.end() :]
    if held:
        yield held


def _is_endless(text: str) -> bool:
    return not _LAST_LINE_END.match(text, 0, WINDOW_LENGTH + _REACHES[-1])
