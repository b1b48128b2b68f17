"""Maps from a tagset to the 12 universal tags of Petrov, Das and McDonald (2012)."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from preproc.corpora import GoldSentence
from preproc.errors import PreprocError, UsageError
from preproc.packs.cells import read_cells
from preproc.packs.store import DATA
from preproc.packs.tagset import tag_pattern

TAGS = ("ADJ", "ADP", "ADV", "CONJ", "DET", "NOUN", "NUM", "PRON", "PRT", "VERB", "X", ".")
_FOLDER = DATA / "rules" / "tagmaps"


def tagsets() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.tsv"))


def universal_map(tagset: str | Path) -> Callable[[str], str]:
    """The map of one of `tagsets()`, or of a file like theirs. A tag that no row matches is X."""
    path = _FOLDER / f"{tagset}.tsv" if tagset in tagsets() else Path(tagset)
    if not path.is_file():
        raise UsageError(f"unknown tagset {str(tagset)!r}: give a file or {', '.join(tagsets())}")
    rows = []
    for line, cells in read_cells(path, header=("pattern", "tag")):
        if len(cells) != 2 or cells[1] not in TAGS:
            raise PreprocError(f"{path}:{line}: expected a tag pattern and one of {' '.join(TAGS)}")
        rows.append((tag_pattern(cells[0]), cells[1]))
    return cache(lambda tag: next((universal for fits, universal in rows if fits(tag)), "X"))


def to_universal(sentences: Iterable[GoldSentence], tagset: str | Path) -> list[GoldSentence]:
    universal = universal_map(tagset)
    return [
        replace(sentence, terms=[term._replace(tag=universal(term.tag)) for term in sentence.terms])
        for sentence in sentences
    ]
