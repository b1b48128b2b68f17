"""Reading the `jsonl` format.

Most of a line repeats what other lines say. So a line in the writer's layout is only split into
columns, and the parser sees each distinct piece once. Any other line goes to the parser whole.
"""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from pydantic import ConfigDict, TypeAdapter, with_config

from preproc.formats.columns import NUMBER, Anchored, Columns, columns_of, label_of
from preproc.formats.gathering import windows_of
from preproc.formats.records import Heading, LabelRecord, from_json
from preproc.lattice import Window
from preproc.memo import Memo

if TYPE_CHECKING:
    from preproc.api import Analyser

_SPAN = rf'"form": "([^"\\]*+(?:\\.[^"\\]*+)*+)", "start": ({NUMBER}, "end": {NUMBER})'
_TOKEN = re.compile(rf"\{{{_SPAN}\}}, ")
_EDGE = re.compile(rf'\{{"from": ({NUMBER}, "to": {NUMBER}), {_SPAN}, ')
_OPENING = re.compile(r'\{"text": "[^"\\]*+(?:\\.[^"\\]*+)*+", "start": \d+, "end": \d+, ')


@with_config(ConfigDict(extra="allow"))
class _OpenHeading(Heading):
    pass


@with_config(ConfigDict(extra="forbid"))
class _LoneLabel(LabelRecord):
    pass


_HEADING, _LABEL, _STRING = TypeAdapter(_OpenHeading), TypeAdapter(_LoneLabel), TypeAdapter(str)


def read(passages: Iterable[str], name: str, analyser: "Analyser") -> Iterator[Window]:
    return windows_of(_sentences(passages, name))


def _sentences(passages: Iterable[str], name: str) -> Iterator[Columns]:
    splitter = _Splitter()
    lines = (line for passage in passages for line in passage.split("\n")[:-1])
    for number, line in enumerate(lines, 1):
        if record := line.lstrip("\ufeff").strip():
            where = f"{name}:{number}"
            yield splitter.split(record, where) or columns_of(*from_json(record, where))


class _Splitter:
    def __init__(self) -> None:
        self._forms, self._labels = Memo(_form), Memo(_label)

    def split(self, line: str, where: str) -> Columns | None:
        """None if the line has another layout, or a piece that does not parse alone."""
        try:
            return self._split(line, where)
        except ValueError:
            return None

    def _split(self, line: str, where: str) -> Columns | None:
        opening, _, rest = line.partition('"tokens": [')
        token_list, _, rest = rest.partition('], "edges": [')
        edge_list, found, closing = rest.rpartition('], "before": ')
        if not (found and _OPENING.fullmatch(opening)):
            return None
        tokens, edges = _TOKEN.split(f"{token_list}, "), _EDGE.split(f"{edge_list}, ")
        heading = _HEADING.validate_json(f'{opening}"before": {closing}')
        if any(tokens[::3]) or edges[0] or "tokens" in heading or "edges" in heading:
            return None
        return Columns(
            heading,
            where,
            list(map(self._forms.__getitem__, tokens[1::3])),
            " ".join(tokens[2::3]),
            list(map(self._forms.__getitem__, edges[2::4])),
            " ".join(edges[3::4]),
            " ".join(edges[1::4]),
            list(map(self._labels.__getitem__, edges[4::4])),
        )


def _label(rest: str) -> Anchored:
    """From what follows an edge's offsets, up to the next edge."""
    if not rest.startswith('"') or not rest.endswith(", "):
        raise ValueError(rest)
    return label_of(_LABEL.validate_json(f"{{{rest[:-2]}"))


def _form(written: str) -> str:
    return written if written.isalnum() else _STRING.validate_json(f'"{written}"')
