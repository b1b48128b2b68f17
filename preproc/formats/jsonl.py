"""One sentence a line, with nothing lost."""

import json
import re
from collections.abc import Iterable, Iterator
from json.encoder import encode_basestring as _quote
from typing import TYPE_CHECKING

from preproc.formats import Writer
from preproc.formats.templates import Templates, end_of, literal, node_of, number_of, start_of
from preproc.lattice import Arc, Stretch, Window

if TYPE_CHECKING:
    from preproc.api import Analyser
    from preproc.formats.records import Located

VERSION = 1

# Some programs end a line at the first three, and UTF-8 has no bytes for half a surrogate pair.
_UNSAFE = re.compile("[\x85\u2028\u2029\ud800-\udfff]")


class JsonlWriter(Writer):
    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._tokens = Templates(_tokens)
        self._edges = Templates(_edges)

    def render(self, window: Window) -> str:
        document = "" if window.document is None else f', "document": {_text(window.document)}'
        lines = []
        texts = self._tokens.fill(window), self._edges.fill(window)
        for sentence, tokens, edges in zip(window, *texts, strict=True):
            notes = f", {json.dumps(sentence.notes)[1:-1]}" if sentence.notes else ""
            lines.append(
                f'{{"text": {_text(sentence.text)}, "start": {sentence.start}, '
                f'"end": {sentence.end}, "tokens": [{tokens[2:]}], "edges": [{edges[2:]}], '
                f'"before": {_text(sentence.before)}, "after": {_text(sentence.after)}, '
                f'"version": {VERSION}{document}{notes}}}\n'
            )
        return "".join(lines)


def read(lines: Iterable[str], name: str, analyser: "Analyser") -> Iterator["Located"]:
    from preproc.formats.records import from_json  # the writer must not import pydantic

    for number, line in enumerate(lines, 1):
        if record := line.lstrip("\ufeff").strip():
            yield from_json(record, f"{name}:{number}")


def _text(text: str) -> str:
    return _quote(text) if text.isprintable() else _UNSAFE.sub(_safe, _quote(text))


def _safe(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}" if match[0] < "\ud800" else "\ufffd"


def _string(text: str) -> str:
    return f'"{text}"' if text.isalnum() else literal(_quote(text))


def _tokens(stretch: Stretch) -> str:
    return "".join(
        [
            f', {{{{"form": {_string(form)}, "start": {start_of(at)}, "end": {end_of(at)}}}}}'
            for at, form in enumerate(stretch.tokens)
        ]
    )


def _edges(stretch: Stretch) -> str:
    return "".join([_edge(stretch, arc) for arc in stretch.arcs])


def _edge(stretch: Stretch, arc: Arc) -> str:
    source, target, form, first, last, stage, readings, words, value, confidence = arc
    found = [f'{{{{"tag": {_string(t)}, "lemma": {_string(lemma)}}}}}' for t, lemma in readings]
    more = ""
    if words:
        parts = [
            f'{{{{"form": {_string(word)}, "piece": {_string(piece)}, "token": {number_of(at)}}}}}'
            for word, piece, at in words
        ]
        more = f', "words": [{", ".join(parts)}]'
    if value is not None:
        more += f', "value": {_string(value) if isinstance(value, str) else value}'
    if confidence is not None:
        more += f', "confidence": {confidence}'
    return (
        f', {{{{"from": {node_of(stretch, source)}, "to": {node_of(stretch, target)}, '
        f'"form": {_string(form)}, "start": {start_of(first)}, "end": {end_of(last)}, '
        f'"stage": {_string(stage)}, "readings": [{", ".join(found)}]{more}}}}}'
    )
