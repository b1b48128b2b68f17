"""The paper's `<alternative>` blocks: the shortest runs of nodes that no term crosses."""

import warnings
from collections.abc import Iterator

from preproc.errors import PreprocWarning
from preproc.lattice import Arc, Stretch
from preproc.stages.terms import connected

MOST_PATHS = 256

Block = list[list[Arc]]


def blocks(stretch: Stretch) -> Iterator[Block]:
    """Each block as its paths, those with fewer joins first."""
    arcs = stretch.arcs
    if len(arcs) == stretch.size:
        yield from ([[arc]] for arc in arcs)
        return
    first = reach = 0
    for at, arc in enumerate(arcs):
        reach = max(reach, arc.target)
        if at + 1 == len(arcs) or arcs[at + 1].source == reach:
            inside = list(arcs[first : at + 1])
            if _count_paths(inside) > MOST_PATHS:
                yield from blocks(_thinned(stretch, inside))
            else:
                yield sorted(_paths(inside), key=lambda path: sum(a.last > a.first for a in path))
            first = at + 1


def _count_paths(arcs: list[Arc]) -> int:
    counts = {arcs[0].source: 1}
    for arc in arcs:
        counts[arc.target] = counts.get(arc.target, 0) + counts.get(arc.source, 0)
    return counts[max(counts)]


def _paths(arcs: list[Arc]) -> list[list[Arc]]:
    onward: dict[int, list[list[Arc]]] = {}
    for arc in reversed(arcs):
        rests = onward.get(arc.target, [[]])
        onward[arc.source] = [[arc, *rest] for rest in rests] + onward.get(arc.source, [])
    return onward[arcs[0].source]


def _thinned(stretch: Stretch, arcs: list[Arc]) -> Stretch:
    """A block without its longest joins, later ones first, until its blocks are within the cap."""
    message = f"a block has over {MOST_PATHS} paths: dropping uncertain joins (jsonl keeps them)"
    warnings.warn(message, PreprocWarning, stacklevel=1)
    origin = arcs[0].source
    arcs = [arc._replace(source=arc.source - origin, target=arc.target - origin) for arc in arcs]
    size = max(arc.target for arc in arcs)
    for doomed in sorted(arcs, key=lambda arc: (arc.last - arc.first, arc.first), reverse=True):
        rest = [arc for arc in arcs if arc is not doomed]
        if thinner := connected(stretch.tokens, rest, size):
            arcs, thinnest = rest, thinner
            if all(count <= MOST_PATHS for count in _block_counts(thinner)):
                break
    return thinnest


def _block_counts(stretch: Stretch) -> Iterator[int]:
    counts, reach = {0: 1}, 0
    for arc in stretch.arcs:
        if arc.source == reach:
            yield counts[reach]
            counts[reach] = 1
        counts[arc.target] = counts.get(arc.target, 0) + counts[arc.source]
        reach = max(reach, arc.target)
    yield counts[reach]
