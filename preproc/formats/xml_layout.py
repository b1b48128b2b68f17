"""Splitting a <sentence> that has the writer's layout into columns.

Most of it repeats what other sentences say, so the parser and the schema see each distinct piece
once. A sentence with another layout, or with a piece that they refuse, is left to be parsed whole.
"""

import re
from typing import Any

from lxml import etree
from pydantic import TypeAdapter

from preproc.errors import PreprocError
from preproc.formats.alternatives import Step, links_of
from preproc.formats.blocks import MOST_PATHS
from preproc.formats.columns import NUMBER, Anchored, Columns, anchored
from preproc.formats.records import Heading, LabelRecord
from preproc.formats.xml_elements import characters_of, edge_of
from preproc.memo import Memo

_OPENING = re.compile(
    rf'<sentence start="({NUMBER})" end="({NUMBER})"((?: \w+="[^"]*+")*+)>\n'
    r"  <before>([^<]*+)</before><text>([^<]*+)</text><after>([^<]*+)</after>"
)
_SPAN = rf'form="([^"]*+)" start="({NUMBER}" end="{NUMBER})"'
_TOKEN = re.compile(rf"\n  <token {_SPAN}/>(?=\n)")
_TERM = re.compile(rf"\n  <term {_SPAN}(.*+)")
_BLOCK = re.compile(r"\n  <alternative>((?:\n    .*+)++)\n  </alternative>(?=\n)")
_ORDER = r' to="[0-9]{1,9}+" order="[0-9]{1,9}+"'
_PLACE = re.compile(rf'  <term form="[^"]*+" start="\d++" end="\d++" stage="\w++"({_ORDER})')
_WORD = re.compile(rf'<word form="([^"]*+)" piece="([^"]*+)" token="({NUMBER})"/>')
_READING = re.compile(r'<reading tag="([^"]*+)" lemma="([^"]*+)"/>')
_REST = re.compile(
    rf'(?P<attributes>(?: [\w-]++="[^"]*+")*+)'
    rf"(?:/>|>(?:{_WORD.pattern})*(?:{_READING.pattern})*</term>)"
)
_PATH_NAMES = frozenset(f"<alternative{number}>" for number in range(1, MOST_PATHS + 1))
_PATHS = re.compile(rf"(?:<(\w++)>\n(?:{_ORDER}\n)++</\1>\n)+")
_NOT_LITERAL = re.compile("[&<>\x00-\x1f\ud800-\udfff\ufffe\uffff]")

_HEADING, _LABEL = TypeAdapter(Heading), TypeAdapter(LabelRecord)


class Splitter:
    def __init__(self, schema: etree.XMLSchema) -> None:
        self._schema = schema
        self._parser = etree.XMLParser(resolve_entities=False)
        self._headings = Memo(self._heading)
        self._labels = Memo(self._label)
        self._attributes = Memo(self._term_attributes)
        self._values = Memo(self._value)
        self._spacings = Memo(self._text)
        self._links = Memo(_links)
        self._steps: Memo[int, str] = Memo(lambda node: f"{node} {node + 1}")

    def split(self, sentence: str, where: str) -> Columns | None:
        """`sentence` lacks its closing line."""
        try:
            return self._split(sentence, where)
        except (ValueError, etree.LxmlError, PreprocError):
            return None

    def _split(self, sentence: str, where: str) -> Columns | None:
        if not (opening := _OPENING.match(sentence)):
            return None
        body, nodes = self._linked(sentence[opening.end() :])
        tokens = _TOKEN.split(body)
        terms = _TERM.split("".join(tokens[::3]))
        if "".join(terms[::4]) != "\n" or not (tokens[1:] and terms[1:]):
            return None
        start, end, attributes, before, text, after = opening.groups()
        heading = self._headings[attributes].copy()
        heading["start"], heading["end"], heading["text"] = int(start), int(end), self._text(text)
        heading["before"], heading["after"] = self._spacings[before], self._spacings[after]
        return Columns(
            heading,
            where,
            list(map(self._values.__getitem__, tokens[1::3])),
            " ".join(tokens[2::3]),
            list(map(self._values.__getitem__, terms[1::4])),
            " ".join(terms[2::4]),
            nodes,
            list(map(self._labels.__getitem__, terms[3::4])),
        )

    def _linked(self, body: str) -> tuple[str, str]:
        """The body with each block replaced by its distinct terms, and the nodes of every term."""
        parts = _BLOCK.split(body)
        nodes: list[str] = []
        node = 0
        for at, part in enumerate(parts):
            if at % 2:
                lines = part.split("\n    ")[1:]
                links = self._links[_shape(lines)]
                parts[at] = "".join([f"\n{lines[line]}" for _, _, line in links])
                nodes += [f"{node + source} {node + target}" for source, target, _ in links]
                node += links[-1][1]
            else:
                sources = range(node, node := node + part.count("\n  <term "))
                nodes += map(self._steps.__getitem__, sources)
        return "".join(parts), " ".join(nodes)

    def _value(self, written: str) -> str:
        if not _NOT_LITERAL.search(written):
            return written
        return etree.XML(f'<token form="{written}"/>', self._parser).get("form", "")

    def _text(self, written: str) -> str:
        if not _NOT_LITERAL.search(written):
            return written
        return characters_of(etree.XML(f"<text>{written}</text>", self._parser))

    def _heading(self, attributes: str) -> Heading:
        record: dict[Any, Any] = dict(self._valid_sentence(attributes, "").items())
        return _HEADING.validate_python(record | {"text": ""})

    def _label(self, rest: str) -> Anchored:
        """From what follows a term's offsets."""
        if not (match := _REST.fullmatch(rest)):
            raise ValueError("not a term")
        values = self._values
        readings = [(values[tag], values[lemma]) for tag, lemma in _READING.findall(rest)]
        words = [(values[form], values[piece], int(at)) for form, piece, at in _WORD.findall(rest)]
        return anchored(self._attributes[match["attributes"]], tuple(readings), words)

    def _term_attributes(self, attributes: str) -> LabelRecord:
        return _LABEL.validate_python(edge_of(self._valid_sentence("", attributes)[-1], ""))

    def _valid_sentence(self, attributes: str, term_attributes: str) -> etree._Element:
        """The least sentence that can have them, as the schema knows no smaller element."""
        sentence = etree.XML(
            f'<sentence start="0" end="1"{attributes}><before/><text/><after/>'
            f'<term form="x" start="0" end="1"{term_attributes}/></sentence>',
            self._parser,
        )
        self._schema.assertValid(sentence)
        return sentence


def _shape(lines: list[str]) -> tuple[str, ...]:
    """A block's lines without what its terms say: only their `to` and `order` are left."""
    shape = tuple([found[1] if (found := _PLACE.match(line)) else line for line in lines])
    if len(set(shape)) != len(set(lines)):
        raise ValueError("one copy of a shared term was edited")
    return shape


def _links(shape: tuple[str, ...]) -> list[tuple[int, int, int]]:
    """The source, target and line of each distinct term of a block."""
    if not _PATHS.fullmatch("\n".join(shape) + "\n"):
        raise ValueError("not a list of paths")
    paths: list[list[Step[int]]] = []
    line_of = {place: line for line, place in enumerate(shape)}
    for place in shape:
        if place.startswith(" "):
            _, node, _, order, _ = place.split('"')
            paths[-1].append(Step(line_of[place], int(node), int(order)))
        elif place in _PATH_NAMES:
            paths.append([])
        elif not place.startswith("</"):
            raise ValueError("not an alternative")
    return links_of([paths])
