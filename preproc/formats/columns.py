"""A sentence of `jsonl` or `xml` as columns, so that no later step has to visit each term."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import itemgetter
from typing import Any, NamedTuple

from preproc.formats.records import Heading, LabelRecord
from preproc.lattice import Reading, Value, Word
from preproc.memo import Memo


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
    """Spans and nodes hold two numbers for every token or edge."""

    heading: Heading
    where: str
    tokens: Sequence[str]
    token_spans: Sequence[int]
    forms: Sequence[str]
    spans: Sequence[int]
    nodes: Sequence[int]
    labels: Sequence[Anchored]


def label_of(edge: LabelRecord) -> Anchored:
    """Equal labels are one object, which is quick to hash and to compare."""
    readings: tuple[object, ...] = ()
    words: tuple[object, ...] = ()
    anchor = -1
    if listed := edge.get("readings"):
        readings = tuple(map(_reading, listed))
    if inside := edge.get("words"):
        anchor = inside[0]["token"]
        words = tuple([(form, piece, at - anchor) for form, piece, at in map(_word, inside)])
    stage, value = edge.get("stage", "tokenizer"), edge.get("value")
    # The value's type counts, as 2 equals 2.0 but is written otherwise.
    return _labels[stage, readings, words, value, edge.get("confidence"), type(value)], anchor


def _label(key: tuple[Any, ...]) -> Label:
    stage, readings, words, value, confidence, _ = key
    readings, words = map(_new, repeat(Reading), readings), map(_new, repeat(Word), words)
    return Label(stage, tuple(readings), tuple(words), value, confidence)


_labels = Memo(_label)
_reading, _word = itemgetter("tag", "lemma"), itemgetter("form", "piece", "token")
_new = tuple.__new__
