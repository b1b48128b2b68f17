"""Module 3: decide which line breaks, and which marks, end a sentence."""

import re
import warnings
from collections.abc import Container
from itertools import starmap
from operator import sub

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
# One set opens the pattern, as `re` scans for a set faster than for alternatives.
_END = re.compile(
    r"""(?x) [\0.dwi!…eE] (?:
    (?<=\0)
    | (?<=\.) (?<![\0.:]n\.) (?! - (?: (?<=[\0.:]nk[lU]\.-) | (?<=[\0.:]n[lU]\.-) ) )
      [.d!…)]*+ (?! [,:] | (?<=\))[lkjr] | [-(]+[lkjr] | -[,.] )
    | (?<=[dwi]) [.d!…)]*+ (?= [-(¿]*+[UFKIaE] | [-(]*+¿ | (?<=[.d)])n )
    | (?<=[!…]) (?<!\(.) [.d!…)]*+ (?= [-(¿]*+[UFKIE] | [-(]*+¿ | (?<=[.d])[^,] )
    | (?<=e) (?= [-(]*+[UFK¿] )
    | (?<=E) (?= F[^i] | ¿ )
    )"""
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
    closing, doubtful = [], []
    # A line that stops in mid-sentence shows how wide the text was wrapped.
    widths = [0] * len(rows)
    for at, (row, following) in enumerate(zip(rows, map(str.lstrip, rows[1:]), strict=False)):
        if not row:
            continue
        if row[-1] in ".?!" and following[:1].isalpha():
            if row[-1] == "." and following[0].islower() and _LIST_ITEM.match(following):
                closing.append(at)
            continue
        runs_on = row.rsplit(None, 1)[-1] in function_words
        if (runs_on or following[:1].islower()) and row[-1] not in ".?!:;":
            widths[at] = len(row) * (len(row) in _WRAP_WIDTHS)
        if closes := _closes_line(row, following, runs_on):
            closing.append(at)
        elif closes is None:
            doubtful.append(at)
    for at in doubtful:  # tell a headline from a line that was merely full
        length, width = len(rows[at]), max(widths[max(0, at - _NEARBY_LINES) : at + _NEARBY_LINES])
        if length * 0.8 > width or width >= length + 1 + len(rows[at + 1].split()[0]) + width * 0.1:
            closing.append(at)
    for at in closing:
        rows[at] += _MARKED
    return "\n".join(rows)


def _closes_line(row: str, following: str, ends_in_function_word: bool) -> bool | None:
    """None if only the line's width can tell."""
    if not following:
        return True
    if following[0].islower() or row[-1] == ",":
        if row[-1] in ":;.," and _LIST_ITEM.match(following):
            return True
        if row[-1] not in ":;":
            return False
    if row[-1] in ".?!":
        # The marks decide, as they know about abbreviations, but a list item's number needs this.
        return _LIST_ITEM.match(following) is not None
    if ends_in_function_word or following[0] in ",.;:)]»”":
        return False
    if _LIST_ITEM.match(following) and not following.lstrip("-–—―")[:1].islower():
        return True
    return None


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
    if min(starmap(sub, bounds), default=0) >= -LONGEST_SENTENCE:
        return bounds
    message = f"no sentence end in {LONGEST_SENTENCE:,} tokens: cutting there"
    warnings.warn(message, PreprocWarning, stacklevel=1)
    return [
        (at, min(at + LONGEST_SENTENCE, stop))
        for start, stop in bounds
        for at in range(start, stop, LONGEST_SENTENCE)
    ]
