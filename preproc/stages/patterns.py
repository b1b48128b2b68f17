"""Finding a pack's date and numeral rules among the tokens."""

import re
from functools import cached_property
from typing import Any

from preproc.lattice import Reading
from preproc.memo import Memo
from preproc.packs.pack import Pack
from preproc.stages.terms import Join, Match
from preproc.stages.values import Values

# Rules only name a few words, so only runs of two such tokens can hold a match.
_NAMED_RUN = re.compile("[^\0][^\0]{1,63}")


class Patterns:
    def __init__(self, pack: Pack) -> None:
        self._grammar = pack.compiled["grammar"]
        self._runs = Memo(self._match_run)
        self._joins = Memo(self._join)
        self.values = Values(pack.rules, self._grammar["values"])

    def matches(self, symbols: str, forms: list[str]) -> dict[str, list[Match]]:
        """The matches of each stage's rules."""
        found: dict[str, list[Match]] = {"pretagger": [], "numerals": []}
        for run in _NAMED_RUN.finditer(symbols):
            for first, stop, rule in self._runs[run[0]]:
                start, end = run.start() + first, run.start() + stop
                join = self._joins[rule, tuple(forms[start:end])]
                found[join.stage].append((start, end, join))
        return found

    @cached_property
    def _rules(self) -> list[re.Pattern[str]]:
        return [re.compile(rule["pattern"]) for rule in self._grammar["joins"]]

    def _match_run(self, symbols: str) -> list[tuple[int, int, int]]:
        spans = [
            (*match.span(), number)
            for number, rule in enumerate(self._rules)
            for match in rule.finditer(symbols)
        ]
        return [(start, end, number) for start, end, number in spans if end - start > 1]

    def _join(self, key: tuple[int, tuple[str, ...]]) -> Join:
        number, tokens = key
        rule: dict[str, Any] = self._grammar["joins"][number]
        readings = tuple(Reading(tag, " ".join(tokens).lower()) for tag in rule["tags"])
        return Join(rule["stage"], rule["certain"], readings, self.values.of(rule["value"], tokens))
