"""What the page knows: the sentences, their lattices and the tagger's opinion of each reading.

A long document must open quickly, so the bulk is rows of numbers, which content.js unpacks.
"""

import sys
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
from preproc.lattice import Arc, Reading, Sentence, Window
from preproc.memo import Memo
from preproc.packs.pack import Pack

Json = dict[str, Any]
Odds = list[tuple[Reading, float]]
Offer = tuple[tuple[str, ...], tuple[Arc, ...]]
"""A stretch's tokens, and its arcs with all their readings."""

_CERTAIN = 10_000  # probabilities are whole numbers up to this


def page_content(analyser: Analyser, windows: Iterable[Window]) -> Json:
    tagger, pack = analyser.tagger, analyser.pack
    offers = _Offers(pack)
    sentences = []
    for window in windows:
        tagged = tagger.tag(window, confidence=True)
        for sentence, path, odds in zip(window, tagged, tagger.marginals(window), strict=True):
            kept = sentence if _is_annotated(sentence) else path
            blocks = [number for block in offers.blocks(sentence, kept, odds) for number in block]
            sentences.append({**_head(path), "packed": blocks})
    joined = {word.form for _, arcs in offers.numbers for arc in arcs for word in arc.words}
    return {
        "language": pack.language,
        "jsonlVersion": VERSION,
        "doubt": DOUBT,
        "certain": _CERTAIN,
        "tagset": {"classes": pack.tagset.classes, "fields": pack.tagset.fields},
        "modelTags": {tag: pack.tagset.info(tag).description for tag in tagger.tags},
        "wordReadings": [(form, pack.dictionary.readings(form)) for form in sorted(joined)],
        "lonePiece": lone_piece(Box()).svg(),
        "offers": [_offer(*offer) for offer in offers.numbers],
        "sentences": sentences,
    }


def _is_annotated(sentence: Sentence) -> bool:
    """Whether it comes from an export, whose tags the tagger must not refine."""
    return "reviewed" in sentence.notes and all(
        len(stretch.arcs) == stretch.size and all(len(arc.readings) == 1 for arc in stretch.arcs)
        for stretch in sentence.stretches
    )


def _head(path: Sentence) -> Json:
    origin, tokens, text = path.start, path.tokens, path.text
    return {
        "text": text,
        "respelled": " ".join(form for form, _, _ in tokens if form not in text),
        "start": origin,
        "before": path.before,
        "after": path.after,
        "document": path.window.document,
        "reviewed": bool(path.notes.get("reviewed")),
        "least": min(arc.confidence or 0 for stretch in path.stretches for arc in stretch.arcs),
        "offsets": [at - origin for _, start, end in tokens for at in (start, end)],
    }


class _Offers:
    """Numbers the distinct stretches, which all their occurrences then share."""

    def __init__(self, pack: Pack) -> None:
        self.numbers: dict[Offer, int] = {}
        self._listed = Memo(pack.dictionary.readings)

    def blocks(
        self, sentence: Sentence, path: Sentence, odds: list[Odds]
    ) -> Iterator[list[int | None]]:
        """For each stretch: its offer, then by edge the chosen reading (or -1) and its odds."""
        edge_odds = map(dict, odds)
        for stretch, tagged in zip(sentence.stretches, path.stretches, strict=True):
            if not stretch.arcs:
                continue
            weighed = list(islice(edge_odds, len(stretch.arcs)))
            arcs = tuple(map(self._with_readings, stretch.arcs, weighed))
            chosen = chosen_arcs(stretch.arcs, tagged.arcs)
            number = self.numbers.setdefault((stretch.tokens, arcs), len(self.numbers))
            block: list[int | None] = [number]
            for at, (arc, known) in enumerate(zip(arcs, weighed, strict=True)):
                block.append(arc.readings.index(chosen[at].readings[0]) if at in chosen else -1)
                block += _odds(arc, known)
            yield block

    def _with_readings(self, arc: Arc, weighed: dict[Reading, float]) -> Arc:
        """The tagger weighs one lemma a tag, and the annotator may want another."""
        readings = {*weighed, *arc.readings, *(() if arc.words else self._listed[arc.form])}
        return arc._replace(readings=tuple(sorted(readings)))


def _odds(arc: Arc, known: dict[Reading, float]) -> list[int | None]:
    """The edge's probability, then each reading's share of it, which rounding leaves in order."""
    total = sum(known.values()) or sys.float_info.min
    shares = [round(known[r] / total * _CERTAIN) if r in known else None for r in arc.readings]
    return [max(1, round(total * _CERTAIN)), *shares]


def _offer(tokens: tuple[str, ...], arcs: tuple[Arc, ...]) -> list[Any]:
    """Its tokens and edges; with alternatives, also its drawing and each edge's place in that."""
    edges = [arc[: Arc._fields.index("confidence")] for arc in arcs]
    if len(arcs) == arcs[-1].target:
        return [tokens, edges]
    piece, (nodes, lanes) = branching_piece(arcs, list(map(_box, arcs)), blank=True)
    spans = [(nodes[arc.source].x, nodes[arc.target].x) for arc in arcs]
    return [tokens, edges, piece.svg(), lanes, spans]


def _box(arc: Arc) -> Box:
    room = [text for tag, lemma in arc.readings for text in (short_tag(tag), lemma)]
    return Box(spelling(arc), room=tuple(room))
