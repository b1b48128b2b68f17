"""Compiling a pack's patterns on letters."""

import re
from functools import cache
from typing import cast

import regex


@cache
def letter_pattern(pattern: str) -> re.Pattern[str]:
    """`re` matches short words in a third of the time, so it takes the patterns that it knows."""
    if "[[" not in pattern:
        try:
            return re.compile(pattern)
        except re.error:
            pass
    return cast(re.Pattern[str], regex.compile(pattern))


def in_each_case(symbols: dict[str, str]) -> dict[str, str]:
    """A table by lower-case word, with the same values under its capitalised spellings."""
    return {
        spelling: symbol
        for word, symbol in symbols.items()
        for spelling in (word.upper(), word.capitalize(), word)
    }
