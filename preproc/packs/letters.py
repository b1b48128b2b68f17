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
