"""Model-labelled verdicts on common lemmas, which replace what the inventory guessed for them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from preproc.packs.cells import read_cells
from tools.inventory_sources import kind_of
from tools.inventory_terms import Row

Verdicts = Mapping[str, Sequence[str]]
"""By lemma: all its paradigms, perhaps none."""


class Review:
    def __init__(self, folder: Path, respellings: Mapping[str, str]) -> None:
        """`respellings` rewrite a noun or an adjective as another variety spells it."""
        self._verbs = _read(folder / "verbs.tsv")
        self._nominals = _read(folder / "nominals.tsv")
        self._respellings = respellings

    def verbs(self, guessed: Iterable[Row]) -> list[Row]:
        return list(_replaced(guessed, self._verbs))

    def nominals(self, guessed: Iterable[Row], listed: Mapping[str, set[str]]) -> list[Row]:
        rows = list(_replaced(guessed, self._nominals))
        known = {row[0] for row in rows} | self._nominals.keys()
        rows += [
            (other, paradigm)
            for lemma, paradigm in rows
            for pattern, letter in self._respellings.items()
            if (other := re.sub(pattern, letter, lemma)) not in known
        ]
        return [row for row in rows if row[0] not in listed[kind_of(row[1])]]


def _read(path: Path) -> Verdicts:
    rows = read_cells(path, header=("lemma", "paradigms")) if path.exists() else ()
    return {lemma: " ".join(paradigms).split() for _, (lemma, *paradigms) in rows}


def _replaced(guessed: Iterable[Row], verdicts: Verdicts) -> Iterator[Row]:
    yield from (row for row in guessed if row[0] not in verdicts)
    yield from ((lemma, paradigm) for lemma in verdicts for paradigm in verdicts[lemma])
