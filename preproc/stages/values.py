"""The values of numbers, times and dates. Dates are ISO 8601, with X for each unknown digit."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from preproc.lattice import Value

_FIGURES = re.compile(r"([-−]?)\+?([0-9]+(?:[.,'’][0-9]+)*)")
_MARKS = re.compile(r"(\D)")
_MOST_DIGITS = 18
_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Values:
    def __init__(self, rules: Mapping[str, Any], words: Mapping[str, int]) -> None:
        numbers = rules["numbers"]
        self._decimal: str = numbers["decimal"]
        self._multipliers = frozenset(numbers["multipliers"])
        self._months: Mapping[str, int] = rules["classes"].get(numbers["months"], {})
        self._words = words

    def of(self, kind: str, tokens: Sequence[str]) -> Value:
        if kind == "number" and len(tokens) == 1:
            return self._figures(tokens[0])
        tokens = [token.lower() for token in tokens]
        if kind == "number":
            return self._number(tokens)
        if kind == "date":
            return self._spelled_date(tokens) if len(tokens) > 1 else _numeric_date(tokens[0])
        if kind == "time":
            return ":".join(
                part.zfill(2)
                for part in [*re.findall(r"\d+", tokens[0]), "0"][: 2 + (tokens[0].count(":") > 1)]
            )
        return None

    def _figures(self, token: str) -> int | float | None:
        match = _FIGURES.match(token)
        if not match or len(match[2]) > _MOST_DIGITS:
            return None
        sign = -1 if match[1] else 1
        *pieces, last = _MARKS.split(match[2])
        groups, marks = pieces[::2], pieces[1::2]
        if any(len(group) != 3 for group in groups[1:]):
            return None
        thousands = len(last) == 3 and len(set(marks)) == 1 and groups[0] != "0"
        if not marks or (thousands and (len(marks) > 1 or marks[0] != self._decimal)):
            return sign * int("".join(groups) + last)
        return sign * float(f"{''.join(groups)}.{last}")

    def _number(self, tokens: Sequence[str]) -> int | float | None:
        if len(tokens) > 1 and all(map(str.isdigit, tokens)):
            tokens = ["".join(tokens)]  # thousands set off by blanks
        parts: list[int | float] = []
        for token in tokens:
            value = self._words.get(token, self._figures(token))
            if value is None:
                continue
            if token in self._multipliers:
                factor: int | float = 0
                while parts and parts[-1] < value:
                    factor += parts.pop()
                value = round((factor or 1) * value, 6)
            parts.append(value)
        if not parts:
            return None
        total = sum(parts)
        return int(total) if len(tokens) > 1 and total == int(total) else total

    def _spelled_date(self, tokens: Sequence[str]) -> Value:
        day = month = year = None
        for is_month, group in groupby(tokens, key=self._months.__contains__):
            words = list(group)
            if is_month:
                month = self._months[words[0]]
            elif isinstance(number := self._number(words), int):
                if day is None and 0 < number <= 31 and (month is None or len(words[-1]) < 3):
                    day = number
                else:
                    year = number
        return _iso(None if year is None else str(year), month, day)


def _numeric_date(token: str) -> Value:
    parts = re.findall(r"\d{1,4}", token)
    if len(parts) != 3:
        return None
    day, month, year = reversed(parts) if len(parts[0]) == 4 else parts
    return _iso(year, int(month), int(day))


def _iso(year: str | None, month: int | None, day: int | None) -> Value:
    if year is None and month is None:
        return None
    if month is not None and not (0 < month <= 12 and (day or 1) <= _DAYS_IN_MONTH[month - 1]):
        return None
    written = (year or "").rjust(4, "0" if year and len(year) > 2 else "X")
    if month is None:
        return written
    return f"{written}-{month:02}" + (f"-{day:02}" if day else "")
