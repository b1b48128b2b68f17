"""A token as a record of 12 bytes, so that a window's records cut into strings for rules to scan.

A record holds the token's number in the catalog, its shape, its symbol in the rules for dates and
numerals, and its two symbols in the expressions.
"""

import sys
from array import array
from struct import Struct

from preproc.packs.letters import in_each_case, letter_pattern
from preproc.packs.pack import Pack

SIZE = 12
UNNAMED = "  "
"""The symbols of a token that is in no expression."""

_ENCODING = f"utf-16-{sys.byteorder[0]}e"
_pack = Struct("=IH6s").pack


class Symbols:
    def __init__(self, pack: Pack) -> None:
        grammar = pack.compiled["grammar"]
        self._in_rules: dict[str, str] = in_each_case(grammar["symbols"])
        self._in_phrases: dict[str, str] = in_each_case(pack.compiled["phrases"]["symbols"])
        self._named = self._in_rules.keys() | self._in_phrases.keys()
        self._classes = [letter_pattern(pattern).fullmatch for pattern in grammar["patterns"]]
        self._plain = f"\0{UNNAMED}".encode(_ENCODING)

    def record(self, number: int, form: str, shape: str) -> bytes:
        if shape != "n" and form not in self._named:
            return _pack(number, ord(shape), self._plain)
        mask = 0
        for bit, is_member in enumerate(self._classes if shape == "n" else ()):
            mask |= bool(is_member(form)) << bit
        symbols = self._in_rules.get(form, chr(mask)) + self._in_phrases.get(form, UNNAMED)
        return _pack(number, ord(shape), symbols.encode(_ENCODING))


def numbers_of(records: bytes) -> "array[int]":
    return array("I", records)[::3]


def shapes_of(records: bytes) -> str:
    return _text(array("H", records)[2::6])


def rule_symbols_of(records: bytes) -> str:
    return _text(array("H", records)[3::6])


def phrase_symbols_of(records: bytes) -> str:
    return _text(array("I", records)[2::3])


def _text(column: "array[int]") -> str:
    return str(column, _ENCODING)


def reshaped(record: bytes, shape: str) -> bytes:
    return record[:4] + shape.encode(_ENCODING) + record[6:]
