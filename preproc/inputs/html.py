"""HTML, as browsers forgive it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from lxml import etree

from preproc.errors import PreprocError
from preproc.inputs import Source
from preproc.inputs.markup import Flow
from preproc.inputs.text import Text, parts_of

if TYPE_CHECKING:
    from preproc.api import Analyser

LONGEST_PAGE = 200_000_000
"""In characters. The parser keeps a page's source until its end."""


class _Target:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.texts: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.flow.start(tag, attributes)

    def end(self, tag: str) -> None:
        self.flow.end()

    def data(self, text: str) -> None:
        self.texts.append(self.flow.compacted(text))

    def close(self) -> None:
        pass

    def take(self) -> str:
        text, self.texts = "".join(self.texts), []
        return text


def read(source: Source, analyser: "Analyser") -> Iterator[Text]:
    return parts_of(_extract(source, analyser.pipeline.lines), source.document, analyser)


def _extract(source: Source, lines: str) -> Iterator[str]:
    target = _Target(Flow(source, lines))
    parser = etree.HTMLParser(target=target, encoding="utf-8", huge_tree=True)  # type: ignore[arg-type]
    length = 0
    try:
        for piece in source.pieces:
            if (length := length + len(piece)) > LONGEST_PAGE:
                raise PreprocError(f"an HTML page of more than {LONGEST_PAGE:,} characters")
            parser.feed(piece.replace("\0", " ").encode(errors="replace"))
            yield target.take()
    except etree.XMLSyntaxError as error:
        raise PreprocError(f"{source.name}:{error.lineno}: broken HTML: {error.msg}") from None
    with suppress(etree.XMLSyntaxError):  # there was no element, nor any text
        parser.close()
    target.flow.close()
    yield target.take()
