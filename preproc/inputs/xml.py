"""XML of any vocabulary, TEI among them.

The parser is Expat, which says at which byte each event starts, as annotating in place needs.
It opens nothing but what it is fed: no DTD, and no external entity.
"""

from collections.abc import Iterator
from html.entities import html5
from itertools import chain
from typing import TYPE_CHECKING
from xml.parsers import expat

from preproc.errors import PreprocError
from preproc.inputs import Source
from preproc.inputs.markup import Flow
from preproc.inputs.text import Text, parts_of

if TYPE_CHECKING:
    from preproc.api import Analyser

LONGEST_TAG = 10_000_000
"""In bytes; also of a comment or a declaration."""

_MOST_GROWTH = 10
_FREE_GROWTH = 1_000_000


class XmlText:
    """Parses a document, and collects its text."""

    def __init__(self, source: Source, lines: str) -> None:
        self.source = source
        self.flow = Flow(source, lines)
        self.texts: list[str] = []
        self.fed = self._expanded = 0
        self.parser = parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self._data
        parser.SkippedEntityHandler = self._undeclared
        parser.ExternalEntityRefHandler = self._external

    def pieces(self) -> Iterator[str]:
        for piece in chain(filter(None, self.source.pieces), [""]):
            try:
                self.feed(piece.encode(errors="replace"))
            except (expat.ExpatError, PreprocError) as error:
                code = getattr(error, "code", None)
                cause = f"broken XML: {expat.ErrorString(code)}" if code else error
                line = self.parser.CurrentLineNumber
                raise PreprocError(f"{self.source.name}:{line}: {cause}") from None
            text, self.texts = "".join(self.texts), []
            yield text
        self.flow.close()

    def feed(self, block: bytes) -> None:
        """An empty block ends the document."""
        self.fed += len(block)
        self.parser.Parse(block, not block)
        if self.fed - self.parser.CurrentByteIndex > LONGEST_TAG:
            raise PreprocError(f"a tag or comment of more than {LONGEST_TAG:,} bytes")

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._grow(len(name))
        self.flow.start(name, attributes)

    def end(self, name: str) -> None:
        self.flow.end()

    def text(self, text: str) -> None:
        self.texts.append(self.flow.compacted(text))

    def _data(self, text: str) -> None:
        self._grow(len(text))
        self.text(text)

    def _grow(self, length: int) -> None:
        self._expanded += length
        if self._expanded > self.fed * _MOST_GROWTH + _FREE_GROWTH:
            raise PreprocError(f"entities expand to over {_MOST_GROWTH} times the document")

    def _undeclared(self, name: str, is_parameter: int) -> None:
        """An entity of a DTD that was not read. Those for characters have well-known names."""
        if not is_parameter:
            if f"{name};" not in html5:
                raise PreprocError(f"&{name}; is declared in a DTD, and none is ever loaded")
            self._data(html5[f"{name};"])

    def _external(self, context: str, base: str | None, system: str | None, _: str | None) -> int:
        raise PreprocError(f"the external entity {system!r} is not loaded: none ever is")


def read(source: Source, analyser: "Analyser") -> Iterator[Text]:
    return parts_of(XmlText(source, analyser.pipeline.lines).pieces(), source.document, analyser)
