"""Words as people really write them: rules that lead a spelling back to the dictionary."""

import re
from collections.abc import Iterator
from itertools import compress, repeat
from operator import call
from typing import Any

from preproc.packs.dictionary import Dictionary, Entry
from preproc.packs.letters import letter_pattern
from preproc.packs.tagset import Tagset, tag_pattern

_LONGEST_WORD = 60
_MOST_PLACES = 4


class Variation:
    def __init__(self, rules: dict[str, Any], dictionary: Dictionary, tagset: Tagset) -> None:
        self._rules = list(rules.items())
        self._searches: list[Any] = [
            letter_pattern(rule["pattern"]).search for rule in rules.values()
        ]
        self._dictionary = dictionary
        self._tagset = tagset

    def entries(self, form: str, most_rules: int = 2) -> list[Entry]:
        """What a spelling that the dictionary lacks stands for, by as few rules as will do."""
        if len(form) <= _LONGEST_WORD:
            for depth in range(most_rules + 1):
                if found := list(dict.fromkeys(self._derive(form.lower(), depth))):
                    return found
        return []

    def _derive(self, word: str, depth: int) -> Iterator[Entry]:
        if depth == 0:
            entries = self._dictionary.entries(self._dictionary.key_of(word))
            exact = [entry for entry in entries if entry.form == word]
            yield from exact or (
                entry._replace(source=f"{entry.source}, other accents")
                for entry in entries
                if entry.form.islower()
            )
            return
        matches = list(map(call, self._searches, repeat(word)))
        for (name, rule), match in compress(zip(self._rules, matches, strict=True), matches):
            for base in _rewrites(word, match, rule["replace"]):
                for entry in self._derive(base, depth - 1):
                    if tag := self._retag(entry.tag, rule):
                        lemma = match.expand(rule["lemma"]).replace("{lemma}", entry.lemma)
                        lemma = lemma.replace("{form}", word)
                        yield Entry(word, tag, lemma, f"variation.{name} on {entry.source}")

    def _retag(self, tag: str, rule: dict[str, Any]) -> str | None:
        if not tag_pattern(rule["tags"])(tag):
            return None
        if rule["retag"]:
            tag = letter_pattern(rule["retag"][0]).sub(rule["retag"][1], tag)
        return tag if tag in self._tagset else None


def _rewrites(word: str, first: re.Match[str], replacements: list[str]) -> list[str]:
    matches = list(first.re.finditer(word))
    bases = [first.re.sub(replacement, word) for replacement in replacements]
    if len(matches) > 1:
        bases += [
            word[: match.start()] + match.expand(replacement) + word[match.end() :]
            for match in matches[:_MOST_PLACES]
            for replacement in replacements
        ]
    return [base for base in dict.fromkeys(bases) if base and base != word]
