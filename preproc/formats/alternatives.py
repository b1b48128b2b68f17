"""Turning blocks that list whole paths back into edges."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from preproc.formats.blocks import count_paths

Edge = dict[str, Any]


class Step(NamedTuple):
    """A term of one path. Paths meet where they give the same `node`; nodes sort in path order."""

    edge: Edge
    node: Any = None
    order: int = 0


_Link = tuple[int, int, Step]


def edges_of(blocks: Iterable[list[list[Step]]]) -> list[Edge]:
    """Edges with `from` and `to`, whose paths are exactly those that the blocks list."""
    edges = []
    origin = 0
    for paths in blocks:
        links = (len(paths) > 1 and _shared(paths)) or _apart(paths)
        for source, target, step in links:
            edges.append({**step.edge, "from": origin + source, "to": origin + target})
        origin += max([target for _, target, _ in links])
    return edges


def _shared(paths: list[list[Step]]) -> list[_Link] | None:
    """None if, after an edit, letting paths meet would make ones that are not listed."""
    inner = {step.node for path in paths for step in path[:-1]}
    if None in inner:
        return None
    number = {node: at for at, node in enumerate(sorted(inner), 1)}
    links: dict[object, _Link] = {}
    for path in paths:
        nodes = [0, *[number[step.node] for step in path[:-1]], len(number) + 1]
        for (source, target), step in zip(pairwise(nodes), path, strict=True):
            if source >= target:
                return None
            links.setdefault((source, target, repr(step)), (source, target, step))
    ordered = sorted(links.values(), key=lambda link: (link[0], link[2].order))
    return ordered if count_paths(ordered) == len(paths) else None


def _apart(paths: list[list[Step]]) -> list[_Link]:
    end = 1 + sum(map(len, paths)) - len(paths)
    links: list[_Link] = []
    inner = 1
    for path in paths:
        nodes = [0, *range(inner, inner := inner + len(path) - 1), end]
        links += zip(nodes, nodes[1:], path, strict=False)
    return links
