"""Rewriting tags on output."""

import os
from collections.abc import Mapping
from pathlib import Path

from preproc.catalog import PerStretch
from preproc.errors import PreprocError
from preproc.lattice import Arc, Reading, Stretch, Window


def read_tagmap(path: str | os.PathLike[str]) -> dict[str, str]:
    """Two columns: one of our tags, and the tag to write for it."""
    from preproc.packs.cells import read_cells  # slow to import

    tagmap: dict[str, str] = {}
    for line, cells in read_cells(Path(path), header=("from", "to")):
        tags = " ".join(cells).split()
        if len(tags) != 2:
            raise PreprocError(
                f"{path}:{line}: expected two columns, a tag and its replacement, without blanks"
            )
        if tagmap.setdefault(*tags) != tags[1]:
            raise PreprocError(f"{path}:{line}: {tags[0]} is already mapped to {tagmap[tags[0]]}")
    return tagmap


class Retagger:
    """Gives a window with its tags mapped. Readings that become equal are merged."""

    def __init__(self, tagmap: Mapping[str, str]) -> None:
        self._tagmap = tagmap
        self._stretches = PerStretch(self._stretch)

    def __call__(self, window: Window) -> Window:
        return window.with_stretches(self._stretches(window.terms))

    def _stretch(self, stretch: Stretch) -> Stretch:
        if any(tag in self._tagmap for arc in stretch.arcs for tag, _ in arc.readings):
            return Stretch(stretch.tokens, tuple(map(self._arc, stretch.arcs)), stretch.size)
        return stretch

    def _arc(self, arc: Arc) -> Arc:
        readings = [Reading(self._tagmap.get(tag, tag), lemma) for tag, lemma in arc.readings]
        return arc._replace(readings=tuple(dict.fromkeys(readings)))
