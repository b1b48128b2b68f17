"""Extractors: features that Python computes, appended to those of the templates.

A model keeps a record of each: its `name`, and either `own` for a user's function, or the `places`
and `resource` of a ready-made one.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np

from preproc.extractor import Context, Extractor, Supplied, find_own, values_of
from preproc.memo import Memo
from preproc.tagging.decoder import Ints
from preproc.tagging.encoder import Batch
from preproc.tagging.extractors.ready import READY
from preproc.tagging.features import Templates
from preproc.tagging.hashing import Hashes, hashed

Record = dict[str, Any]
_Columns = Callable[[Batch], Hashes]


class FeatureSet(Templates):
    def __init__(
        self, templates: Sequence[str], records: Iterable[Record], supplied: Sequence[Supplied]
    ) -> None:
        super().__init__(templates)
        self._extractors = [
            _own(record["name"], find_own(record["name"], supplied))
            if record.get("own")
            else _ready(record)
            for record in records
        ]

    def features(self, batch: Batch) -> Hashes:
        combined = super().features(batch)
        if not self._extractors:
            return combined
        return np.hstack([combined, *(columns(batch) for columns in self._extractors)])


def _ready(record: Record) -> _Columns:
    name, resource, extract = record["name"], record.get("resource"), READY[record["name"]].extract
    values: Memo[str, list[str]] = Memo(
        lambda form: [f"{name} {value}" for value in extract(form, resource)]
    )
    salts = hashed([f"place {place}" for place in record["places"]]) | np.uint32(1)

    def columns(batch: Batch) -> Hashes:
        terms, row_of_edge = np.unique(batch.term, return_inverse=True)
        # The last row is empty: it is the one that a missing neighbour, -1, selects.
        table = _table([*(values[batch.terms[term].form] for term in terms.tolist()), []])
        rows = np.append(row_of_edge, -1)
        return np.hstack(
            [
                table[rows[_neighbours(batch, place)]] * salt
                for place, salt in zip(record["places"], salts, strict=True)
            ]
        )

    return columns


def _neighbours(batch: Batch, place: int) -> Ints:
    step = np.append(batch.left if place < 0 else batch.right, -1)
    edges = np.arange(len(batch.term), dtype=np.int32)
    for _ in range(abs(place)):
        edges = step[edges]
    return edges


def _own(name: str, function: Extractor) -> _Columns:
    def columns(batch: Batch) -> Hashes:
        forms = [batch.terms[term].form for term in batch.term.tolist()]
        left, right = batch.left.tolist(), batch.right.tolist()
        return _table(
            [
                values_of(name, function, Context(forms, left, right, edge)) if contested else []
                for edge, contested in enumerate(batch.contested.tolist())
            ]
        )

    return columns


def _table(rows: list[list[str]]) -> Hashes:
    """The hashes of each row's strings, padded with 0, which is no feature."""
    lengths = np.array([len(row) for row in rows], np.int32)
    table = np.zeros((len(rows), lengths.max(initial=0)), np.uint32)
    hashes = hashed(list(chain.from_iterable(rows)))
    table[np.arange(table.shape[1]) < lengths[:, None]] = (hashes ^ hashes >> 15) * 0x2545F491
    return table
