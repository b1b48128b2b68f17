"""Features: templates over the attributes of a term and its neighbours, combined in a kernel.

A template such as `lower[-1] suffix3[0]` names attributes and the places of their terms. The
places `<` and `>` are the nearest terms, on each side, where the attribute is not empty, and `^`
is the sentence's first term.
"""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from preproc.errors import PreprocError
from preproc.tagging.attributes import ATTRIBUTES
from preproc.tagging.decoder import Ints
from preproc.tagging.encoder import Batch
from preproc.tagging.hashing import Hashes, hashed
from preproc.tagging.jit import kernel

DEFAULT_TEMPLATES = """
kind[0], lower[0], lemma[0], shape[0] kind[0], ambiguity[0], frequency[0] kind[0], links[0],
first[0], last[0], suffix1[0], suffix2[0], suffix3[0], suffix4[0], prefix1[0], prefix3[0],
lower[-1], lower[1], lower[-2], lower[2], lemma[-1], lemma[1], suffix3[-1], suffix3[1],
shape[-1] shape[0] shape[1], lower[-1] lower[0], lower[0] lower[1],
ambiguity[-1], ambiguity[1], likeliest[1], likeliest[-2], classes[2],
lower[0] classes[1], lower[0] likeliest_class[-1], lower[0] likeliest[1],
classes[0] lower[-1], classes[0] lower[1], classes[-1] classes[0] classes[1],
likeliest_class[-2] likeliest_class[-1] classes[0],
classes[0] likeliest_class[1] likeliest_class[2], lower[0] likeliest_class[1] likeliest_class[2],
lower[-2] lower[-1], lower[1] lower[2],
noun[<] classes[0], verb[<] classes[0], verb[>] classes[0], noun[>] classes[0]
"""

_ITEM = re.compile(r"(\w+)\[(-?[0-3]|[<>^])\]")
_FIRST = -8
_DISTANT = {"<": -9, ">": 9, "^": _FIRST}
_WIDEST = 3
_REACH = 10
_BLOCK = 64
_FACTOR, _ADDEND = np.uint64(0x2545F491), np.uint64(0x9E3779B9)
_MOST_ITEMS = 4


def template_list(text: str) -> list[str]:
    return [" ".join(template.split()) for template in text.split(",")]


class Templates:
    def __init__(self, templates: Sequence[str]) -> None:
        self.attributes: list[str] = []
        items: dict[tuple[int, int], int] = {}  # an attribute and a place, with their number
        self._uses = np.full((len(templates), _MOST_ITEMS), -1, np.int32)  # each template's items
        self._seeds = hashed(list(templates))
        for row, template in enumerate(templates):
            for column, item in enumerate(template.split()):
                match = _ITEM.fullmatch(item)
                if not match or match[1] not in ATTRIBUTES or column == _MOST_ITEMS:
                    raise PreprocError(
                        f"bad feature template {template!r}: give up to {_MOST_ITEMS} of "
                        f"{', '.join(ATTRIBUTES)}, each at [-3] to [3], [<], [>] or [^]"
                    )
                if match[1] not in self.attributes:
                    self.attributes.append(match[1])
                place = _DISTANT.get(match[2]) or int(match[2])
                pair = self.attributes.index(match[1]), place
                self._uses[row, column] = items.setdefault(pair, len(items))
        self._items = np.array(list(items), np.int32).reshape(-1, 2)

    def features(self, batch: Batch) -> Hashes:
        """A row of hashes for each edge, where 0 is no feature."""
        neighbours = batch.term, batch.left, batch.right
        templates = self._items, self._uses, self._seeds
        return _combine(*neighbours, batch.contested, batch.attributes, *templates)


@kernel
def _combine(
    term: Ints,
    left: Ints,
    right: Ints,
    contested: Ints,
    attributes: Hashes,
    items: Ints,
    uses: Ints,
    seeds: Hashes,
) -> Hashes:
    features = np.zeros((len(term), len(seeds)), np.uint32)
    wanted = np.flatnonzero(contested)
    first = np.empty_like(left)
    for edge, before in enumerate(left):
        first[edge] = first[before] if before >= 0 else edge
    # Some edges at a time, and each template over all of them: such loops have no branches.
    values = np.empty((len(items), _BLOCK), np.uint32)
    mixed = np.empty(_BLOCK, np.uint64)
    for start in range(0, len(wanted), _BLOCK):
        edges = wanted[start : start + _BLOCK]
        _fill_values(values, edges, term, left, right, first, attributes, items)
        for template, seed in enumerate(seeds):
            mixed[:] = seed
            for item in uses[template]:
                if item >= 0:
                    for at in range(_BLOCK):
                        own = (mixed[at] ^ values[item, at]) * _FACTOR + _ADDEND
                        mixed[at] = np.uint32(own ^ own >> np.uint64(29))
            for item in uses[template]:
                if item >= 0 and items[item, 1] == 0:  # a term that lacks the attribute
                    for at in range(_BLOCK):
                        mixed[at] = mixed[at] if values[item, at] else np.uint64(0)
            for at, edge in enumerate(edges):
                features[np.uint32(edge), template] = mixed[at]
    return features


@kernel
def _fill_values(
    values: Hashes,
    edges: NDArray[np.intp],
    term: Ints,
    left: Ints,
    right: Ints,
    first: Ints,
    attributes: Hashes,
    items: Ints,
) -> None:
    """By item and edge: the attribute of the term at the item's place, or 1 past the sentence."""
    around = np.empty(2 * _WIDEST + 1, np.int32)
    for at, edge in enumerate(edges):
        around[_WIDEST] = before = after = edge
        for step in range(1, _WIDEST + 1):
            around[_WIDEST - step] = before = left[before] if before >= 0 else -1
            around[_WIDEST + step] = after = right[after] if after >= 0 else -1
        for item in range(len(items)):
            attribute, place = np.uint32(items[item, 0]), items[item, 1]
            if abs(place) <= _WIDEST:
                other = around[np.uint32(_WIDEST + place)]
                value = (
                    attributes[np.uint32(term[np.uint32(other)]), attribute] if other >= 0 else 1
                )
            elif place == _FIRST:
                value = attributes[term[first[edge]], attribute] if first[edge] != edge else 1
            else:
                other, value = edge, 0
                for _ in range(_REACH):
                    other = left[np.uint32(other)] if place < 0 else right[np.uint32(other)]
                    value = attributes[np.uint32(term[other]), attribute] if other >= 0 else 1
                    if value:
                        break
            values[item, at] = value
