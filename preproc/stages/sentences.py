"""Module 3: decide which line breaks, and which marks, end a sentence."""

import re
import warnings
from collections.abc import Container
from itertools import pairwise

from preproc.errors import PreprocWarning
from preproc.stages.tokenizer import BREAK

LINE_MODES = ("auto", "sentence", "paragraph", "wrap")
LONGEST_SENTENCE = 2_000

_MARKED = f" {BREAK} "
_BREAKS = re.compile(BREAK)
_BLANK_LINES = re.compile(r"\n[^\S\n]*\n")
_LIST_ITEM = re.compile(r"\s*(?:[-–—―•*·▪◦]|\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-z])[.)]\s)")
_NEARBY_LINES = 6
_WRAP_WIDTHS = range(20, 140)

# The letters are the tokenizer's shapes. A list item's number, or a date before a dash, is a label.
_END = re.compile(
    r"""(?x)
    \0
    | \. (?<![\0.:]n\.) (?! - (?: (?<=[\0.:]nk[lU]\.-) | (?<=[\0.:]n[lU]\.-) ) )
      [.d!…)]*+ (?! [,:] | (?<=\))[lkjr] | [-(]+[lkjr] | -[,.] )
    | [dwi] [.d!…)]*+ (?= [-(¿]*+[UFKIaE] | [-(]*+¿ | (?<=[.d)])n )
    | [!…] (?<!\(.) [.d!…)]*+ (?= [-(¿]*+[UFKIE] | [-(]*+¿ | (?<=[.d])[^,] )
    | e (?= [-(]*+[UFK¿] )
    | E (?= F[^i] | ¿ )
    """
)


def mark_breaks(text: str, lines: str, function_words: Container[str]) -> str:
    """The text with a BREAK wherever a line end closes a sentence, whatever its punctuation."""
    if "\n" not in text:
        return text
    if lines in ("sentence", "paragraph"):
        return text.replace("\n", _MARKED)
    if lines == "wrap":
        return _BLANK_LINES.sub(_MARKED, text)
    rows = list(map(str.rstrip, text.split("\n")))
    marked = rows.copy()
    # A line that stops in mid-sentence shows how wide the text was wrapped.
    widths = [len(row) * _runs_on(row, after, function_words) for row, after in pairwise(rows)]
    for at in range(len(rows) - 1):
        if _closes_line(rows, at, widths, function_words):
            marked[at] += _MARKED
    return "\n".join(marked)


def _closes_line(
    rows: list[str], at: int, widths: list[int], function_words: Container[str]
) -> bool:
    """Tell a headline or list item from a line that was merely full."""
    row, following = rows[at], rows[at + 1].lstrip()
    if not row or not following:
        return bool(row)
    if following[0].islower() or row[-1] == ",":
        if row[-1] in ":;.," and _LIST_ITEM.match(following):
            return True
        if row[-1] not in ":;":
            return False
    if row[-1] in ".?!":
        # The marks decide, as they know about abbreviations, but a list item's number needs this.
        return not following[0].isalpha() and _LIST_ITEM.match(following) is not None
    if _last_word(row) in function_words or following[0] in ",.;:)]»”":
        return False
    if _LIST_ITEM.match(following) and not following.lstrip("-–—―")[:1].islower():
        return True
    width = max(widths[max(0, at - _NEARBY_LINES) : at + _NEARBY_LINES])
    if len(row) * 0.8 > width:
        return True
    return width >= len(row) + 1 + len(following.split(None, 1)[0]) + width * 0.1


def _last_word(row: str) -> str:
    return row.rsplit(None, 1)[-1]


def _runs_on(row: str, following: str, function_words: Container[str]) -> bool:
    if len(row) not in _WRAP_WIDTHS or row[-1] in ".?!:;":
        return False
    return following.lstrip()[:1].islower() or _last_word(row) in function_words


def sentence_bounds(shapes: str, by_marks: bool = True) -> list[tuple[int, int]]:
    """Each sentence's range of tokens, however long."""
    bounds = []
    start = 0
    padded = f"{BREAK}{shapes}{BREAK}"
    for match in (_END if by_marks else _BREAKS).finditer(padded, 1):
        after = match.end() - 1
        stop = after - (padded[after] == BREAK)
        if stop > start:
            bounds.append((start, stop))
        start = after
    return bounds


def within_limit(bounds: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The sentences, with endless ones cut."""
    if not bounds or bounds[-1][1] <= LONGEST_SENTENCE:
        return bounds
    cut = [
        (at, min(at + LONGEST_SENTENCE, stop))
        for start, stop in bounds
        for at in range(start, stop, LONGEST_SENTENCE)
    ]
    if len(cut) > len(bounds):
        message = f"no sentence end in {LONGEST_SENTENCE:,} tokens: cutting there"
        warnings.warn(message, PreprocWarning, stacklevel=1)
    return cut
