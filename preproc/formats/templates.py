"""Rendering a stretch once, though its offsets and node numbers differ wherever it stands.

A template is a `str.format` string. Its arguments are the start, the end and the number within the
sentence of each of the stretch's tokens, then the number of each of its nodes.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate
from operator import attrgetter

from preproc.lattice import Sentence, Stretch, Window
from preproc.memo import Memo

_FIELDS = Memo("{{{}}}".format)
_size = attrgetter("size")


def start_of(token: int) -> str:
    return _FIELDS[3 * token]


def end_of(token: int) -> str:
    return _FIELDS[3 * token + 1]


def number_of(token: int) -> str:
    return _FIELDS[3 * token + 2]


def node_of(stretch: Stretch, node: int) -> str:
    return _FIELDS[3 * len(stretch.tokens) + node]


def literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


class Templates:
    def __init__(self, template_of: Callable[[Stretch], str]) -> None:
        self._templates = Memo(lambda stretch: template_of(stretch) if stretch.size else "")

    def fill(self, window: Window) -> Iterator[tuple[Sentence, str]]:
        """Each sentence, with the text of its stretches."""
        stretches = window.stretches
        templates = list(map(self._templates.__getitem__, stretches))
        starts, ends = window.offsets
        for sentence, (first, stop) in zip(window, window.bounds, strict=True):
            nodes = [0, *accumulate(map(_size, stretches[first:stop]))]
            places = [0] * (3 * (stop - first))
            places[::3], places[1::3] = starts[first:stop], ends[first:stop]
            places[2::3] = range(stop - first)
            rows = zip(
                range(stop - first),
                templates[first:stop],
                stretches[first:stop],
                nodes,
                strict=False,
            )
            texts = [
                template.format(
                    *places[3 * at : 3 * (at + len(stretch.tokens))],
                    *range(node, node + stretch.size + 1),
                )
                for at, template, stretch, node in rows
            ]
            yield sentence, "".join(texts)
