"""Turning blocks that list whole paths back into edges."""

from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from preproc.formats.blocks import count_paths

T = TypeVar("T", bound=Hashable)


class Step(NamedTuple, Generic[T]):
    """A term of one path. Paths meet where they give the same `node`; nodes sort in path order."""

    term: T
    node: Any = None
    order: int = 0


_Link = tuple[int, int, Step[T]]


def links_of(blocks: Iterable[list[list[Step[T]]]]) -> list[tuple[int, int, T]]:
    """Terms with their source and target, whose paths are exactly those that the blocks list."""
    linked = []
    origin = 0
    for paths in blocks:
        links = (len(paths) > 1 and _shared(paths)) or _apart(paths)
        linked += [(origin + source, origin + target, step.term) for source, target, step in links]
        origin += max([target for _, target, _ in links])
    return linked


def _shared(paths: list[list[Step[T]]]) -> list[_Link[T]] | None:
    """None if, after an edit, letting paths meet would make ones that are not listed."""
    inner = {step.node for path in paths for step in path[:-1]}
    if None in inner:
        return None
    number = {node: at for at, node in enumerate(sorted(inner), 1)}
    links: dict[_Link[T], None] = {}
    for path in paths:
        nodes = [0, *[number[step.node] for step in path[:-1]], len(number) + 1]
        for (source, target), step in zip(pairwise(nodes), path, strict=True):
            if source >= target:
                return None
            links[source, target, step] = None
    ordered = sorted(links, key=lambda link: (link[0], link[2].order))
    return ordered if count_paths(ordered) == len(paths) else None


def _apart(paths: list[list[Step[T]]]) -> list[_Link[T]]:
    end = 1 + sum(map(len, paths)) - len(paths)
    links: list[_Link[T]] = []
    inner = 1
    for path in paths:
        nodes = [0, *range(inner, inner := inner + len(path) - 1), end]
        links += zip(nodes, nodes[1:], path, strict=False)
    return links
