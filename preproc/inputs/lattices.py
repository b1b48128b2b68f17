"""What `segment` or `tag` wrote, in the lattice, jsonl or xml format."""

import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from preproc.errors import PreprocWarning
from preproc.files import passages_of
from preproc.formats import read_lattices
from preproc.inputs import LONGEST_LINE, Source
from preproc.lattice import Window
from preproc.packs.pack import Pack
from preproc.pipeline import Pipeline

if TYPE_CHECKING:
    from preproc.api import Analyser

_SAMPLE = 500


class Analysed(NamedTuple):
    text: str
    offset: int
    document: str | None
    lattice: Window

    def window(self, pipeline: Pipeline) -> Window:
        return self.lattice


def read(source: Source, analyser: "Analyser") -> Iterator[Analysed]:
    passages = passages_of(source.pieces, source.name, LONGEST_LINE)
    for window in read_lattices(source.format, passages, source.name, analyser):
        if not window.offset and not analyser.settings.model:
            _check_tagset(window, analyser.pack, source.name)
        window.document = window.document or source.document
        # A later path of a document's first sentence does not open the document again.
        offset = window.offset or int(window.notes.get(0, {}).get("rank", 1) != 1)
        yield Analysed(window.text, offset, window.document, window)


def _check_tagset(window: Window, pack: Pack, name: str) -> None:
    """A lattice does not name its language, but its tags can give a wrong -l away."""
    arcs = (arc for stretch in window.stretches[:_SAMPLE] for arc in stretch.arcs)
    tags = {tag for arc in arcs for tag, _ in arc.readings}
    if 2 * sum(tag in pack.tagset for tag in tags) < len(tags):
        message = f"{name}: most of its tags are not those of -l {pack.language}"
        warnings.warn(message, PreprocWarning, stacklevel=1)
