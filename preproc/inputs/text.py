"""Plain text."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from preproc.inputs import Source
from preproc.lattice import Window
from preproc.pipeline import Pipeline

if TYPE_CHECKING:
    from preproc.api import Analyser


class Text(NamedTuple):
    text: str
    offset: int
    document: str | None

    def window(self, pipeline: Pipeline) -> Window:
        return pipeline.window(self.text, self.offset, self.document)


def read(source: Source, analyser: "Analyser") -> Iterator[Text]:
    return parts_of(source.pieces, source.document, analyser)


def parts_of(pieces: Iterable[str], document: str | None, analyser: "Analyser") -> Iterator[Text]:
    return (Text(text, offset, document) for text, offset in analyser.pipeline.cut(pieces))
