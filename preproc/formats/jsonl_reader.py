"""Reading the `jsonl` format."""

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from preproc.formats.columns import Columns, label_of
from preproc.formats.gathering import windows_of
from preproc.formats.records import from_json
from preproc.lattice import Window

if TYPE_CHECKING:
    from preproc.api import Analyser

_form, _span, _nodes = itemgetter("form"), itemgetter("start", "end"), itemgetter("from", "to")
_flat = chain.from_iterable


def read(passages: Iterable[str], name: str, analyser: "Analyser") -> Iterator[Window]:
    return windows_of(_sentences(passages, name))


def _sentences(passages: Iterable[str], name: str) -> Iterator[Columns]:
    lines = (line for passage in passages for line in passage.split("\n")[:-1])
    for number, line in enumerate(lines, 1):
        if written := line.lstrip("\ufeff").strip():
            # Only the columns outlive the line: the rest would fill the processor's caches.
            heading: Any = from_json(written, where := f"{name}:{number}")
            tokens, edges = heading.pop("tokens"), heading.pop("edges")
            yield Columns(
                heading,
                where,
                list(map(_form, tokens)),
                list(_flat(map(_span, tokens))),
                list(map(_form, edges)),
                list(_flat(map(_span, edges))),
                list(_flat(map(_nodes, edges))),
                list(map(label_of, edges)),
            )
