"""Module 8: find expressions, and the dictionary's names that are more than a run of capitals."""

import ahocorasick

from preproc.lattice import Reading
from preproc.packs.pack import Pack
from preproc.stages.symbols import UNNAMED
from preproc.stages.terms import Join, Match


class Expressions:
    def __init__(self, pack: Pack) -> None:
        phrases = pack.compiled["phrases"]
        self._kinds = [_kind(*kind) for kind in phrases["kinds"]]
        self._automaton = ahocorasick.Automaton()
        # A node's children are searched in order, so this lets most tokens pass at the first try.
        self._automaton.add_word(f"{UNNAMED}\0", ())
        for string, kinds in phrases["strings"].items():
            self._automaton.add_word(string, kinds)
        self._automaton.make_automaton()

    def matches(self, symbols: str, forms: list[str]) -> dict[str, list[Match]]:
        """The matches of each stage's phrases."""
        found: dict[str, list[Match]] = {"expressions": [], "proper_nouns": []}
        for last, kinds in self._automaton.iter(symbols):
            end = last // 2 + 1
            for kind in kinds:
                length, join, name = self._kinds[kind]
                if not name or _spells(name, forms[end - length + bool(join.head) : end]):
                    found[join.stage].append((end - length, end, join))
        return found


def _kind(
    length: int, certain: bool, head: str, tail: str, name: str, tag: str
) -> tuple[int, Join, str]:
    stage, readings = ("proper_nouns", (Reading(tag, name),)) if name else ("expressions", ())
    return length, Join(stage, certain, readings, None, head, tail), name.replace(" ", "")


def _spells(name: str, tokens: list[str]) -> bool:
    return name.endswith("".join(tokens))
