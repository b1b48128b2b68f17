"""A pack's token patterns, abbreviations and acronyms."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

import regex

_MOST_PIECES = 12
_WORD_AMONG_MARKS = re.compile(r"""([("«“¿¡]*)([^\W\d_]{2,})([)"»”?!;:,]*(?:\.[)"»”]*)?)""")


class TokenRules:
    def __init__(self, rules: dict[str, dict[str, Any]], kept: dict[str, str]) -> None:
        """`kept` maps spellings that hold punctuation, yet are one token, to how they end."""
        self._rules = {f"rule{n}": rule for n, rule in enumerate(rules.values())}
        self._names = dict(zip(self._rules, rules, strict=True))
        self.rule_of = lru_cache(4096)(self._rule_of)  # the tagger asks again, after the pretagger
        self._kept = kept
        self.openings = {form[:end].lower() for form in kept for end in range(1, len(form))}

    @cached_property
    def _named(self) -> "regex.Pattern[str]":
        return self._compiled("(?P<{group}>{pattern})")

    @cached_property
    def _pieces(self) -> Callable[[str], list[str]]:
        pattern = self._compiled("(?:{pattern})")  # groups would double the time
        if pattern.groups:  # a rule's own
            return lambda chunk: [match[0] for match in pattern.finditer(chunk)]
        return pattern.findall

    def _compiled(self, choice: str) -> "regex.Pattern[str]":
        ordered = sorted(self._rules.items(), key=lambda item: item[1]["order"])
        choices = [choice.format(group=group, pattern=rule["pattern"]) for group, rule in ordered]
        # A pattern must not match nothing, and whatever none matches is a token of its own.
        return regex.compile(rf"(?:{'|'.join(choices)}|(?s:.))(?!\G)")

    def _rule_of(self, form: str) -> tuple[str, dict[str, Any]] | None:
        match = self._named.fullmatch(form)
        group = match and match.lastgroup
        return (self._names[group], self._rules[group]) if group in self._rules else None

    def ends(self, form: str) -> str | None:
        """For an abbreviation: `never`, `maybe` or `word`. For an acronym with marks: `acronym`."""
        kept = self._kept
        if form in kept or len(form) <= 2:  # a capital and a dot is an initial unless listed
            return kept.get(form)
        found = kept.get(form.lower())
        return found or (kept.get(form.capitalize()) if form.isupper() else None)

    def split(self, chunk: str) -> list[str]:
        """The tokens of a stretch without blanks."""
        if (plain := _WORD_AMONG_MARKS.fullmatch(chunk)) and plain[2].isalpha():
            pieces = [*plain[1], plain[2], *plain[3]]
        else:
            pieces = self._pieces(chunk)
        if self.openings.isdisjoint(map(str.lower, pieces[:-1])):
            return pieces
        at = 0
        tokens = []
        while at < len(pieces):
            stop = at + 1
            if pieces[at].lower() in self.openings:
                for end in range(min(len(pieces), at + _MOST_PIECES), stop, -1):
                    if self.ends("".join(pieces[at:end])) not in (None, "word"):
                        stop = end
                        break
            tokens.append("".join(pieces[at:stop]))
            at = stop
        return tokens
