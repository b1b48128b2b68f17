"""The paper's formalism: a term a line, with `<alternative>` blocks."""

import re
from typing import TYPE_CHECKING

from preproc.catalog import PerStretch
from preproc.formats import Writer
from preproc.formats.blocks import blocks
from preproc.lattice import Arc, Stretch, Window
from preproc.memo import Memo

if TYPE_CHECKING:
    from preproc.api import Analyser

_SPECIAL = re.compile(r"[&+\[\]<\\]")


class LineWriter(Writer):
    """A format whose sentences are their stretches' lines, then a blank one."""

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._lines = PerStretch(self.lines)

    def lines(self, stretch: Stretch) -> str:
        raise NotImplementedError

    def heading(self, notes: dict[str, object]) -> str:
        return ""

    def render(self, window: Window) -> str:
        lines = list(self._lines(window.terms))
        for _, stop in window.bounds:
            lines[stop - 1] += "\n"
        for sentence, notes in window.notes.items():
            first = window.bounds[sentence][0]
            lines[first] = self.heading(notes) + lines[first]
        return "".join(lines)


class LatticeWriter(LineWriter):
    def lines(self, stretch: Stretch) -> str:
        arcs = stretch.arcs
        if len(arcs) == 1:
            return _term_line(arcs[0])
        return (
            "".join(map(_term_line, arcs)) if len(arcs) == stretch.size else _stretch_lines(stretch)
        )


def _stretch_lines(stretch: Stretch) -> str:
    lines: list[str] = []
    line_of = dict(zip(map(id, stretch.arcs), map(_term_line, stretch.arcs), strict=True))
    for paths in blocks(stretch):
        if len(paths) == 1:
            lines += map(line_of.__getitem__, map(id, paths[0]))
            continue
        lines.append("<alternative>\n")
        for number, path in enumerate(paths, 1):
            terms = "    ".join(map(line_of.__getitem__, map(id, path)))
            lines.append(f"  <alternative{number}>\n    {terms}  </alternative{number}>\n")
        lines.append("</alternative>\n")
    return "".join(lines)


def _term_line(arc: Arc) -> str:
    _, _, line, _, _, _, readings, words, _, _ = arc
    if words:
        pieces = []
        for word in words:
            if not (piece := word.piece).isalnum():
                piece = "+" + _escape(piece[1:]) if word.cut else _escape(piece)
            pieces.append(piece)
        line = "&".join(pieces)
    elif not line.isalnum():
        line = _escape(line)
    for tag, lemma in readings:
        line += f" [{_TAGS[tag]} {lemma if lemma.isalnum() else _escape(lemma)}]"
    return line + "\n"


def _escape(text: str) -> str:
    if text.isalnum():
        return text
    return (_SPECIAL.sub(r"\\\g<0>", text) if _SPECIAL.search(text) else text).replace(" ", "&")


_TAGS = Memo(_escape)
