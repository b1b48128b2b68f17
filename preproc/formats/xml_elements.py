"""From a <sentence> element of the `xml` format to the record that `jsonl` would have."""

from importlib.resources import files
from typing import Any

from lxml import etree
from pydantic import TypeAdapter, ValidationError

from preproc.errors import PreprocError
from preproc.formats.alternatives import Step, links_of
from preproc.formats.records import Located, from_python

_NUMBER: TypeAdapter[int | float] = TypeAdapter(int | float)


def load_schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.XML(files(__package__).joinpath("lattice.xsd").read_bytes()))


def record_of(sentence: etree._Element, schema: etree.XMLSchema, name: str, line: int) -> Located:
    if not schema.validate(sentence):
        # libxml2 stops counting at line 65,535, so find the fault in a copy of the sentence.
        copy = etree.tostring(sentence, encoding="utf-8", with_tail=False)
        schema.validate(etree.fromstring(copy, etree.XMLParser(recover=True)))
        error = schema.error_log[0]  # type: ignore[index]
        raise PreprocError(f"{name}:{line + error.line - 1}: {error.message}")
    return from_python(_record(sentence, f"{name}:{line}"), f"{name}:{line}")


def characters_of(element: etree._Element) -> str:
    rest = [chr(int(char.attrib["code"])) + (char.tail or "") for char in element]
    return "".join([element.text or "", *rest])


def edge_of(term: etree._Element, where: str) -> dict[Any, Any]:
    edge: dict[Any, Any] = dict(term.items())
    for child in term:
        edge.setdefault(f"{child.tag}s", []).append(dict(child.items()))
    if edge.pop("value-type", None) == "number":
        try:
            edge["value"] = _NUMBER.validate_json(edge.get("value", ""))
        except ValidationError:
            raise PreprocError(f"{where}: {edge.get('value')!r} is not a number") from None
    return edge


def _record(sentence: etree._Element, where: str) -> dict[str, Any]:
    if sentence.tag != "sentence":
        raise PreprocError(f"{where}: expected <sentence>")
    record: dict[Any, Any] = dict(sentence.items())
    edges = {}

    def step(term: etree._Element) -> Step[str]:
        edge = edge_of(term, where)
        node, order = edge.pop("to", None), edge.pop("order", 0)
        edges[key := repr(edge)] = edge
        return Step(key, node and int(node), int(order))

    tokens, blocks = [], []
    for child in sentence:
        if child.tag == "token":
            tokens.append(dict(child.items()))
        elif child.tag == "term":
            blocks.append([[step(child)]])
        elif child.tag == "alternative":
            blocks.append([list(map(step, path)) for path in child])
        else:
            record[child.tag] = characters_of(child)
    linked = [
        edges[key] | {"from": source, "to": target} for source, target, key in links_of(blocks)
    ]
    return record | {"tokens": tokens, "edges": linked}
