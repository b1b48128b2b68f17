"""Graphviz: a digraph a sentence, whose edges are its terms."""

from typing import TYPE_CHECKING

from preproc.formats import Writer
from preproc.formats.templates import Templates, node_of
from preproc.lattice import Stretch, Window

if TYPE_CHECKING:
    from preproc.api import Analyser

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})  # labels decode entities
_OPENING = "digraph {\n  rankdir=LR\n  node [shape=circle]\n"


class DotWriter(Writer):
    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._templates = Templates(_template)

    def render(self, window: Window) -> str:
        graphs = self._templates.fill(window)
        return "".join([f"{_OPENING}{edges}}}\n" for edges in graphs])


def _template(stretch: Stretch) -> str:
    lines = ""
    for arc in stretch.arcs:
        label = _string(arc.form)
        for tag, lemma in arc.readings:
            label += f"\\n{_string(tag)} {_string(lemma)}"
        source, target = node_of(stretch, arc.source), node_of(stretch, arc.target)
        lines += f'  {source} -> {target} [label="{label}"]\n'
    return lines


def _string(text: str) -> str:
    return text if text.isalnum() else text.translate(_ESCAPES)
