"""What the writers of a tagged path share."""

from preproc.errors import PreprocError
from preproc.formats.lattice import LineWriter
from preproc.formats.templates import by_sentence
from preproc.lattice import Arc, Reading, Stretch, Window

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


class SentenceWriter(LineWriter):
    """A line writer that wraps each sentence in markup."""

    def sentence_texts(self, window: Window) -> list[str]:
        return by_sentence(window, list(self._lines(window.terms)))
