"""Reading the `xml` format a sentence at a time, with no DTD, entity or network access."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import TYPE_CHECKING, cast

from lxml import etree

from preproc.errors import PreprocError
from preproc.formats.columns import Columns
from preproc.formats.gathering import windows_of
from preproc.formats.jsonl import VERSION
from preproc.formats.records import unknown_version
from preproc.formats.xml_elements import columns_of
from preproc.lattice import Window

if TYPE_CHECKING:
    from preproc.api import Analyser

_OPENING = "<sentence"


def read(passages: Iterable[str], name: str, analyser: "Analyser") -> Iterator[Window]:
    return windows_of(_checked(passages, name))


def _checked(passages: Iterable[str], name: str) -> Iterator[Columns]:
    schema = etree.XMLSchema(etree.XML(files(__package__).joinpath("lattice.xsd").read_bytes()))
    for sentence, line in _sentences(passages, name):
        if not schema.validate(sentence):
            # libxml2 stops counting at line 65,535, so find the fault in a copy of the sentence.
            copy = etree.tostring(sentence, encoding="utf-8", with_tail=False)
            schema.validate(etree.fromstring(copy, etree.XMLParser(recover=True)))
            error = schema.error_log[0]  # type: ignore[index]
            raise PreprocError(f"{name}:{line + error.line - 1}: {error.message}")
        yield columns_of(sentence, f"{name}:{line}")


def _sentences(passages: Iterable[str], name: str) -> Iterator[tuple[etree._Element, int]]:
    """Each child of the root, which is forgotten once it has been used, and its line."""
    root = None
    line_of = {}
    for element, line in _opened(passages, name):
        line_of[element] = line
        if root is None:
            root = _checked_root(element, name)
        while len(root) > 1:
            yield root[0], line_of.pop(root[0], line)
            del root[0]
    for child in () if root is None else root:
        yield child, line_of.get(child, line)


def _opened(passages: Iterable[str], name: str) -> Iterator[tuple[etree._Element, int]]:
    # The text is already decoded, so the encoding that it declares no longer holds.
    parser = etree.XMLPullParser(
        events=("start",),
        tag=("lattices", "sentence"),
        encoding="utf-8",
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
    )
    started = False
    line = opening = 1
    try:
        for passage in passages:
            # The parser is fed a sentence at a time, so that we know the line where each opens.
            for at, piece in enumerate(passage.split(_OPENING)):
                if at:
                    piece, opening = _OPENING + piece, line
                line += piece.count("\n")
                if piece := piece if started else piece.lstrip():
                    started = True
                    parser.feed(piece.encode())
                    for event in parser.read_events():
                        yield cast(etree._Element, event[1]), opening
        if started:
            _checked_root(parser.close(), name)
    except etree.XMLSyntaxError as error:
        raise PreprocError(f"{name}:{error.lineno}: broken XML: {error.msg}") from None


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
