"""A term as learners see it."""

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
