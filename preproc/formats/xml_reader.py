"""Reading the `xml` format a sentence at a time, with no DTD, entity or network access."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import TYPE_CHECKING, Any, cast

from lxml import etree
from pydantic import TypeAdapter, ValidationError

from preproc.errors import PreprocError
from preproc.formats.alternatives import Step, edges_of
from preproc.formats.jsonl import VERSION
from preproc.formats.records import Located, from_python, unknown_version

if TYPE_CHECKING:
    from preproc.api import Analyser

_NUMBER: TypeAdapter[int | float] = TypeAdapter(int | float)


def read(lines: Iterable[str], name: str, analyser: "Analyser") -> Iterator[Located]:
    schema = etree.XMLSchema(etree.XML(files(__package__).joinpath("lattice.xsd").read_bytes()))
    for sentence, line in _sentences(lines, name):
        if not schema.validate(sentence):
            # libxml2 stops counting at line 65,535, so find the fault in a copy of the sentence.
            copy = etree.tostring(sentence, encoding="utf-8", with_tail=False)
            schema.validate(etree.fromstring(copy, etree.XMLParser(recover=True)))
            error = schema.error_log[0]  # type: ignore[index]
            raise PreprocError(f"{name}:{line + error.line - 1}: {error.message}")
        yield from_python(_record(sentence, f"{name}:{line}"), f"{name}:{line}")


def _sentences(lines: Iterable[str], name: str) -> Iterator[tuple[etree._Element, int]]:
    """Each child of the root, which is forgotten once it has been used, and its line."""
    root = None
    line_of = {}
    for element, line in _opened(lines, name):
        line_of[element] = line
        if root is None:
            root = _checked_root(element, name)
        while len(root) > 1:
            yield root[0], line_of.pop(root[0], line)
            del root[0]
    for child in () if root is None else root:
        yield child, line_of.get(child, line)


def _opened(lines: Iterable[str], name: str) -> Iterator[tuple[etree._Element, int]]:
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
    try:
        for number, line in enumerate(lines, 1):
            if started := started or bool(line.strip()):
                parser.feed(line.encode() if line.endswith("\n") else f"{line}\n".encode())
                for event in parser.read_events():
                    yield cast(etree._Element, event[1]), number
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


def _record(sentence: etree._Element, where: str) -> dict[str, Any]:
    if sentence.tag != "sentence":
        raise PreprocError(f"{where}: expected <sentence>")
    record: dict[Any, Any] = dict(sentence.items())
    tokens, blocks = [], []
    for child in sentence:
        tag = child.tag
        if tag == "token":
            tokens.append(dict(child.items()))
        elif tag == "term":
            blocks.append([[_step(child, where)]])
        elif tag == "alternative":
            blocks.append([[_step(term, where) for term in path] for path in child])
        else:
            rest = [chr(int(char.attrib["code"])) + (char.tail or "") for char in child]
            record[tag] = "".join([child.text or "", *rest])
    return record | {"tokens": tokens, "edges": edges_of(blocks)}


def _step(term: etree._Element, where: str) -> Step:
    edge: dict[Any, Any] = dict(term.items())
    for child in term:
        edge.setdefault(f"{child.tag}s", []).append(dict(child.items()))
    if edge.pop("value-type", None) == "number":
        try:
            edge["value"] = _NUMBER.validate_json(edge.get("value", ""))
        except ValidationError:
            raise PreprocError(f"{where}: {edge.get('value')!r} is not a number") from None
    node = edge.pop("to", None)
    return Step(edge, node and int(node), int(edge.pop("order", 0)))
