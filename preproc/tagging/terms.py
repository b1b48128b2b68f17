"""A term as learners see it, and the attributes of its spelling that features can use."""

import re
from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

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


def _shape(term: Term) -> str:
    form = term.form
    if form.isalpha():
        return "x" if form.islower() else "X" if form.isupper() else "Xx"
    return _REPEATS.sub(r"\1", form[:60].translate(_SHAPES))


def _links(term: Term) -> str:
    """A joined term's lower-case words, with a mark for each other one."""
    if " " not in term.form:
        return ""
    return " ".join([word if word.islower() else "X" for word in term.form.split(" ")])


ATTRIBUTES: dict[str, Callable[[Term], str]] = {
    "form": attrgetter("form"),
    "lower": attrgetter("lower"),
    "kind": attrgetter("kind"),
    "lemma": attrgetter("lemma"),
    "shape": _shape,
    "links": _links,
    "first": lambda term: term.lower.partition(" ")[0] if " " in term.lower else "",
    "last": lambda term: term.lower.rpartition(" ")[2] if " " in term.lower else "",
    "suffix1": lambda term: term.lower[-1:],
    "suffix2": lambda term: term.lower[-2:],
    "suffix3": lambda term: term.lower[-3:],
    "suffix4": lambda term: term.lower[-4:],
    "suffix5": lambda term: term.lower[-5:],
    "prefix1": lambda term: term.form[:1],
    "prefix2": lambda term: term.lower[:2],
    "prefix3": lambda term: term.lower[:3],
    "prefix4": lambda term: term.lower[:4],
    **{name: attrgetter(f"profile.{name}") for name in Profile._fields[2:]},
}
