"""From a window's edges to shared stretches, each distinct one checked and built once.

The edges are cut into parts where a sound lattice in the usual order has its stretches. Numbers
are then counted from the start of their part, so that equal parts have equal keys.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import itemgetter
from struct import Struct

import numpy as np

from preproc.errors import PreprocError
from preproc.formats.columns import Label
from preproc.formats.graph import LatticeError, moved_words, stretches_of
from preproc.formats.offsets import Ints, Places, joined, numbers
from preproc.formats.records import MOST_DIGITS
from preproc.lattice import Arc, Stretch
from preproc.memo import Memo, weigh

_ROW = Struct("5q")  # of an edge: source, target, first token, last token, its first word's token

_Part = tuple[tuple[str, ...], tuple[str, ...], tuple[Label, ...], bytes]
"""Some tokens, and the forms, labels and rows of their edges."""

_label, _anchor = itemgetter(0), itemgetter(1)
_new = tuple.__new__


class Cutter:
    def __init__(self) -> None:
        self._stretches = Memo(_stretches_if_sound)

    def stretches(self, places: Places) -> list[Stretch]:
        edges = _Edges(places)
        cuts = edges.cuts()
        found = list(map(self._stretches.__getitem__, edges.parts(cuts)))
        if not all(found):
            limits = pairwise(cuts.searchsorted(places.first_edge).tolist())
            found = [
                joined(found[first:stop]) if all(found[first:stop]) else edges.uncut(sentence)
                for sentence, (first, stop) in enumerate(limits)
            ]
        return joined(found)


class _Edges:
    def __init__(self, places: Places) -> None:
        self._places = places
        sources, targets, forms, _, _, labels = zip(
            *[sentence.edges for sentence in places.sentences], strict=True
        )
        anchored = joined(labels)
        self._sources, self._targets = numbers(sources), numbers(targets)
        self._tokens, self._forms = tuple(places.forms), tuple(joined(forms))
        self._labels = tuple(map(_label, anchored))
        self._anchors = np.fromiter(map(_anchor, anchored), np.int64, len(anchored))

    def cuts(self) -> Ints:
        """The edges that open a sentence, or a token that no earlier edge enters or passes."""
        places = self._places
        apart = places.sentence * 10**MOST_DIGITS  # keeps the nodes of each sentence above the last
        reach = np.maximum.accumulate(self._targets + apart)[:-1]
        covered = np.maximum.accumulate(places.last)[:-1]
        opens = ((self._sources + apart)[1:] == reach) & (places.first[1:] > covered)
        opens = np.append(True, opens)
        opens[places.first_edge[:-1]] = True
        return np.flatnonzero(opens)

    def parts(self, cuts: Ints) -> Iterable[_Part]:
        places = self._places
        limits = np.append(cuts, len(self._forms))
        sizes = np.diff(limits)
        openings = np.append(places.first[cuts], 0)
        openings[limits.searchsorted(places.first_edge)] = places.first_token
        origins = self._sources[cuts].repeat(sizes)
        rows = self._rows(slice(None), origins, openings[:-1].repeat(sizes))
        tokens, forms, labels, width = self._tokens, self._forms, self._labels, _ROW.size
        spans = zip(pairwise(openings.tolist()), pairwise(limits.tolist()), strict=True)
        return (
            (tokens[opening:end], forms[at:stop], labels[at:stop], rows[at * width : stop * width])
            for (opening, end), (at, stop) in spans
        )

    def uncut(self, sentence: int) -> list[Stretch]:
        """A sentence taken whole, as its edges are out of order or it has a fault to name."""
        places = self._places
        own = slice(*places.first_edge[sentence : sentence + 2])
        first, stop = places.bounds[sentence]
        arcs = _arcs(self._forms[own], self._labels[own], self._rows(own, 0, first))
        try:
            return stretches_of(self._tokens[first:stop], arcs, int(self._sources[own].min()))
        except LatticeError as error:
            raise PreprocError(f"{places.sentences[sentence].where}: {error}") from None

    def _rows(self, own: slice, origins: Ints | int, openings: Ints | int) -> bytes:
        places, anchors = self._places, self._anchors[own]
        columns = (
            self._sources[own] - origins,
            self._targets[own] - origins,
            places.first[own] - openings,
            places.last[own] - openings,
            (places.first_token[places.sentence[own]] + anchors - openings) * (anchors >= 0),
        )
        return np.column_stack(columns).tobytes()


def _stretches_if_sound(part: _Part) -> list[Stretch]:
    tokens, forms, labels, rows = part
    weigh(len(forms) // 2)
    try:
        return stretches_of(tokens, _arcs(forms, labels, rows))
    except LatticeError:
        return []


def _arcs(forms: Sequence[str], labels: Sequence[Label], rows: bytes) -> list[Arc]:
    arcs = []
    for at, (source, target, first, last, anchor) in enumerate(_ROW.iter_unpack(rows)):
        label = labels[at]
        words = moved_words(label.words, anchor) if anchor else label.words
        said = label.stage, label.readings, words, label.value, label.confidence
        arcs.append(_new(Arc, (source, target, forms[at], first, last, *said)))
    return arcs
