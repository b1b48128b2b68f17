"""What the page knows: the sentences, their lattices and the tagger's opinion of each reading."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from preproc.annotation.drawing import (
    DOUBT,
    Box,
    branching_piece,
    chosen_arcs,
    lone_piece,
    short_tag,
    spelling,
)
from preproc.api import Analyser
from preproc.formats.jsonl import VERSION
from preproc.lattice import Arc, Reading, Sentence, Stretch, Window

Json = dict[str, Any]
Odds = list[tuple[Reading, float]]

_DIGITS = 4


def page_content(analyser: Analyser, windows: Iterable[Window]) -> Json:
    """Equal stretches share one offer, which keeps a long document's page small."""
    tagger, pack = analyser.tagger, analyser.pack
    offers: dict[tuple[Arc, ...], int] = {}
    sentences = []
    for window in windows:
        tagged = tagger.tag(window, confidence=True)
        for sentence, path, odds in zip(window, tagged, tagger.marginals(window), strict=True):
            blocks = list(_blocks(sentence, path, iter(odds), offers))
            sentences.append({**_head(sentence), "blocks": blocks})
    joined = {word.form for arcs in offers for arc in arcs for word in arc.words}
    return {
        "language": pack.language,
        "jsonlVersion": VERSION,
        "doubt": DOUBT,
        "tagset": {"classes": pack.tagset.classes, "fields": pack.tagset.fields},
        "modelTags": {tag: pack.tagset.info(tag).description for tag in tagger.tags},
        "wordReadings": [(form, pack.dictionary.readings(form)) for form in sorted(joined)],
        "lonePiece": lone_piece(Box()).svg(),
        "offers": list(map(_offer, offers)),
        "sentences": sentences,
    }


def _head(sentence: Sentence) -> Json:
    return {
        "text": sentence.text,
        "start": sentence.start,
        "before": sentence.before,
        "after": sentence.after,
        "document": sentence.window.document,
        "reviewed": bool(sentence.notes.get("reviewed")),
        "tokens": sentence.tokens,
    }


def _blocks(
    sentence: Sentence, path: Sentence, odds: Iterator[Odds], offers: dict[tuple[Arc, ...], int]
) -> Iterator[tuple[int, list[tuple[int, int]], list[list[float]]]]:
    """Each stretch's offer, its chosen edges and readings, and the probability of every reading."""
    for stretch, tagged in zip(sentence.stretches, path.stretches, strict=True):
        if stretch.arcs:
            weighed = list(map(dict, islice(odds, len(stretch.arcs))))
            arcs = _with_readings(stretch, weighed)
            chosen = [
                (at, arcs[at].readings.index(step.readings[0]))
                for at, step in chosen_arcs(stretch.arcs, tagged.arcs).items()
            ]
            probabilities = [
                [round(known[reading], _DIGITS) or 0 for reading in arc.readings]
                for arc, known in zip(arcs, weighed, strict=True)
            ]
            yield offers.setdefault(arcs, len(offers)), chosen, probabilities


def _with_readings(stretch: Stretch, weighed: list[dict[Reading, float]]) -> tuple[Arc, ...]:
    return tuple(
        arc._replace(readings=tuple(sorted(known)), confidence=None)
        for arc, known in zip(stretch.arcs, weighed, strict=True)
    )


def _offer(arcs: tuple[Arc, ...]) -> Json:
    edges = [_edge(arc) for arc in arcs]
    if len(arcs) == arcs[-1].target:
        return {"edges": edges}
    piece, layout = branching_piece(arcs, list(map(_box, arcs)))
    for edge, arc, lane in zip(edges, arcs, layout.lanes, strict=True):
        edge.update(lane=lane, left=layout.nodes[arc.source].x, right=layout.nodes[arc.target].x)
    return {"edges": edges, "piece": piece.svg()}


def _edge(arc: Arc) -> Json:
    edge = {key: value for key, value in arc._asdict().items() if value is not None}
    return edge | {"words": [word._asdict() for word in arc.words]}


def _box(arc: Arc) -> Box:
    room = [text for tag, lemma in arc.readings for text in (short_tag(tag), lemma)]
    return Box(spelling(arc), room=tuple(room))
