"""Checking the offsets of a window's tokens, and finding the tokens of its edges."""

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

_NOT_OF_NUMBERS = bytes(set(range(256)) - set(b"0123456789- "))


def joined(columns: Iterable[Sequence[T]]) -> list[T]:
    return reduce(iadd, columns, [])


def pairs(texts: Iterable[str]) -> Ints:
    """The two rows of numbers in some columns of spans or nodes."""
    digits = " ".join(texts).encode().translate(None, _NOT_OF_NUMBERS)
    return np.fromstring(digits, np.int64, sep=" ").reshape(-1, 2).T.copy()


class Places:
    """Where the tokens and edges of some consecutive sentences stand.

    By sentence, and once more at the end: its `first_token` and `first_edge`. By edge: the number
    of its `sentence`, its `sources` and `targets`, and its `first` and `last` token among `forms`.
    """

    def __init__(self, sentences: list[Columns], text: str, offset: int) -> None:
        self.sentences = sentences
        _, _, tokens, token_spans, forms, spans, nodes, _ = zip(*sentences, strict=True)
        self.forms: list[str] = joined(tokens)
        self.first_token: Ints = np.cumsum([0, *map(len, tokens)])
        self.first_edge: Ints = np.cumsum([0, *map(len, forms)])
        self.bounds: list[tuple[int, int]] = list(pairwise(self.first_token.tolist()))
        self.sentence: Ints = np.arange(len(sentences)).repeat(np.diff(self.first_edge))
        self.sources, self.targets = pairs(nodes)
        self._spans = self._starts, self._ends = pairs(token_spans)
        self._check_limits()
        self._check_tokens(text, offset)
        self.first, self.last = self._tokens_at(*pairs(spans))

    def offsets(self) -> Callable[[], Offsets]:
        """For the window to call if it needs them."""
        return self._spans.tolist

    def _check_limits(self) -> None:
        starts, ends = self._starts, self._ends
        outer = starts[self.first_token[:-1]].tolist(), ends[self.first_token[1:] - 1].tolist()
        for (heading, where, *_), start, end in zip(self.sentences, *outer, strict=True):
            if start != heading["start"] or end != heading["end"]:
                raise PreprocError(
                    f"{where}: the tokens must start and end where the sentence does"
                )

    def _check_tokens(self, text: str, offset: int) -> None:
        starts, ends = self._starts, self._ends
        misplaced = np.flatnonzero((ends <= starts) | np.append(False, starts[1:] < ends[:-1]))
        sound = int(misplaced[0]) if len(misplaced) else len(starts)
        spans = zip(*(self._spans[:, :sound] - offset).tolist(), strict=True)
        written = [text[start:end] for start, end in spans]
        for at in compress(count(), map(ne, written, self.forms)):
            if _is_plain(written[at]) and written[at].split() != self.forms[at].split():
                cause = f"has offsets {starts[at]}-{ends[at]}, which hold {written[at]!r}"
                raise self._token_fault(at, cause)
        if sound < len(starts):
            cause = f"at {starts[sound]}-{ends[sound]} is empty or out of order"
            raise self._token_fault(sound, cause)

    def _token_fault(self, token: int, cause: str) -> PreprocError:
        where = self.sentences[self.first_token.searchsorted(token, "right") - 1].where
        return PreprocError(f"{where}: token {self.forms[token]!r} {cause}")

    def _tokens_at(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        lowest, highest = self.first_token[self.sentence], self.first_token[self.sentence + 1] - 1
        first = self._starts.searchsorted(starts).clip(lowest, highest)
        last = self._ends.searchsorted(ends).clip(first, highest)
        for at in np.flatnonzero((self._starts[first] != starts) | (self._ends[last] != ends)):
            sentence = self.sentences[self.sentence[at]]
            form = sentence.forms[at - self.first_edge[self.sentence[at]]]
            raise PreprocError(
                f"{sentence.where}: term {form!r} (node {self.sources[at]} to {self.targets[at]}) "
                f"has offsets {starts[at]}-{ends[at]}, which no tokens have"
            )
        return first, last


def _is_plain(text: str) -> bool:
    """Whether the filter leaves it as it is."""
    return text.isprintable() and unicodedata.is_normalized("NFC", text)
