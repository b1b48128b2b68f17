"""Compiling the rules for dates and numerals into regular expressions over one symbol a token.

A word that the rules name has the symbol of its set of classes. Any other token has as its symbol
the bit mask of the pattern classes that match it, which for most is 0.
"""

import re
from collections import defaultdict
from typing import Any

from preproc.packs.sources import RuleFiles

_MOST_PATTERN_CLASSES = 13
_ELEMENT = re.compile(
    r"<(?P<name>[\w-]+)>|(?P<operator>\{[\d,]+\}|\(\?!|[()|?*+])|(?P<word>[^\s()|?*+{]+)"
)


def compile_grammar(files: RuleFiles) -> dict[str, Any]:
    rules = files.rules
    patterns = {name: rule for name, rule in rules.classes.items() if isinstance(rule, str)}
    if len(patterns) > _MOST_PATTERN_CLASSES:
        files.fail(["classes"], f"at most {_MOST_PATTERN_CLASSES} classes can be patterns")
    masks = range(1 << len(patterns))

    classes_of = defaultdict(set)
    values: dict[str, int] = {}
    for name, members in rules.classes.items():
        if not isinstance(members, str):
            for word in members:
                classes_of[word.lower()].add(f"<{name}>")
        if isinstance(members, dict) and name != rules.numbers.months:
            values |= members
    for rule in [*rules.grammar.values(), *(join.pattern for join in rules.joins.values())]:
        for element in _ELEMENT.finditer(rule):
            if element["word"]:
                classes_of[element["word"].lower()].add(element["word"].lower())

    members_of = defaultdict(set)
    for bit, name in enumerate(patterns):
        members_of[f"<{name}>"] = {chr(mask) for mask in masks if mask >> bit & 1}
    numbers: dict[frozenset[str], int] = {}
    symbols = {}
    for word, names in classes_of.items():
        symbols[word] = chr(len(masks) + numbers.setdefault(frozenset(names), len(numbers)))
        for name in names:
            members_of[name].add(symbols[word])

    def expand(keys: list[str], rule: str, within: tuple[str, ...] = ()) -> str:
        parts = []
        for element in _ELEMENT.finditer(rule):
            name = element["name"]
            if element["operator"]:
                parts.append("(?:" if element[0] == "(" else element[0])
            elif name in within:
                files.fail(keys, f"<{name}> contains itself")
            elif name in rules.grammar:
                parts.append(
                    f"(?:{expand(['grammar', name], rules.grammar[name], (*within, name))})"
                )
            elif members := members_of.get(element[0] if name else element[0].lower()):
                parts.append(f"[{re.escape(''.join(sorted(members)))}]")
            else:
                files.fail(keys, f"there is no class or rule {element[0]}")
        try:
            return re.compile("".join(parts)).pattern
        except re.error as error:
            files.fail(keys, f"bad pattern: {error.msg}")

    joins = [
        join.model_dump() | {"pattern": expand(["joins", name, "pattern"], join.pattern)}
        for name, join in rules.joins.items()
    ]
    return {
        "symbols": symbols,
        "patterns": list(patterns.values()),
        "values": values,
        "joins": joins,
    }
