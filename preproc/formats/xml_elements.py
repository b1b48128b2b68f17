"""From a <sentence> element that the schema has accepted to its columns."""

from typing import Any, cast

from lxml import etree
from pydantic import TypeAdapter, ValidationError

from preproc.errors import PreprocError
from preproc.formats.alternatives import Step, links_of
from preproc.formats.columns import Anchored, Columns, label_of
from preproc.formats.records import Count, Heading, LabelRecord, explaining
from preproc.memo import Memo

_NUMBER: TypeAdapter[int | float] = TypeAdapter(int | float)
_HEADING, _LABEL, _OFFSETS = (
    TypeAdapter(Heading),
    TypeAdapter(LabelRecord),
    TypeAdapter(list[Count]),
)

_Attributes = tuple[tuple[str, str], ...]
_Said = tuple[_Attributes, tuple[tuple[str, _Attributes], ...]]
"""A term's attributes besides its form and place, and its children's names and attributes."""

_Term = tuple[str, str, str, Anchored]
"""A form, a start, an end and a label."""


def columns_of(sentence: etree._Element, where: str) -> Columns:
    if sentence.tag != "sentence":
        raise PreprocError(f"{where}: expected <sentence>")
    heading: dict[Any, Any] = dict(sentence.items())
    tokens: list[Any] = []
    token_spans: list[Any] = []
    terms: list[_Term] = []
    nodes: list[int] = []
    node = 0
    with explaining(where):
        for child in sentence:
            tag = child.tag
            if tag == "token":
                tokens.append(child.get("form"))
                token_spans += child.get("start"), child.get("end")
            elif tag == "term":
                terms.append(_step(child)[0])
                nodes += node, (node := node + 1)
            elif tag == "alternative":
                links = links_of([[[Step(*_step(term)) for term in path] for path in child]])
                for source, target, term in links:
                    terms.append(term)
                    nodes += node + source, node + target
                node += max([target for _, target, _ in links])
            else:
                heading[tag] = _characters(child)
        if not (tokens and terms):
            raise ValueError("a sentence needs a token and a term")
        forms, starts, ends, labels = zip(*terms, strict=True)
        spans = [""] * len(nodes)
        spans[::2], spans[1::2] = starts, ends
        offsets = _OFFSETS.validate_python(token_spans), _OFFSETS.validate_python(spans)
        checked = _HEADING.validate_python(heading)
    return Columns(checked, where, tokens, offsets[0], forms, offsets[1], nodes, labels)


def _characters(element: etree._Element) -> str:
    rest = [chr(int(char.attrib["code"])) + (char.tail or "") for char in element]
    return "".join([element.text or "", *rest])


def _step(term: etree._Element) -> tuple[_Term, int | None, int]:
    """The term, and in a block its target and its rank."""
    own = cast("dict[str, str]", dict(term.items()))
    form, start, end = own.pop("form"), own.pop("start"), own.pop("end")
    node, order = own.pop("to", None), own.pop("order", None)
    inside = tuple([(child.tag, tuple(child.items())) for child in term]) if len(term) else ()
    label = _labels[cast(_Said, (tuple(own.items()), inside))]
    return (form, start, end, label), int(node) if node else None, int(order) if order else 0


def _label(said: _Said) -> Anchored:
    edge: dict[str, Any] = dict(said[0])
    for name, attributes in said[1]:
        edge.setdefault(f"{name}s", []).append(dict(attributes))
    if edge.pop("value-type", None) == "number":
        try:
            edge["value"] = _NUMBER.validate_json(edge.get("value", ""))
        except ValidationError:
            raise ValueError(f"{edge.get('value')!r} is not a number") from None
    return label_of(_LABEL.validate_python(edge))


_labels = Memo(_label)
