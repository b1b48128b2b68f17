"""A sentence of `jsonl` or `xml` as columns, so that no later step has to visit each term."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import itemgetter
from typing import Any, NamedTuple

from preproc.formats.records import MOST_DIGITS, Heading, LabelRecord, Record
from preproc.lattice import Reading, Value, Word
from preproc.memo import Memo

NUMBER = f"(?!0[0-9])[0-9]{{1,{MOST_DIGITS}}}+"
"""The pattern of an offset or a node."""


@dataclass(eq=False, slots=True)
class Label:
    """What an edge says besides its form and place. Its words count tokens from the first's."""

    stage: str
    readings: tuple[Reading, ...]
    words: tuple[Word, ...]
    value: Value
    confidence: float | None

    @property
    def is_bare(self) -> bool:
        """Whether no module after the tokenizer has said anything."""
        said = self.stage, self.readings, self.words, self.value, self.confidence
        return said == ("tokenizer", (), (), None, None)


Anchored = tuple[Label, int]
"""A label, and the number within the sentence of its first word's token; -1 if it has no words."""


class Columns(NamedTuple):
    """Spans and nodes stay as text, to be converted many sentences at a time.

    Each holds two numbers for every token or edge, among blanks and any words and marks.
    """

    heading: Heading
    where: str
    tokens: Sequence[str]
    token_spans: str
    forms: Sequence[str]
    spans: str
    nodes: str
    labels: Sequence[Anchored]


def columns_of(record: Record, where: str) -> Columns:
    tokens, edges = record["tokens"], record["edges"]
    return Columns(
        record,
        where,
        [token["form"] for token in tokens],
        " ".join([f"{token['start']} {token['end']}" for token in tokens]),
        [edge["form"] for edge in edges],
        " ".join([f"{edge['start']} {edge['end']}" for edge in edges]),
        " ".join([f"{edge['from']} {edge['to']}" for edge in edges]),
        list(map(label_of, edges)),
    )


def label_of(edge: LabelRecord) -> Anchored:
    readings, words = map(_reading, edge.get("readings", ())), map(_word, edge.get("words", ()))
    return anchored(edge, tuple(readings), list(words))


def anchored(
    edge: LabelRecord, readings: tuple[tuple[str, str], ...], words: list[tuple[str, str, int]]
) -> Anchored:
    """Equal labels are one object, which is quick to hash and to compare."""
    anchor = words[0][2] if words else -1
    moved = tuple([(form, piece, at - anchor) for form, piece, at in words])
    stage, value = edge.get("stage", "tokenizer"), edge.get("value")
    # The value's type counts, as 2 equals 2.0 but is written otherwise.
    return _labels[stage, readings, moved, value, edge.get("confidence"), type(value)], anchor


def _label(key: tuple[Any, ...]) -> Label:
    stage, readings, words, value, confidence, _ = key
    readings, words = map(_new, repeat(Reading), readings), map(_new, repeat(Word), words)
    return Label(stage, tuple(readings), tuple(words), value, confidence)


_labels = Memo(_label)
_reading, _word = itemgetter("tag", "lemma"), itemgetter("form", "piece", "token")
_new = tuple.__new__
