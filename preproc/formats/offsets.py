"""Checking the offsets of a window's tokens, and finding the tokens of its edges."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import compress, count, pairwise
from operator import iadd, ne
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from preproc.errors import PreprocError
from preproc.formats.columns import Columns

Ints = NDArray[np.int64]
T = TypeVar("T")


def check_span(sentence: Columns) -> None:
    heading, tokens, _, where = sentence
    start, end, length = heading["start"], heading["end"], len(heading["text"])
    if end - start != length:
        raise PreprocError(f"{where}: offsets {start}-{end} for a text of length {length}")
    if (int(tokens.starts[0]), int(tokens.ends[-1])) != (start, end):
        raise PreprocError(f"{where}: the tokens must start and end where the sentence does")


def joined(columns: Iterable[Sequence[T]]) -> list[T]:
    return reduce(iadd, columns, [])


def numbers(columns: Iterable[Sequence[str]]) -> Ints:
    return np.fromstring(" ".join(map(" ".join, columns)), np.int64, sep=" ")


class Places:
    """Where the tokens and edges of some consecutive sentences stand.

    By sentence, and once more at the end: its `first_token` and `first_edge`. By edge: the number
    of its `sentence`, and its `first` and `last` token among `forms`.
    """

    def __init__(self, sentences: list[Columns], text: str, offset: int) -> None:
        self.sentences = sentences
        forms, starts, ends = zip(*[sentence.tokens for sentence in sentences], strict=True)
        edges = [sentence.edges for sentence in sentences]
        edge_counts = [len(own.forms) for own in edges]
        self.forms: list[str] = joined(forms)
        self.first_token: Ints = np.cumsum([0, *map(len, forms)])
        self.first_edge: Ints = np.cumsum([0, *edge_counts])
        self.bounds: list[tuple[int, int]] = list(pairwise(self.first_token.tolist()))
        self.sentence: Ints = np.arange(len(sentences)).repeat(edge_counts)
        self._starts, self._ends = numbers(starts), numbers(ends)
        self.offsets: tuple[list[int], list[int]] = self._starts.tolist(), self._ends.tolist()
        self._check_order()
        self._check_forms(text, offset)
        self.first, self.last = self._tokens_at(
            numbers([own.starts for own in edges]), numbers([own.ends for own in edges])
        )

    def _check_order(self) -> None:
        starts, ends = self._starts, self._ends
        overlaps = np.append(False, starts[1:] < ends[:-1])
        overlaps[self.first_token[:-1]] = False
        for at in np.flatnonzero(overlaps | (ends <= starts)):
            raise self._token_fault(at, f"at {starts[at]}-{ends[at]} is empty or out of order")

    def _check_forms(self, text: str, offset: int) -> None:
        spans = zip((self._starts - offset).tolist(), (self._ends - offset).tolist(), strict=True)
        written = [text[start:end] for start, end in spans]
        for at in compress(count(), map(ne, written, self.forms)):
            if _is_plain(written[at]) and written[at].split() != self.forms[at].split():
                span = f"{self._starts[at]}-{self._ends[at]}"
                raise self._token_fault(at, f"has offsets {span}, which hold {written[at]!r}")

    def _token_fault(self, token: int, cause: str) -> PreprocError:
        where = self.sentences[self.first_token.searchsorted(token, "right") - 1].where
        return PreprocError(f"{where}: token {self.forms[token]!r} {cause}")

    def _tokens_at(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        lowest, highest = self.first_token[self.sentence], self.first_token[self.sentence + 1] - 1
        first = self._starts.searchsorted(starts).clip(lowest, highest)
        last = self._ends.searchsorted(ends).clip(first, highest)
        for at in np.flatnonzero((self._starts[first] != starts) | (self._ends[last] != ends)):
            _, _, edges, where = self.sentences[self.sentence[at]]
            own = at - self.first_edge[self.sentence[at]]
            raise PreprocError(
                f"{where}: term {edges.forms[own]!r} "
                f"(node {edges.sources[own]} to {edges.targets[own]}) "
                f"has offsets {edges.starts[own]}-{edges.ends[own]}, which no tokens have"
            )
        return first, last


def _is_plain(text: str) -> bool:
    """Whether the filter leaves it as it is."""
    return text.isprintable() and unicodedata.is_normalized("NFC", text)
