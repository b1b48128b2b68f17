"""Rendering a stretch once, though its offsets and node numbers differ wherever it stands.

A template is text with fields. A field names a place in the stretch's row, which holds the start,
the end and the number within the sentence of each of its tokens, then the number of each node.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate, compress, count
from operator import iadd, itemgetter
from typing import Any

from preproc.catalog import PerStretch
from preproc.lattice import Reading, Stretch, Window
from preproc.memo import Memo, weigh
from preproc.stages.terms import whole

_MARK = "\0"  # no form, tag or lemma holds a control character
_FIELDS: Memo[int, str] = Memo(lambda place: f"{_MARK}{place}{_MARK}")
_WORD = "ᚠ"  # a letter that no format has a use for
_BARE = whole(_WORD, "tokenizer", ()).arcs[0][3:]
_PLAIN = whole(_WORD, "tokenizer", (Reading(_WORD, _WORD),))
_pieces, _size, _picker = itemgetter(0), itemgetter(1), itemgetter(4)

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


def by_sentence(window: Window, texts: list[str], width: int = 1) -> list[str]:
    """Join the texts of each sentence's tokens, each of which has `width` of them."""
    return ["".join(texts[width * first : width * stop]) for first, stop in window.bounds]


_Compiled = tuple[list[str], int, int, str, Any]
"""A usual template's pieces; the stretch's size and tokens; another's format string and picker."""


class Templates:
    def __init__(self, template_of: Callable[[Stretch], str], lattices: bool = True) -> None:
        self._template_of = template_of
        self._compiled = PerStretch(self._compile)
        self._pickers = Memo(_picker_of)
        # Most stretches are one token and one arc, and their templates have the same fields.
        self._usual = template_of(_PLAIN).split(_MARK)
        self._fields = self._usual[1::2]
        self._blank = [""] * len(self._usual)
        # And most of a lattice's are a bare word, which no format escapes.
        self._bare = template_of(whole(_WORD, "tokenizer", ())).split(_MARK) if lattices else []

    def fill(self, window: Window, digits: Digits | None = None) -> list[str]:
        """Each sentence's text. Templates that name no offset need no `digits`."""
        compiled = list(self._compiled(window.terms))
        numerals, numbers, nodes = _numbering(window, list(map(_size, compiled)))
        starts, ends = digits or (numbers, numbers)
        sources, targets = map(numerals.__getitem__, nodes), map(numerals[1:].__getitem__, nodes)
        columns = starts, ends, numbers, sources, targets
        pieces: list[str] = reduce(iadd, map(_pieces, compiled), [])
        blank, width = self._blank, len(self._blank)
        for at, field in enumerate(self._fields):
            pieces[2 * at + 1 :: width] = columns[int(field)]
        for at in compress(count(), map(_picker, compiled)):
            _, size, length, text, picker = compiled[at]
            row: tuple[str, ...] = starts[at], ends[at], numbers[at]
            for other in range(at + 1, at + length):
                row += starts[other], ends[other], numbers[other]
            pieces[width * at : width * (at + length)] = blank * length
            pieces[width * at] = text % picker(row + numerals[nodes[at] : nodes[at] + size + 1])
        return by_sentence(window, pieces, width)

    def _compile(self, stretch: Stretch) -> _Compiled:
        size, length = stretch.size, len(stretch.tokens)
        if not size:
            return self._blank, 0, 0, "", None
        form = stretch.tokens[0]
        is_bare = length == 1 and stretch.arcs == ((0, 1, form, *_BARE),)
        if is_bare and self._bare and form.isalnum():
            return [piece.replace(_WORD, form) for piece in self._bare], 1, 1, "", None
        weigh(len(stretch.arcs))
        parts = self._template_of(stretch).split(_MARK)
        if size == 1 == length and parts[1::2] == self._fields:
            # The pieces that all have in common are kept once.
            pieces = [
                usual if own == usual else own
                for own, usual in zip(parts, self._usual, strict=True)
            ]
            return pieces, 1, 1, "", None
        text = _MARK.join(parts[::2]).replace("%", "%%").replace(_MARK, "%s")
        return self._blank, size, length, text, self._pickers[tuple(parts[1::2])]


def _picker_of(places: Sequence[str]) -> Callable[[Any], Any]:
    return itemgetter(*map(int, places)) if places else itemgetter(slice(0))


def _numbering(window: Window, sizes: list[int]) -> tuple[tuple[str, ...], list[str], list[int]]:
    """Enough numerals; each token's number in its sentence; each stretch's first node."""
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
