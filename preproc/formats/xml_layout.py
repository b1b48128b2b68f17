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
from preproc.formats.columns import NUMBER, Anchored, Columns, Edges, Tokens, label_of
from preproc.formats.records import Heading, LabelRecord
from preproc.formats.xml_elements import characters_of, edge_of
from preproc.memo import Memo

_OPENING = re.compile(
    rf'<sentence start="{NUMBER}" end="{NUMBER}"((?: \w+="[^"]*+")*+)>\n'
    r"  <before>([^<]*+)</before><text>([^<]*+)</text><after>([^<]*+)</after>"
)
_SPAN = rf'form="([^"]*+)" start="{NUMBER}" end="{NUMBER}"'
_TOKEN = re.compile(rf"\n  <token {_SPAN}/>(?=\n)")
_TERM = re.compile(rf"\n  <term {_SPAN}(.*+)")
_BLOCK = re.compile(r"\n  <alternative>((?:\n    .*+)++)\n  </alternative>(?=\n)")
_ORDER = r' to="[0-9]{1,9}+" order="[0-9]{1,9}+"'
_PLACE = re.compile(rf'  <term form="[^"]*+" start="\d++" end="\d++" stage="\w++"({_ORDER})')
_PATH_NAMES = frozenset(f"<alternative{number}>" for number in range(1, MOST_PATHS + 1))
_PATHS = re.compile(rf"(?:<(\w++)>\n(?:{_ORDER}\n)++</\1>\n)+")
_NOT_LITERAL = re.compile("[&<>\x00-\x1f\ud800-\udfff\ufffe\uffff]")

_HEADING, _LABEL = TypeAdapter(Heading), TypeAdapter(LabelRecord)


class Splitter:
    def __init__(self, schema: etree.XMLSchema) -> None:
        self._schema = schema
        self._parser = etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True
        )
        self._headings = Memo(self._heading)
        self._labels = Memo(self._label)
        self._forms = Memo(self._form)
        self._spacings = Memo(self._text)
        self._links = Memo(_links)
        self._digits: Memo[int, str] = Memo(str)

    def split(self, sentence: str, where: str) -> Columns | None:
        """`sentence` lacks its closing line."""
        try:
            return self._split(sentence, where)
        except (ValueError, etree.LxmlError, PreprocError):
            return None

    def _split(self, sentence: str, where: str) -> Columns | None:
        if not (opening := _OPENING.match(sentence)):
            return None
        body, sources, targets = self._linked(sentence[opening.end() :])
        tokens = _TOKEN.split(body)
        terms = _TERM.split("".join(tokens[::4]))
        if "".join(terms[::5]) != "\n" or not (tokens[1:] and terms[1:]):
            return None
        start, end, attributes, before, text, after = opening.groups()
        heading = self._headings[attributes].copy()
        heading["start"], heading["end"], heading["text"] = int(start), int(end), self._text(text)
        heading["before"], heading["after"] = self._spacings[before], self._spacings[after]
        labels = list(map(self._labels.__getitem__, terms[4::5]))
        return Columns(
            heading,
            Tokens(self._unescaped(tokens[1::4]), tokens[2::4], tokens[3::4]),
            Edges(sources, targets, self._unescaped(terms[1::5]), terms[2::5], terms[3::5], labels),
            where,
        )

    def _linked(self, body: str) -> tuple[str, list[str], list[str]]:
        """The body with each block replaced by its distinct terms, and the nodes of every term."""
        parts = _BLOCK.split(body)
        sources: list[int] = []
        targets: list[int] = []
        node = 0
        for at, part in enumerate(parts):
            if at % 2 == 0:
                sources += range(node, end := node + part.count("\n  <term "))
                targets += range(node + 1, end + 1)
                node = end
                continue
            lines = part.split("\n    ")[1:]
            links = self._links[_shape(lines)]
            parts[at] = "".join([f"\n{lines[line]}" for _, _, line in links])
            sources += [node + source for source, _, _ in links]
            targets += [node + target for _, target, _ in links]
            node = targets[-1]
        digits = self._digits.__getitem__
        return "".join(parts), list(map(digits, sources)), list(map(digits, targets))

    def _unescaped(self, forms: list[str]) -> list[str]:
        if not _NOT_LITERAL.search("".join(forms)):
            return forms
        return list(map(self._forms.__getitem__, forms))

    def _form(self, written: str) -> str:
        if not _NOT_LITERAL.search(written):
            return written
        return etree.XML(f'<token form="{written}"/>', self._parser).get("form", "")

    def _text(self, written: str) -> str:
        if not _NOT_LITERAL.search(written):
            return written
        return characters_of(etree.XML(f"<text>{written}</text>", self._parser))

    def _heading(self, attributes: str) -> Heading:
        record: dict[Any, Any] = dict(self._valid_sentence(attributes, "/>").items())
        return _HEADING.validate_python(record | {"text": ""})

    def _label(self, rest: str) -> Anchored:
        """From what follows a term's offsets."""
        _, _, _, term = self._valid_sentence("", rest)
        return label_of(_LABEL.validate_python(edge_of(term, "")))

    def _valid_sentence(self, attributes: str, rest: str) -> etree._Element:
        """The least sentence around a piece, as the schema knows no smaller element."""
        sentence = etree.XML(
            f'<sentence start="0" end="1"{attributes}><before/><text/><after/>'
            f'<term form="x" start="0" end="1"{rest}</sentence>',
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
