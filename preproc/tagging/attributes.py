"""The attributes of a term that features can use, and their hashes."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from preproc.tagging.hashing import Hashes, hashed, hashed_affixes
from preproc.tagging.terms import Profile

_REPEATS = re.compile(r"(.)\1+")
_SHAPES = "".join(
    "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c
    for c in map(chr, range(0x250))
)


def _shapes(forms: Sequence[str]) -> list[str]:
    return [
        ("x" if form.islower() else "X" if form.isupper() else "Xx")
        if form.isalpha()
        else _REPEATS.sub(_first, form[:60].translate(_SHAPES))
        for form in forms
    ]


def _first(repeat: re.Match[str]) -> str:
    return repeat[1]


def _links(forms: Sequence[str]) -> list[str]:
    """A joined term's lower-case words, with a mark for each other one."""
    return [
        " ".join([w if w.islower() else "X" for w in form.split(" ")]) if " " in form else ""
        for form in forms
    ]


_AFFIXES: dict[str, tuple[str, int]] = {
    **{field: (field, 0) for field in ("form", "lower", "kind", "lemma")},
    **{f"suffix{n}": ("lower", -n) for n in range(1, 6)},
    "prefix1": ("form", 1),
    **{f"prefix{n}": ("lower", n) for n in range(2, 5)},
}
_COMPUTED: dict[str, tuple[str, Callable[[Sequence[str]], list[str]]]] = {
    "shape": ("form", _shapes),
    "links": ("form", _links),
    "first": ("lower", lambda terms: [t.partition(" ")[0] if " " in t else "" for t in terms]),
    "last": ("lower", lambda terms: [t.rpartition(" ")[2] if " " in t else "" for t in terms]),
}
OF_PROFILE = Profile._fields[2:]
ATTRIBUTES = (*_AFFIXES, *_COMPUTED, *OF_PROFILE)


class Attributes:
    """Hashes some attributes, as the columns of a table."""

    def __init__(self, names: Sequence[str]) -> None:
        self.count = len(names)
        places = list(enumerate(names))
        self._affixes = []
        for field in dict.fromkeys(_AFFIXES[name][0] for name in names if name in _AFFIXES):
            own = {at: _AFFIXES[n][1] for at, n in places if _AFFIXES.get(n, " ")[0] == field}
            self._affixes.append((field, list(own), np.array(list(own.values()), np.int32)))
        self._computed = [(at, *_COMPUTED[name]) for at, name in places if name in _COMPUTED]
        self._of_profile = [(at, name) for at, name in places if name in OF_PROFILE]

    def of_profiles(self, profiles: list[Profile]) -> Hashes:
        """Rows whose other columns are yet to be filled."""
        rows = np.zeros((len(profiles), self.count), np.uint32)
        values = [getattr(own, name) for _, name in self._of_profile for own in profiles]
        columns = [at for at, _ in self._of_profile]
        rows[:, columns] = hashed(values).reshape(len(columns), len(profiles)).T
        return rows

    def fill(self, rows: Hashes, fields: Mapping[str, Sequence[Any]]) -> None:
        """Add the columns that come from the terms' own `fields`."""
        for field, columns, lengths in self._affixes:
            rows[:, columns] = hashed_affixes(fields[field], len(rows), lengths)
        values = [value for _, field, compute in self._computed for value in compute(fields[field])]
        rows[:, [at for at, _, _ in self._computed]] = hashed(values).reshape(-1, len(rows)).T
