"""OpenFst's text format: a transducer from terms to tags for each sentence, then a blank line."""

from math import log
from operator import attrgetter
from sys import float_info
from typing import TYPE_CHECKING

from preproc.formats import Writer
from preproc.formats.paths import underscored
from preproc.formats.templates import Templates, node_of
from preproc.lattice import Stretch, Window

if TYPE_CHECKING:
    from preproc.api import Analyser

_EPSILON = "<eps>"
_size = attrgetter("size")


class FstWriter(Writer):
    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._templates = Templates(_template)

    def render(self, window: Window) -> str:
        sizes = list(map(_size, window.terms))
        sentences = zip(self._templates.fill(window), window.bounds, strict=True)
        return "".join([f"{arcs}{sum(sizes[first:stop])}\n\n" for arcs, (first, stop) in sentences])


def _template(stretch: Stretch) -> str:
    lines = ""
    for arc in stretch.arcs:
        source, target = node_of(stretch, arc.source), node_of(stretch, arc.target)
        weight = ""
        if arc.confidence is not None:
            weight = f"\t{abs(log(max(arc.confidence, float_info.min))):.6g}"
        for tag in {_symbol(tag): None for tag, _ in arc.readings} or [_EPSILON]:
            lines += f"{source}\t{target}\t{_symbol(arc.form)}\t{tag}{weight}\n"
    return lines


def _symbol(text: str) -> str:
    if text.isalnum():
        return text
    return f"\\{text}" if text == _EPSILON else underscored(text)
