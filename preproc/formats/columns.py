"""A sentence of `jsonl` or `xml` as columns, so that no later step has to visit each term."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from preproc.formats.records import MOST_DIGITS, Heading, LabelRecord, Record
from preproc.lattice import Reading, Value, Word
from preproc.memo import Memo

NUMBER = f"([0-9]{{1,{MOST_DIGITS}}}+)"
"""The pattern of an offset or a node."""


@dataclass(eq=False, slots=True)
class Label:
    """What an edge says besides its form and place. Its words count tokens from the first's."""

    stage: str
    readings: tuple[Reading, ...]
    words: tuple[Word, ...]
    value: Value
    confidence: float | None


Anchored = tuple[Label, int]
"""A label, and the number within the sentence of its first word's token; -1 if it has no words."""


class Tokens(NamedTuple):
    """Numbers stay as their digits, to be converted a window at a time."""

    forms: Sequence[str]
    starts: Sequence[str]
    ends: Sequence[str]


class Edges(NamedTuple):
    sources: Sequence[str]
    targets: Sequence[str]
    forms: Sequence[str]
    starts: Sequence[str]
    ends: Sequence[str]
    labels: Sequence[Anchored]


class Columns(NamedTuple):
    heading: Heading
    tokens: Tokens
    edges: Edges
    where: str


def columns_of(record: Record, where: str) -> Columns:
    tokens = [(t["form"], str(t["start"]), str(t["end"])) for t in record["tokens"]]
    edges = [
        (str(e["from"]), str(e["to"]), e["form"], str(e["start"]), str(e["end"]), label_of(e))
        for e in record["edges"]
    ]
    return Columns(
        record, Tokens(*zip(*tokens, strict=True)), Edges(*zip(*edges, strict=True)), where
    )


def label_of(edge: LabelRecord) -> Anchored:
    """Equal labels are one object, which is quick to hash and to compare."""
    words, value = edge.get("words", ()), edge.get("value")
    anchor = words[0]["token"] if words else -1
    key = (
        edge.get("stage", "tokenizer"),
        tuple([(reading["tag"], reading["lemma"]) for reading in edge.get("readings", ())]),
        tuple([(word["form"], word["piece"], word["token"] - anchor) for word in words]),
        value,
        edge.get("confidence"),
        type(value),  # 2 equals 2.0, but is written otherwise
    )
    return _labels[key], anchor


def _label(key: tuple[Any, ...]) -> Label:
    stage, readings, words, value, confidence, _ = key
    readings, words = tuple(map(Reading._make, readings)), tuple(map(Word._make, words))
    return Label(stage, readings, words, value, confidence)


_labels = Memo(_label)
