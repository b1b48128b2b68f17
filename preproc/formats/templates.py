"""Rendering a stretch once, though its offsets and node numbers differ wherever it stands.

A template is a `str.format` string. Its arguments are the start, the end and the number within the
sentence of each of the stretch's tokens, then the number of each of its nodes.
"""

from collections.abc import Callable
from itertools import accumulate, chain, count
from operator import attrgetter

from preproc.lattice import Stretch, Window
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
        self._fillers: Memo[Stretch, Callable[..., str]] = Memo(
            lambda stretch: template_of(stretch).format if stretch.size else "".format
        )

    def fill(self, window: Window) -> list[str]:
        """The text of each sentence's stretches."""
        stretches = window.stretches
        fillers = list(map(self._fillers.__getitem__, stretches))
        sizes = list(map(_size, stretches))
        starts, ends = window.offsets
        numbers, nodes = [0] * len(stretches), [0] * len(stretches)
        for first, stop in window.bounds:
            numbers[first:stop] = range(stop - first)
            nodes[first:stop] = accumulate(sizes[first : stop - 1], initial=0)
        places = list(chain.from_iterable(zip(starts, ends, numbers, strict=True)))
        rows = zip(count(), fillers, stretches, starts, ends, numbers, nodes, sizes)
        texts = [
            fill(start, end, number, node, node + 1)
            if size == len(stretch.tokens) == 1
            else fill(
                *places[3 * at : 3 * (at + len(stretch.tokens))], *range(node, node + size + 1)
            )
            for at, fill, stretch, start, end, number, node, size in rows
        ]
        return ["".join(texts[first:stop]) for first, stop in window.bounds]
