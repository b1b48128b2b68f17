"""The paper's formalism as XML, with offsets, forms and pieces. Its schema is lattice.xsd."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from preproc.formats import Writer
from preproc.formats.blocks import Block, blocks
from preproc.formats.jsonl import VERSION
from preproc.formats.markup import DECLARATION, escape, escape_exactly
from preproc.formats.templates import Templates, digits_of, end_of, number_of, start_of
from preproc.lattice import Arc, Stretch, Window

if TYPE_CHECKING:
    from preproc.api import Analyser

_NOTES = ("rank", "probability", "reviewed")
_blanks = lru_cache(maxsize=64)(escape_exactly)


class XmlWriter(Writer):
    header = f'{DECLARATION}<lattices version="{VERSION}">\n'
    footer = "</lattices>\n"

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._templates = Templates(_template)

    def render(self, window: Window) -> str:
        document = "" if window.document is None else f' document="{escape(window.document)}"'
        starts, ends = digits = digits_of(window)
        terms = self._templates.fill(window, digits)
        parts = []
        for index, (before, text, after) in enumerate(window.texts()):
            first, stop = window.bounds[index]
            more = _notes(window.notes[index]) if index in window.notes else ""
            parts.append(
                f'<sentence start="{starts[first]}" end="{ends[stop - 1]}"{document}{more}>\n'
                f"  <before>{_blanks(before)}</before><text>{escape_exactly(text)}</text>"
                f"<after>{_blanks(after)}</after>\n"
            )
            parts += terms[index], "</sentence>\n"
        return "".join(parts)


def _notes(notes: dict[str, Any]) -> str:
    return "".join([f' {key}="{json.dumps(notes[key])}"' for key in notes if key in _NOTES])


def _template(stretch: Stretch) -> str:
    if len(stretch.arcs) == 1 == len(stretch.tokens):
        return _token(stretch, 0) + _term(stretch.arcs[0])
    ranks = {id(arc): rank for rank, arc in enumerate(stretch.arcs)}
    lines = []
    written = 0
    for paths in blocks(stretch):
        lines += [_token(stretch, at) for at in range(written, paths[0][-1].last + 1)]
        written = paths[0][-1].last + 1
        lines += map(_term, paths[0]) if len(paths) == 1 else _block(paths, ranks)
    return "".join(lines)


def _token(stretch: Stretch, at: int) -> str:
    form = escape(stretch.tokens[at])
    return f'  <token form="{form}" start="{start_of(at)}" end="{end_of(at)}"/>\n'


def _block(paths: Block, ranks: dict[int, int]) -> Iterator[str]:
    """Alternatives repeat the terms that they share: `to` and `order` give the graph back."""
    arcs = {ranks[id(arc)]: arc for path in paths for arc in path}
    origin, least = paths[0][0].source, min(arcs)
    terms = {
        id(arc): "    " + _term(arc, f' to="{arc.target - origin}" order="{rank - least}"')
        for rank, arc in arcs.items()
    }
    yield "  <alternative>\n"
    for number, path in enumerate(paths, 1):
        inside = "".join([terms[id(arc)] for arc in path])
        yield f"    <alternative{number}>\n{inside}    </alternative{number}>\n"
    yield "  </alternative>\n"


def _term(arc: Arc, more: str = "") -> str:
    _, _, form, first, last, stage, readings, words, value, confidence = arc
    if value is not None:
        kind = "text" if isinstance(value, str) else "number"
        more += f' value="{escape(str(value))}" value-type="{kind}"'
    if confidence is not None:
        more += f' confidence="{confidence}"'
    inside = ""
    for word, piece, at in words:
        inside += f'<word form="{escape(word)}" piece="{escape(piece)}" token="{number_of(at)}"/>'
    for tag, lemma in readings:
        inside += f'<reading tag="{escape(tag)}" lemma="{escape(lemma)}"/>'
    return (
        f'  <term form="{escape(form)}" start="{start_of(first)}" end="{end_of(last)}" '
        f'stage="{escape(stage)}"{more}{f">{inside}</term>" if inside else "/>"}\n'
    )
