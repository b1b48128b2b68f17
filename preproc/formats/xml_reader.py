"""Reading the `xml` format a sentence at a time, with no DTD, entity or network access."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, cast

from lxml import etree

from preproc.errors import PreprocError
from preproc.formats.columns import Columns, columns_of
from preproc.formats.gathering import windows_of
from preproc.formats.jsonl import VERSION
from preproc.formats.records import unknown_version
from preproc.formats.xml_elements import load_schema, record_of
from preproc.formats.xml_layout import Splitter
from preproc.lattice import Window

if TYPE_CHECKING:
    from preproc.api import Analyser

_CLOSING = "</sentence>\n"
_LONGEST_HELD = 1_000_000
_MOST_SKIPPED_LINES = 100_000


def read(passages: Iterable[str], name: str, analyser: "Analyser") -> Iterator[Window]:
    return windows_of(_sentences(passages, name))


def _sentences(passages: Iterable[str], name: str) -> Iterator[Columns]:
    schema = load_schema()
    document, splitter = _Document(name, schema), Splitter(schema)
    try:
        for text, closing in _sections(passages):
            where = f"{name}:{document.lines + 1}"
            if closing and document.between_sentences and (split := splitter.split(text, where)):
                document.skip(text.count("\n") + 1)
                yield split
            else:
                yield from document.parse(text + closing)
        yield from document.close()
    except etree.XMLSyntaxError as error:
        raise PreprocError(f"{name}:{error.lineno}: broken XML: {error.msg}") from None


def _sections(passages: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The text up to each closing tag of a sentence, and that tag; "" if none comes soon."""
    held: list[str] = []
    length = 0
    for passage in passages:
        *closed, rest = passage.split(_CLOSING)
        for text in closed:
            yield "".join([*held, text]), _CLOSING
            held, length = [], 0
        held.append(rest)
        if (length := length + len(rest)) > _LONGEST_HELD:
            yield "".join(held), ""
            held, length = [], 0
    yield "".join(held), ""


class _Document:
    """The file as the XML parser sees it. Each child of the root is forgotten once it is used."""

    def __init__(self, name: str, schema: etree.XMLSchema) -> None:
        self.lines = 0
        self.between_sentences = False
        self._name, self._schema = name, schema
        # The text is already decoded, so the encoding that it declares no longer holds.
        self._parser = etree.XMLPullParser(
            events=("start", "end"),
            tag=("lattices", "sentence"),
            encoding="utf-8",
            resolve_entities=False,
            remove_comments=True,
            remove_pis=True,
        )
        self._started = False
        self._skipped = self._opening_line = 0
        self._root: etree._Element | None = None
        self._used: etree._Element | None = None

    def skip(self, lines: int) -> None:
        self.lines += lines
        self._skipped += lines
        if self._skipped > _MOST_SKIPPED_LINES:
            self._catch_up()

    def parse(self, text: str) -> Iterator[Columns]:
        self._catch_up()
        for line in text.split("\n")[:-1]:
            self.lines += 1
            self.between_sentences = False
            self._started = self._started or bool(line.strip())
            if self._started:
                self._parser.feed(f"{line}\n".encode())
                for event, element in self._parser.read_events():
                    yield from self._meet(event, cast(etree._Element, element), line)

    def close(self) -> Iterator[Columns]:
        if self._started:
            root = _checked_root(self._parser.close(), self._name)
            yield from [
                self._columns(child, self.lines) for child in root if child is not self._used
            ]

    def _catch_up(self) -> None:
        """Keep the line numbers in the parser's messages right."""
        if self._skipped:
            self._parser.feed(b"<!--%b-->\n" % (b"\n" * (self._skipped - 1)))
            self._skipped = 0

    def _meet(self, event: str, element: etree._Element, line: str) -> Iterator[Columns]:
        if self._root is None:
            self._root = _checked_root(element, self._name)
        if element.getparent() is not self._root:
            return
        if event == "start":
            self._opening_line = self.lines
            return
        # The last child stays, as the parser may be adding to the text after it.
        while (child := self._root[0]) is not element:
            if child is not self._used:
                yield self._columns(child, self._opening_line)
            del self._root[0]
        yield self._columns(element, self._opening_line)
        self._used, self.between_sentences = element, f"{line}\n" == _CLOSING

    def _columns(self, child: etree._Element, line: int) -> Columns:
        return columns_of(*record_of(child, self._schema, self._name, line))


def _checked_root(element: etree._Element, name: str) -> etree._Element:
    tree = element.getroottree()
    root = tree.getroot()
    where = f"{name}:{root.sourceline}"
    if root.tag != "lattices":
        raise PreprocError(f"{where}: not a preproc lattice: its root is <{root.tag}>")
    if tree.docinfo.doctype:  # type: ignore[attr-defined]
        raise PreprocError(f"{where}: a lattice may not have a DOCTYPE")
    if root.get("version") != str(VERSION):
        raise unknown_version(root.get("version"), where)
    return root
