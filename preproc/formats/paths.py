"""What the writers of a tagged path share."""

from typing import TYPE_CHECKING

from preproc.errors import PreprocError
from preproc.formats import Writer
from preproc.formats.templates import by_sentence
from preproc.lattice import Arc, Reading, Stretch, Window
from preproc.memo import Memo

if TYPE_CHECKING:
    from preproc.api import Analyser

Tagged = tuple[Arc, Reading]


def tagged_terms(stretch: Stretch) -> list[Tagged]:
    if len(stretch.arcs) != stretch.size or not all(arc.readings for arc in stretch.arcs):
        raise PreprocError(f"this format needs a tagged path, but {stretch.tokens[0]!r} has none")
    return [(arc, arc.readings[0]) for arc in stretch.arcs]


def units(stretch: Stretch) -> list[list[Tagged]]:
    """The terms of a path, with those that share a token together."""
    groups: list[list[Tagged]] = []
    last = -1
    for arc, reading in tagged_terms(stretch):
        if arc.first > last:
            groups.append([])
        groups[-1].append((arc, reading))
        last = arc.last
    return groups


def underscored(text: str) -> str:
    """For a column that a blank would end."""
    return "_".join(text.split())


class StretchWriter(Writer):
    """A writer whose text for a stretch is the same wherever it stands."""

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._texts = Memo(self.stretch_text)

    def stretch_text(self, stretch: Stretch) -> str:
        raise NotImplementedError

    def sentence_texts(self, window: Window) -> list[str]:
        return by_sentence(window, list(map(self._texts.__getitem__, window.stretches)))
