"""A model's tags, numbered, with the parts through which they share weights."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from preproc.packs.tagset import TagInfo, Tagset
from preproc.tagging.decoder import Ints
from preproc.tagging.rivals import tag_and_lemma

_MOST_PARTS = 10


class TagInventory:
    """Tag 0 is the border. A word-level label is a universal tag, a space, then a pack's tag."""

    def __init__(
        self, tagset: Tagset, tags: Iterable[str] = ("",), parts: Iterable[str] = ("",)
    ) -> None:
        self._tagset = tagset
        self.tags = list(tags)
        self.info = cache(self._describe)
        self._part_names = cache(self._name_parts)
        self._numbers = {tag: number for number, tag in enumerate(self.tags)}
        self._parts = {part: number for number, part in enumerate(parts)}

    def _describe(self, tag: str) -> TagInfo:
        tag, lemma = tag_and_lemma(tag)
        if lemma:
            return self.info(tag)._replace(parts=(f"lemma={lemma}", *self.info(tag).parts))
        upos, _, rest = tag.rpartition(" ")
        info = self._tagset.info(rest or "?")
        return info._replace(upos=upos, word_class=f"{upos} {info.word_class}") if upos else info

    def add(self, tag: str) -> int:
        if tag not in self._numbers:
            self._numbers[tag] = len(self.tags)
            self.tags.append(tag)
        return self._numbers[tag]

    def nearest(self, tag: str) -> int:
        """A tag's number; for one that the model never met, that of the most similar one."""
        if tag not in self._numbers:
            own, word_class = set(self._part_names(tag)), self.info(tag).word_class
            others = list(enumerate(self.tags))[1:]
            alike = [pair for pair in others if self.info(pair[1]).word_class == word_class]
            shared = {n: len(own.intersection(self._part_names(t))) for n, t in alike or others}
            self._numbers[tag] = max(reversed(shared), key=shared.__getitem__)  # ties: the rarest
        return self._numbers[tag]

    def number_parts(self) -> list[str]:
        """Number the new tags' parts, shared ones first so that their weights lie close."""
        names = [self._part_names(tag) for tag in self.tags]
        for name in [name for own in names for name in own[1:]] + [own[0] for own in names]:
            self._parts.setdefault(name, len(self._parts))
        return list(self._parts)

    def part_table(self) -> Ints:
        """By tag: its parts' numbers (itself, its class, then others), ended by -1."""
        table = np.full((len(self.tags), _MOST_PARTS + 1), -1, np.int32)
        for row, tag in enumerate(self.tags):
            numbers = [self._parts[name] for name in self._part_names(tag)]
            table[row, : len(numbers)] = numbers
        return table

    def _name_parts(self, tag: str) -> list[str]:
        info = self.info(tag)
        coarse = [f"upos {info.upos}"] if info.upos not in ("X", info.word_class) else []
        return [f"tag {tag}", f"class {info.word_class}", "", *coarse, *info.parts][:_MOST_PARTS]
