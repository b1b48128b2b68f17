"""Where a stretch's arcs stand: each between its two nodes, alternatives in parallel lanes."""

from collections.abc import Sequence
from typing import NamedTuple

from preproc.lattice import Arc


class Point(NamedTuple):
    x: int
    lane: int


class Layout(NamedTuple):
    nodes: list[Point]
    lanes: list[int]  # by arc


def lay_out(arcs: Sequence[Arc], widths: Sequence[int]) -> Layout:
    """Give each arc at least its width, and a lane that no other arc has at that place."""
    xs = _node_places(arcs, widths)
    node_lanes = {0: 0}
    lanes = [0] * len(arcs)
    taken: list[list[tuple[int, int]]] = []
    # Single tokens come before joins, as in the `lattice` format.
    waiting = sorted(range(len(arcs)), key=lambda at: arcs[at].last - arcs[at].first)
    while waiting:
        branch = [next(at for at in waiting if arcs[at].source in node_lanes)]
        while (node := arcs[branch[-1]].target) not in node_lanes and node < len(xs) - 1:
            branch.append(next(at for at in waiting if arcs[at].source == node))
        lane = _take_lane(taken, xs[arcs[branch[0]].source], xs[node])
        for at in branch:
            waiting.remove(at)
            lanes[at] = lane
            node_lanes.setdefault(arcs[at].target, lane)
    return Layout([Point(x, node_lanes[node]) for node, x in enumerate(xs)], lanes)


def _node_places(arcs: Sequence[Arc], widths: Sequence[int]) -> list[int]:
    """Halfway between as far left and as far right as each node can go."""
    earliest = [0] * (max(arc.target for arc in arcs) + 1)
    for arc, width in zip(arcs, widths, strict=True):
        earliest[arc.target] = max(earliest[arc.target], earliest[arc.source] + width)
    latest = [earliest[-1]] * len(earliest)
    for arc, width in zip(reversed(arcs), reversed(widths), strict=True):
        latest[arc.source] = min(latest[arc.source], latest[arc.target] - width)
    return [(left + right) // 2 for left, right in zip(earliest, latest, strict=True)]


def _take_lane(taken: list[list[tuple[int, int]]], left: int, right: int) -> int:
    for lane, spans in enumerate(taken):
        if all(right <= start or end <= left for start, end in spans):
            spans.append((left, right))
            return lane
    taken.append([(left, right)])
    return len(taken) - 1
