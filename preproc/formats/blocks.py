"""The paper's `<alternative>` blocks: the shortest runs of nodes that no term crosses."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from preproc.errors import PreprocWarning
from preproc.lattice import Arc, Stretch

MOST_PATHS = 256
"""lattice.xsd names this many alternatives."""

Block = list[list[Arc]]


def blocks(stretch: Stretch) -> Iterator[Block]:
    """Each block as its paths, those with fewer joins first."""
    if len(stretch.arcs) == stretch.size:
        return ([[arc]] for arc in stretch.arcs)
    return _blocks(stretch.arcs)


def count_paths(links: Sequence[tuple[Any, ...]]) -> int:
    """The paths along links that start with a source and a target, and are sorted by source."""
    counts = {links[0][0]: 1}
    for link in links:
        counts[link[1]] = counts.get(link[1], 0) + counts[link[0]]
    return counts[max(counts)]


def _blocks(arcs: Sequence[Arc]) -> Iterator[Block]:
    first = reach = 0
    for at, arc in enumerate(arcs, 1):
        if arc.target > reach:
            reach = arc.target
        if at == len(arcs) or arcs[at].source == reach:
            inside, first = arcs[first:at], at
            if len(inside) == 1:
                yield [[arc]]
            elif count_paths(inside) <= MOST_PATHS:
                yield sorted(_paths(inside), key=_joins)
            else:
                message = f"a block has over {MOST_PATHS} paths: dropping joins (jsonl keeps them)"
                warnings.warn(message, PreprocWarning, stacklevel=1)
                yield from _blocks(_halved(inside))


def _joins(path: list[Arc]) -> int:
    joins = 0
    for arc in path:
        joins += arc.last > arc.first
    return joins


def _paths(arcs: Sequence[Arc]) -> Block:
    onward: dict[int, Block] = {}
    for arc in reversed(arcs):
        paths = []
        for rest in onward.get(arc.target, [[]]):
            paths.append([arc, *rest])
        onward[arc.source] = paths + onward[arc.source] if arc.source in onward else paths
    return onward[arcs[0].source]


def _halved(arcs: Sequence[Arc]) -> Sequence[Arc]:
    """Only the paths through the token boundary nearest the block's middle.

    No path visits the inside of a certain join, so those that are dropped are uncertain.
    """
    token_before = {arc.target: arc.last for arc in arcs}
    inner = [arc for arc in arcs if arc.source in token_before]
    if not inner:
        return arcs[:MOST_PATHS]
    boundaries = [arc for arc in inner if arc.first > token_before[arc.source]] or inner
    middle = boundaries[len(boundaries) // 2].source
    before, after = {middle}, {middle}
    for arc in reversed(arcs):
        if arc.target in before:
            before.add(arc.source)
    for arc in arcs:
        if arc.source in after:
            after.add(arc.target)
    return [arc for arc in arcs if arc.target in before or arc.source in after]
