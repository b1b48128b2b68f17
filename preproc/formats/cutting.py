"""From some sentences' edges to shared stretches, each distinct one checked and built once.

The edges are cut into parts where a sound lattice in the usual order has its stretches. Numbers
are then counted from the start of their part, so that equal parts have equal keys.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import itemgetter
from struct import Struct
from typing import TypeVar, cast

import numpy as np

from preproc.errors import PreprocError
from preproc.formats.columns import Label
from preproc.formats.graph import LatticeError, is_word, stretches_of
from preproc.formats.offsets import Ints, Places, joined
from preproc.formats.records import MOST_DIGITS
from preproc.lattice import Arc, Stretch, moved_words
from preproc.memo import Memo, weigh
from preproc.stages.terms import whole

_ROW = Struct("5q")  # of an edge: source, target, first token, last token, its first word's token
_LONE_ROW = (0, 1, 0, 0, 0)

T = TypeVar("T")
_Part = tuple[tuple[str, ...], tuple[str, ...], tuple[Label, ...], bytes]
"""Some tokens, and the forms, labels and rows of their edges."""
_Lone = tuple[str, str, Label]
"""The same for one token with one edge, as most are: a key that needs no slicing."""

_label, _anchor = itemgetter(0), itemgetter(1)
_new = tuple.__new__


class Cutter:
    def __init__(self) -> None:
        self._stretches = Memo(_stretches_if_sound)
        self._lone = Memo(_lone_stretch_if_sound)

    def stretches(self, places: Places) -> list[Stretch]:
        edges = _Edges(places)
        (lone_places, lone_parts), others = edges.parts()
        found = np.full(len(places.forms), None)
        found[lone_places] = np.fromiter(map(self._lone.__getitem__, lone_parts), object)
        stretches = found.tolist()
        for opening, part in others:
            own = self._stretches[part]
            stretches[opening : opening + len(own)] = own
        if not all(stretches):
            for sentence, (first, stop) in enumerate(places.bounds):
                if not all(stretches[first:stop]):
                    stretches[first:stop] = edges.uncut(sentence)
        return cast(list[Stretch], stretches)


class _Edges:
    def __init__(self, places: Places) -> None:
        self._places = places
        anchored = joined([sentence.labels for sentence in places.sentences])
        self._tokens = tuple(places.forms)
        self._forms = tuple(joined([sentence.forms for sentence in places.sentences]))
        self._labels = tuple(map(_label, anchored))
        self._anchors = np.fromiter(map(_anchor, anchored), np.int64, len(anchored))

    def _cuts(self) -> Ints:
        """The edges that open a sentence, or a token that no earlier edge enters or passes."""
        places = self._places
        apart = places.sentence * 10**MOST_DIGITS  # keeps the nodes of each sentence above the last
        reach = np.maximum.accumulate(places.targets + apart)[:-1]
        covered = np.maximum.accumulate(places.last)[:-1]
        opens = ((places.sources + apart)[1:] == reach) & (places.first[1:] > covered)
        opens = np.append(True, opens)
        opens[places.first_edge[:-1]] = True
        return np.flatnonzero(opens)

    def parts(self) -> tuple[tuple[Ints, Iterable[_Lone]], Iterable[tuple[int, _Part]]]:
        """Those that are one edge on one token, and the others, with their first tokens."""
        places, cuts = self._places, self._cuts()
        limits = np.append(cuts, len(self._forms))
        sizes = np.diff(limits)
        openings = np.append(places.first[cuts], 0)
        openings[limits.searchsorted(places.first_edge)] = places.first_token
        starts, ends = openings[:-1], openings[1:]
        rows = self._rows(slice(None), places.sources[cuts].repeat(sizes), starts.repeat(sizes))
        lone = (sizes == 1) & (ends - starts == 1) & (rows[cuts] == _LONE_ROW).all(axis=1)
        spans = np.column_stack((starts, ends, cuts, limits[1:]))[~lone].tolist()
        tokens, forms, labels = self._tokens, self._forms, self._labels
        data, width = rows.tobytes(), _ROW.size
        others = (
            (a, (tokens[a:b], forms[at:stop], labels[at:stop], data[at * width : stop * width]))
            for a, b, at, stop in spans
        )
        lone_parts = zip(
            _picked(tokens, starts[lone]),
            _picked(forms, cuts[lone]),
            _picked(labels, cuts[lone]),
            strict=True,
        )
        return (starts[lone], lone_parts), others

    def uncut(self, sentence: int) -> list[Stretch]:
        """A sentence taken whole, as its edges are out of order or it has a fault to name."""
        places = self._places
        own = slice(*places.first_edge[sentence : sentence + 2])
        first, stop = places.bounds[sentence]
        arcs = _arcs(self._forms[own], self._labels[own], self._rows(own, 0, first).tobytes())
        try:
            return stretches_of(self._tokens[first:stop], arcs, int(places.sources[own].min()))
        except LatticeError as error:
            raise PreprocError(f"{places.sentences[sentence].where}: {error}") from None

    def _rows(self, own: slice, origins: Ints | int, openings: Ints | int) -> Ints:
        places, anchors = self._places, self._anchors[own]
        columns = (
            places.sources[own] - origins,
            places.targets[own] - origins,
            places.first[own] - openings,
            places.last[own] - openings,
            (places.first_token[places.sentence[own]] + anchors - openings) * (anchors >= 0),
        )
        return np.column_stack(columns)


def _picked(items: Sequence[T], places: Ints) -> Iterable[T]:
    wanted = np.zeros(len(items), np.uint8)
    wanted[places] = 1
    return compress(items, wanted.tobytes())


def _lone_stretch_if_sound(lone: _Lone) -> Stretch | None:
    token, form, label = lone
    if token == form and label.is_bare and is_word(form):
        return whole(form, label.stage, ())
    found = _stretches_if_sound(((token,), (form,), (label,), _ROW.pack(*_LONE_ROW)))
    return found[0] if found else None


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
