"""What a tag means: its class, its parts, its description and its universal equivalents."""

import re
from collections.abc import Callable
from fnmatch import translate
from functools import cache
from typing import Any, NamedTuple

UNIVERSAL_TAGS = frozenset(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()  # noqa: SIM905
)


@cache
def tag_pattern(pattern: str) -> Callable[[str], bool]:
    """A test for tags, from shell wildcards with `/` between alternatives."""
    compiled = re.compile("|".join(map(translate, pattern.split("/"))))
    return cache(lambda tag: compiled.match(tag) is not None)


class TagInfo(NamedTuple):
    word_class: str
    parts: tuple[str, ...]
    description: str
    upos: str
    feats: str


class Tagset:
    def __init__(self, rules: dict[str, Any]) -> None:
        self.classes: dict[str, dict[str, Any]] = rules["classes"]
        self.fields: dict[str, dict[str, list[str]]] = rules["fields"]
        self._parsed: dict[str, TagInfo | None] = {}

    def __contains__(self, tag: str) -> bool:
        return not self.classes or self._parse(tag) is not None

    def info(self, tag: str) -> TagInfo:
        """The tag's meaning; for a tag of another tagset, what its spelling suggests."""
        return self._parse(tag) or _guess_info(tag)

    def _parse(self, tag: str) -> TagInfo | None:
        if tag not in self._parsed:
            keys = sorted(filter(tag.startswith, self.classes), key=len, reverse=True)
            self._parsed[tag] = next(filter(None, (self._parse_as(key, tag) for key in keys)), None)
        return self._parsed[tag]

    def _parse_as(self, key: str, tag: str) -> TagInfo | None:
        word_class = self.classes[key]
        values = self._values(word_class["fields"], tag[len(key) :])
        if values is None:
            return None
        chosen = list(zip(word_class["fields"], values, strict=True))
        meanings = [(word_class["name"], word_class["feats"])]
        meanings += [(self.fields[name][v][0], self.fields[name][v][1]) for name, v in chosen]
        feats = {feat for _, feats in meanings for feat in feats.split("|") if feat}
        return TagInfo(
            word_class=key,
            parts=tuple(f"{name}={value}" for name, value in chosen if value),
            description=", ".join(words for words, _ in meanings if words),
            upos=word_class["upos"],
            feats="|".join(sorted(feats, key=str.lower)),
        )

    def _values(self, fields: list[str], rest: str) -> list[str] | None:
        if not fields:
            return None if rest else []
        for value in filter(rest.startswith, self.fields[fields[0]]):
            others = self._values(fields[1:], rest[len(value) :])
            if others is not None:
                return [value, *others]
        return None


def _guess_info(tag: str) -> TagInfo:
    head, *feats = tag.split("|")
    if feats or head in UNIVERSAL_TAGS:
        upos = head if head in UNIVERSAL_TAGS else "X"
        return TagInfo(head, tuple(feats), tag, upos, "|".join(f for f in feats if "=" in f))
    positions = tuple(f"{tag[0]}{place}={letter}" for place, letter in enumerate(tag[2:8], 2))
    return TagInfo(tag[:2], positions, tag, "X", "")
