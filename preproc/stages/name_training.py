"""Module 6: learn names where a capital letter can only mean a name."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from preproc.memo import Memo

_LONGEST_RUN = 24
# The letters are the tokenizer's shapes.
_RUN = re.compile(r"[UFKIE](?:(?:(?:[kj]r?)?[UFKIE])++n?|(?<!F)n|(?<=U))")
_OPENERS = '(-:¿…"!s'


class Run(NamedTuple):
    """Capitalised tokens and the links between them. `opens`: the first has a capital anyway."""

    tokens: tuple[str, ...]
    shapes: str
    opens: bool


Runs = list[tuple[int, Run]]
"""Each run with its place."""


class NameTraining:
    def __init__(self, enabled: bool, by_sentence: bool) -> None:
        self._enabled = enabled
        self._by_sentence = by_sentence
        self._lessons = Memo(_names_in)

    def scopes(
        self, forms: list[str], shapes: str, starts: list[int]
    ) -> Iterator[tuple[Runs, set[str]]]:
        """The runs of the window, or of each sentence, with the names that they teach."""
        runs = _capitalised_runs(forms, shapes, set(starts))
        scopes = [runs]
        if self._by_sentence:
            scopes = [list(g) for _, g in groupby(runs, lambda run: bisect_right(starts, run[0]))]
        for scope in scopes:
            lessons = [self._lessons[run] for _, run in scope] if self._enabled else []
            yield scope, set().union(*lessons)


def _capitalised_runs(forms: list[str], shapes: str, starts: set[int]) -> Runs:
    runs = []
    for match in _RUN.finditer(shapes):
        start, end = match.span()
        opens = start in starts or shapes[start - 1] in _OPENERS
        if end - start <= _LONGEST_RUN:
            runs.append((start, tuple.__new__(Run, (tuple(forms[start:end]), match[0], opens))))
    return runs


def _names_in(run: Run) -> list[str]:
    """What a run teaches: each capitalised word that is not its doubtful first, and the whole."""
    tokens, shapes, opens = run
    if "U" not in shapes:
        return []
    if len(tokens) == 1:
        return [] if opens else [*tokens]
    names = [token for token, shape in zip(tokens, shapes, strict=True) if shape == "U"]
    if opens:
        return names[shapes[0] == "U" :]
    length = len(shapes.rstrip("n"))
    return [*names, " ".join(tokens[:length])] if length > 1 else names
