"""A term as learners see it, and the attributes of its spelling that features can use."""

import re
from collections.abc import Callable
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from preproc.lattice import Reading


class Profile(NamedTuple):
    """What dictionary and training data say of a term. Many terms share one."""

    tags: tuple[str, ...]  # the candidates
    origins: tuple[int, ...]  # for each candidate, a code for how well it is attested
    ambiguity: str  # the tags that the term is known to have
    classes: str  # their word classes
    likeliest: str
    likeliest_class: str
    noun: str  # the fields of its likeliest tag, if that is a noun's
    verb: str  # or a verb's
    frequency: str


class Term(NamedTuple):
    form: str
    lower: str
    kind: str  # the stage that made it, and whether it is split off or joined
    lemma: str  # the likeliest one
    profile: Profile
    listed: tuple[Reading, ...]  # the readings that the pack or the lattice gave it
    is_fixed: bool  # whether no others are allowed


_REPEATS = re.compile(r"(.)\1+")
_SHAPES = "".join(
    "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c
    for c in map(chr, range(0x250))
)


def _shape(form: str) -> str:
    if form.isalpha():
        return "x" if form.islower() else "X" if form.isupper() else "Xx"
    return _REPEATS.sub(r"\1", form[:60].translate(_SHAPES))


def _links(form: str) -> str:
    """A joined term's lower-case words, with a mark for each other one."""
    return " ".join([w if w.islower() else "X" for w in form.split(" ")]) if " " in form else ""


ATTRIBUTES: dict[str, tuple[str, Callable[[Any], str]]] = {
    **{field: (field, str) for field in ("form", "lower", "kind", "lemma")},
    "shape": ("form", _shape),
    "links": ("form", _links),
    "first": ("lower", lambda lower: lower.partition(" ")[0] if " " in lower else ""),
    "last": ("lower", lambda lower: lower.rpartition(" ")[2] if " " in lower else ""),
    **{f"suffix{n}": ("lower", itemgetter(slice(-n, None))) for n in range(1, 6)},
    "prefix1": ("form", itemgetter(slice(1))),
    **{f"prefix{n}": ("lower", itemgetter(slice(n))) for n in range(2, 5)},
    **{name: ("profile", attrgetter(name)) for name in Profile._fields[2:]},
}
"""By name: a field of `Term`, and what to take of it."""
