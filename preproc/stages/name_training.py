"""Module 6: learn names where a capital letter can only mean a name."""

import re
from bisect import bisect_right
from itertools import groupby
from typing import NamedTuple

from preproc.memo import Memo

_LONGEST_RUN = 24
# The letters are the tokenizer's shapes.
_RUN = re.compile(r"[UFKIE](?:(?:(?:[kj]r?)?[UFKIE])++n?|(?<!F)n|(?<=U))")
_OPENERS = '(-:¿…"!s'


class Run(NamedTuple):
    """Two or more capitalised tokens and links. `opens`: the first has a capital anyway."""

    tokens: tuple[str, ...]
    shapes: str
    opens: bool


class Scope(NamedTuple):
    """The capitalised tokens of a window or sentence, and the names that they teach."""

    inner: list[int]  # the places of lone ones that only a name explains
    opening: list[int]  # and of lone ones that have a capital anyway
    runs: list[tuple[int, Run]]  # the others, each with its place
    learned: set[str]


class NameTraining:
    def __init__(self, enabled: bool, by_sentence: bool) -> None:
        self._enabled = enabled
        self._by_sentence = by_sentence
        self._lessons = Memo(_names_in)

    def scopes(self, forms: list[str], shapes: str, starts: list[int]) -> list[Scope]:
        """That of the window, or of each sentence."""
        spans = list(map(re.Match.span, _RUN.finditer(shapes)))
        groups = [spans]
        if self._by_sentence:
            groups = [
                list(g) for _, g in groupby(spans, lambda span: bisect_right(starts, span[0]))
            ]
        openings = set(starts)
        return [self._scope(group, forms, shapes, openings) for group in groups]

    def _scope(
        self, spans: list[tuple[int, int]], forms: list[str], shapes: str, starts: set[int]
    ) -> Scope:
        inner, opening, runs = [], [], []
        for start, end in spans:
            opens = start in starts or shapes[start - 1] in _OPENERS
            if end - start > 1:
                if end - start <= _LONGEST_RUN:
                    run = tuple(forms[start:end]), shapes[start:end], opens
                    runs.append((start, tuple.__new__(Run, run)))
            elif opens:
                opening.append(start)
            else:
                inner.append(start)
        learned: set[str] = set()
        if self._enabled:
            learned.update([forms[at] for at in inner], *[self._lessons[run] for _, run in runs])
        return Scope(inner, opening, runs, learned)


def _names_in(run: Run) -> list[str]:
    """What a run teaches: each capitalised word that is not its doubtful first, and the whole."""
    tokens, shapes, opens = run
    if "U" not in shapes:
        return []
    names = [token for token, shape in zip(tokens, shapes, strict=True) if shape == "U"]
    if opens:
        return names[shapes[0] == "U" :]
    length = len(shapes.rstrip("n"))
    return [*names, " ".join(tokens[:length])] if length > 1 else names
