"""Checking the offsets of some sentences' tokens, and finding the tokens of their edges."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import compress, count, pairwise
from operator import iadd, ne
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from preproc.errors import PreprocError
from preproc.formats.columns import Columns
from preproc.lattice import Offsets

Ints = NDArray[np.int64]
T = TypeVar("T")


def joined(columns: Iterable[Sequence[T]]) -> list[T]:
    return reduce(iadd, columns, [])


def pairs(columns: Iterable[Sequence[int]]) -> Ints:
    """The two rows of numbers in some columns of spans or nodes."""
    numbers = joined(columns)
    return np.fromiter(numbers, np.int64, len(numbers)).reshape(-1, 2).T.copy()


class Places:
    """Where the tokens and edges of some sentences stand.

    By sentence, and once more at the end: its `first_token` and `first_edge`. By edge: the number
    of its `sentence`, its `sources` and `targets`, and its `first` and `last` token among `forms`.
    """

    def __init__(self, sentences: list[Columns]) -> None:
        self.sentences = sentences
        headings, _, tokens, token_spans, forms, spans, nodes, _ = zip(*sentences, strict=True)
        self.forms: list[str] = joined(tokens)
        self.first_token: Ints = np.cumsum([0, *map(len, tokens)])
        self.first_edge: Ints = np.cumsum([0, *map(len, forms)])
        self.bounds: list[tuple[int, int]] = list(pairwise(self.first_token.tolist()))
        self.sentence: Ints = np.arange(len(sentences)).repeat(np.diff(self.first_edge))
        self.sources, self.targets = pairs(nodes)
        self._spans = pairs(token_spans)
        self._check_limits()
        # With the sentences' texts end to end, offsets rise even from one document to the next.
        texts = [heading["text"] for heading in headings]
        shifts = np.cumsum([*map(len, texts)]) - [heading["end"] for heading in headings]
        self._starts, self._ends = self._spans + shifts.repeat(np.diff(self.first_token))
        self._check_tokens("".join(texts))
        self.first, self.last = self._tokens_at(pairs(spans), shifts[self.sentence])

    def offsets(self, tokens: slice) -> Callable[[], Offsets]:
        """For a window to call if it needs them."""
        return self._spans[:, tokens].tolist

    def _check_limits(self) -> None:
        starts, ends = self._spans
        outer = starts[self.first_token[:-1]].tolist(), ends[self.first_token[1:] - 1].tolist()
        for (heading, where, *_), start, end in zip(self.sentences, *outer, strict=True):
            if start != heading["start"] or end != heading["end"]:
                raise PreprocError(
                    f"{where}: the tokens must start and end where the sentence does"
                )

    def _check_tokens(self, text: str) -> None:
        starts, ends = self._starts, self._ends
        misplaced = np.flatnonzero((ends <= starts) | np.append(False, starts[1:] < ends[:-1]))
        sound = int(misplaced[0]) if len(misplaced) else len(starts)
        spans = zip(starts[:sound].tolist(), ends[:sound].tolist(), strict=True)
        written = [text[start:end] for start, end in spans]
        for at in compress(count(), map(ne, written, self.forms)):
            if _is_plain(written[at]) and written[at].split() != self.forms[at].split():
                cause = f"has offsets {_shown(self._spans, at)}, which hold {written[at]!r}"
                raise self._token_fault(at, cause)
        if sound < len(starts):
            cause = f"at {_shown(self._spans, sound)} is empty or out of order"
            raise self._token_fault(sound, cause)

    def _token_fault(self, token: int, cause: str) -> PreprocError:
        where = self.sentences[self.first_token.searchsorted(token, "right") - 1].where
        return PreprocError(f"{where}: token {self.forms[token]!r} {cause}")

    def _tokens_at(self, spans: Ints, shifts: Ints) -> tuple[Ints, Ints]:
        starts, ends = spans + shifts
        lowest, highest = self.first_token[self.sentence], self.first_token[self.sentence + 1] - 1
        first = self._starts.searchsorted(starts).clip(lowest, highest)
        last = self._ends.searchsorted(ends).clip(first, highest)
        for at in np.flatnonzero((self._starts[first] != starts) | (self._ends[last] != ends)):
            sentence = self.sentences[self.sentence[at]]
            form = sentence.forms[at - self.first_edge[self.sentence[at]]]
            raise PreprocError(
                f"{sentence.where}: term {form!r} (node {self.sources[at]} to {self.targets[at]}) "
                f"has offsets {_shown(spans, at)}, which no tokens have"
            )
        return first, last


def _shown(spans: Ints, at: int | np.intp) -> str:
    return f"{spans[0, at]}-{spans[1, at]}"


def _is_plain(text: str) -> bool:
    """Whether the filter leaves it as it is."""
    return text.isprintable() and unicodedata.is_normalized("NFC", text)
