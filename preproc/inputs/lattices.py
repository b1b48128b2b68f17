"""What `segment` or `tag` wrote, in the lattice, jsonl or xml format."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from preproc.files import passages_of
from preproc.formats import read_lattices
from preproc.inputs import LONGEST_LINE, Source
from preproc.lattice import Window
from preproc.pipeline import Pipeline

if TYPE_CHECKING:
    from preproc.api import Analyser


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
        window.document = window.document or source.document
        # A later path of a document's first sentence does not open the document again.
        offset = window.offset or int(window.notes.get(0, {}).get("rank", 1) != 1)
        yield Analysed(window.text, offset, window.document, window)
