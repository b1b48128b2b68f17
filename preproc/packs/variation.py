"""Words as people really write them: rules that lead a spelling back to the dictionary."""

import re
from collections.abc import Iterator
from itertools import compress, repeat
from operator import contains
from typing import Any

from preproc.packs.dictionary import Dictionary, Entry
from preproc.packs.letters import letter_pattern
from preproc.packs.tagset import Tagset, tag_pattern

_LONGEST_WORD = 60
_MOST_PLACES = 4
# Flags, verbs, nested sets and coded letters would mislead `needed_letters`.
_UNREADABLE = re.compile(
    r"\(\?(?![:=!]|<[=!])|\(\*|\[\^?\]|\[[^\]]*\[|\\[^\W1-9pPwWdDsSbB]|\\[pP](?!\{)"
)
_ESCAPE_OR_SET = re.compile(r"\\[pP]\{.*?\}|\\.|\[(?:\\.|[^\]])*\]")
_GROUP = re.compile(r"\([^()]*\)")
_REPEATED = re.compile(r".(?:[?*]|\{.*?\})")


class Variation:
    def __init__(self, rules: dict[str, Any], dictionary: Dictionary, tagset: Tagset) -> None:
        self._rules = list(rules.items())
        self._letters = [needed_letters(rule["pattern"]) for rule in rules.values()]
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
            if entries := self._dictionary.entries(self._dictionary.key_of(word)):
                yield from [entry for entry in entries if entry.form == word] or (
                    entry._replace(source=f"{entry.source}, other accents")
                    for entry in entries
                    if entry.form.islower()
                )
            return
        for name, rule in compress(self._rules, map(contains, repeat(word), self._letters)):
            if not (match := letter_pattern(rule["pattern"]).search(word)):
                continue
            for base in _rewrites(word, match, rule["replace"]):
                for entry in self._derive(base, depth - 1):
                    if tag := self._retag(entry.tag, rule):
                        lemma = (
                            match.expand(rule["lemma"]) if "\\" in rule["lemma"] else rule["lemma"]
                        )
                        lemma = lemma.replace("{lemma}", entry.lemma).replace("{form}", word)
                        yield Entry(word, tag, lemma, f"variation.{name} on {entry.source}")

    def _retag(self, tag: str, rule: dict[str, Any]) -> str | None:
        if not tag_pattern(rule["tags"])(tag):
            return None
        if rule["retag"]:
            tag = letter_pattern(rule["retag"][0]).sub(rule["retag"][1], tag)
        return tag if tag in self._tagset else None


def needed_letters(pattern: str) -> str:
    """Letters that every match holds, perhaps none. A word without them need not be searched."""
    if _UNREADABLE.search(pattern):
        return ""
    bare = _ESCAPE_OR_SET.sub(".", pattern)
    while _GROUP.search(bare):
        bare = _GROUP.sub(".", bare)
    runs = [] if "|" in bare else re.findall(r"[^\W\d_]+", _REPEATED.sub(".", bare))
    return max(runs, key=len, default="")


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
