"""One sentence a line, with nothing lost."""

import json
import re
from functools import lru_cache
from itertools import repeat
from json.encoder import encode_basestring as _quote
from typing import TYPE_CHECKING

from preproc.formats import Writer
from preproc.formats.templates import Templates, digits_of, end_of, node_of, number_of, start_of
from preproc.lattice import Arc, Stretch, Window

if TYPE_CHECKING:
    from preproc.api import Analyser

VERSION = 1

# Some programs end a line at the first three, and UTF-8 has no bytes for half a surrogate pair.
_UNSAFE = re.compile("[\x85\u2028\u2029\ud800-\udfff]")


class JsonlWriter(Writer):
    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._edges = Templates(_edges)

    def render(self, window: Window) -> str:
        starts, ends = digits = digits_of(window)
        tokens = ['}, {"form": ', "", ', "start": ', "", ', "end": ', ""] * len(starts)
        tokens[1::6], tokens[3::6], tokens[5::6] = map(_quote, window.forms), starts, ends
        edges = self._edges.fill(window, digits)
        document = "" if window.document is None else f', "document": {_text(window.document)}'
        parts = []
        for index, (before, text, after) in enumerate(window.texts()):
            first, stop = window.bounds[index]
            notes = window.notes.get(index)
            parts.append(
                f'{{"text": {_text(text)}, "start": {starts[first]}, "end": {ends[stop - 1]}, '
                f'"tokens": [{{"form": {"".join(tokens[6 * first + 1 : 6 * stop])}}}], '
                f'"edges": [{edges[index][2:]}], "before": {_blanks(before)}, '
                f'"after": {_blanks(after)}, "version": {VERSION}{document}'
                f"{f', {json.dumps(notes)[1:-1]}' if notes else ''}}}\n"
            )
        return "".join(parts)


def _text(text: str) -> str:
    return _quote(text) if text.isprintable() else _UNSAFE.sub(_safe, _quote(text))


_blanks = lru_cache(maxsize=64)(_text)


def _safe(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}" if match[0] < "\ud800" else "\ufffd"


def _edges(stretch: Stretch) -> str:
    return "".join(map(_edge, repeat(stretch), stretch.arcs))


def _edge(stretch: Stretch, arc: Arc) -> str:
    source, target, form, first, last, stage, readings, words, value, confidence = arc
    found = []
    for tag, lemma in readings:
        found.append(f'{{"tag": {_quote(tag)}, "lemma": {_quote(lemma)}}}')
    more = ""
    if words:
        parts = [
            f'{{"form": {_quote(word)}, "piece": {_quote(piece)}, "token": {number_of(at)}}}'
            for word, piece, at in words
        ]
        more = f', "words": [{", ".join(parts)}]'
    if value is not None:
        more += f', "value": {_quote(value) if isinstance(value, str) else value}'
    if confidence is not None:
        more += f', "confidence": {confidence}'
    return (
        f', {{"from": {node_of(stretch, source)}, "to": {node_of(stretch, target)}, '
        f'"form": {_quote(form)}, "start": {start_of(first)}, "end": {end_of(last)}, '
        f'"stage": {_quote(stage)}, "readings": [{", ".join(found)}]{more}}}'
    )
