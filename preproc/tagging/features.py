"""Features: templates over the attributes of a term and its neighbours, combined in a kernel.

A template such as `lower[-1] suffix3[0]` names attributes and the places of their terms. The
places `<` and `>` are the nearest terms, on each side, where the attribute is not empty.
"""

import re
from collections.abc import Sequence

import numpy as np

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

_ITEM = re.compile(r"(\w+)\[(-?[0-3]|[<>])\]")
_NEAREST = {"<": -9, ">": 9}
_REACH = 10
_MOST_ITEMS = 4


def template_list(text: str) -> list[str]:
    return [" ".join(template.split()) for template in text.split(",")]


class Templates:
    def __init__(self, templates: Sequence[str]) -> None:
        self.attributes: list[str] = []
        # By template: up to four pairs of attribute and place, ended by an attribute of -1.
        self._items = np.full((len(templates), _MOST_ITEMS, 2), -1, np.int32)
        self._seeds = hashed(list(templates))
        for row, template in enumerate(templates):
            for column, item in enumerate(template.split()):
                match = _ITEM.fullmatch(item)
                if not match or match[1] not in ATTRIBUTES or column == _MOST_ITEMS:
                    raise PreprocError(
                        f"bad feature template {template!r}: give up to {_MOST_ITEMS} of "
                        f"{', '.join(ATTRIBUTES)}, each with a place from [-3] to [3], [<] or [>]"
                    )
                if match[1] not in self.attributes:
                    self.attributes.append(match[1])
                place = _NEAREST.get(match[2]) or int(match[2])
                self._items[row, column] = self.attributes.index(match[1]), place

    def features(self, batch: Batch) -> Hashes:
        """A row of hashes for each edge, where 0 is no feature."""
        neighbours = batch.term, batch.left, batch.right
        return _combine(*neighbours, batch.contested, batch.attributes, self._items, self._seeds)


@kernel
def _combine(
    term: Ints,
    left: Ints,
    right: Ints,
    contested: Ints,
    attributes: Hashes,
    items: Ints,
    seeds: Hashes,
) -> Hashes:
    features = np.zeros((len(term), len(seeds)), np.uint32)
    around = np.empty(2 * _REACH + 1, np.int32)
    for edge in range(len(term)):
        if not contested[edge]:
            continue
        around[_REACH] = term[edge]
        before = after = edge
        for step in range(1, _REACH + 1):
            before = left[before] if before >= 0 else -1
            after = right[after] if after >= 0 else -1
            around[_REACH - step] = term[before] if before >= 0 else -1
            around[_REACH + step] = term[after] if after >= 0 else -1
        for template in range(len(seeds)):
            feature = np.int64(seeds[template])
            for item in range(_MOST_ITEMS):
                attribute, place = items[template, item, 0], items[template, item, 1]
                if attribute < 0:
                    break
                step = place // 9 if abs(place) == 9 else 0
                at = _REACH + (step or place)
                value = attributes[around[at], attribute] if around[at] >= 0 else 1
                while step and not value and 0 < at < 2 * _REACH:
                    at += step
                    value = attributes[around[at], attribute] if around[at] >= 0 else 1
                if not value and not place:
                    feature = np.int64(0)
                    break
                feature = (feature ^ value) * 0x2545F491 + 0x9E3779B9
                feature = (feature ^ feature >> 29) & 0xFFFFFFFF
            features[edge, template] = feature
    return features
