"""Rendering a stretch once, though its offsets and node numbers differ wherever it stands.

A template is text with fields. A field names a place in the stretch's row, which holds the start,
the end and the number within the sentence of each of its tokens, then the number of each node.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, compress, count
from operator import attrgetter, call, itemgetter, mod
from typing import Any

from preproc.lattice import Stretch, Window
from preproc.memo import Memo

_MARK = "\0"  # no form, tag or lemma holds a control character
_FIELDS: Memo[int, str] = Memo(lambda place: f"{_MARK}{place}{_MARK}")
_size = attrgetter("size")
_text, _picker, _is_long = itemgetter(0), itemgetter(1), itemgetter(2)

Digits = tuple[list[str], list[str]]
"""Each token's start and end, written out."""


def start_of(token: int) -> str:
    return _FIELDS[3 * token]


def end_of(token: int) -> str:
    return _FIELDS[3 * token + 1]


def number_of(token: int) -> str:
    return _FIELDS[3 * token + 2]


def node_of(stretch: Stretch, node: int) -> str:
    return _FIELDS[3 * len(stretch.tokens) + node]


def digits_of(window: Window) -> Digits:
    starts, ends = window.offsets
    return list(map(repr, starts)), list(map(repr, ends))


def by_sentence(window: Window, texts: list[str]) -> list[str]:
    """Join the texts of each sentence's stretches."""
    return ["".join(texts[first:stop]) for first, stop in window.bounds]


class Templates:
    def __init__(self, template_of: Callable[[Stretch], str]) -> None:
        self._template_of = template_of
        self._compiled = Memo(self._compile)
        self._pickers = Memo(_picker_of)

    def fill(self, window: Window, digits: Digits | None = None) -> list[str]:
        """Each stretch's text. Templates that name no offset need no `digits`."""
        stretches = window.stretches
        compiled = list(map(self._compiled.__getitem__, stretches))
        numerals, numbers, nodes = _numbering(window)
        starts, ends = digits or (numbers, numbers)
        sources, targets = map(numerals.__getitem__, nodes), map(numerals[1:].__getitem__, nodes)
        # Most stretches are one token and one arc: only the other rows are built in Python.
        rows: list[tuple[str, ...]] = list(
            zip(starts, ends, numbers, sources, targets, strict=True)
        )
        for at in compress(count(), map(_is_long, compiled)):
            stretch, node = stretches[at], nodes[at]
            row = rows[at][:3]
            for other in range(at + 1, at + len(stretch.tokens)):
                row += rows[other][:3]
            rows[at] = row + numerals[node : node + stretch.size + 1]
        return list(map(mod, map(_text, compiled), map(call, map(_picker, compiled), rows)))

    def _compile(self, stretch: Stretch) -> tuple[str, Callable[[Any], Any], bool]:
        template = self._template_of(stretch) if stretch.size else ""
        parts = template.replace("%", "%%").split(_MARK)
        is_long = stretch.size > 1 or len(stretch.tokens) > 1
        return "%s".join(parts[::2]), self._pickers[tuple(parts[1::2])], is_long


def _picker_of(places: Sequence[str]) -> Callable[[Any], Any]:
    return itemgetter(*map(int, places)) if places else itemgetter(slice(0))


def _numbering(window: Window) -> tuple[tuple[str, ...], list[str], list[int]]:
    """Enough numerals; each token's number in its sentence; each stretch's first node."""
    sizes = list(map(_size, window.stretches))
    nodes = [0] * len(sizes)
    longest = 0
    for first, stop in window.bounds:
        nodes[first:stop] = accumulate(sizes[first : stop - 1], initial=0)
        longest = max(longest, stop - first, nodes[stop - 1] + sizes[stop - 1])
    numerals = tuple(map(repr, range(longest + 2)))
    numbers = [""] * len(sizes)
    for first, stop in window.bounds:
        numbers[first:stop] = numerals[: stop - first]
    return numerals, numbers, nodes
