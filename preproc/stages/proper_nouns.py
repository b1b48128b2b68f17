"""Module 9: mark names, simple and compound. A doubtful extent is an alternative."""

import re
from array import array
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from preproc.catalog import Catalog
from preproc.lattice import Arc, Reading, Stretch
from preproc.memo import Memo
from preproc.packs.pack import Pack
from preproc.stages.name_training import Run, Scope
from preproc.stages.terms import Join, Match, Split, splits_of, whole, with_splits

_CAPITALS = re.compile("[UFKIE]+")
_SEAM = re.compile("(?<=K)(?=UU)|(?<=[UK]U)(?=UU)")  # where one name may end and another start
_TITLE = re.compile(r"\((?=[^)]{1,8}l)[UF][UFKlkjrn]{1,9}\)")
_MOST_PARTS = 4


class _Names(NamedTuple):
    """The tokens of a run that are names by themselves, and the joins over it."""

    simple: list[int]
    compound: list[Match]


class ProperNouns:
    def __init__(
        self, pack: Pack, catalog: Catalog, analyse_token: Callable[[str], Stretch]
    ) -> None:
        self._pack = pack
        self._analyse_token = analyse_token
        self._names = Memo(self._analyse)
        self._titles: Memo[str, Join] = Memo(
            lambda title: Join("proper_nouns", False, self.readings(title))
        )
        self._named: Memo[int, int] = catalog.memo(
            lambda number: catalog.add(self._as_name(catalog.stretches()[number]))
        )

    def mark(self, scope: Scope, forms: list[str], numbers: "array[int]") -> list[Match]:
        """Retag simple names among the `numbers` of the stretches, and give the compound ones."""
        learned, named = scope.learned, self._named
        if self._pack.dictionary.has_users:
            firsts = [*scope.opening, *[start for start, run in scope.runs if run.opens]]
            learned = learned | set(filter(self._is_users_name, map(forms.__getitem__, firsts)))
        for at in scope.inner + [at for at in scope.opening if forms[at] in learned]:
            numbers[at] = named[numbers[at]]
        matches = []
        for start, run in scope.runs:
            tokens, _, opens = run
            first_learned = opens and tokens[0] in learned
            all_learned = opens and " ".join(tokens) in learned
            simple, compound = self._names[run, first_learned, all_learned]
            for at in simple:
                numbers[start + at] = named[numbers[start + at]]
            for first, stop, join in compound:
                matches.append((start + first, start + stop, join))
        return matches

    def titles(self, forms: list[str], shapes: str) -> list[Match]:
        """A few quoted words, the first with a capital, may be a title."""
        quoted = [match.span() for match in _TITLE.finditer(shapes)]
        return [
            (start + 1, end - 1, self._titles[" ".join(forms[start + 1 : end - 1])])
            for start, end in quoted
            if forms[start] not in "([{"
        ]

    def readings(self, name: str) -> tuple[Reading, ...]:
        """The dictionary's readings of this very spelling (it may be an acronym), or a name's."""
        own = self._pack.dictionary.readings(name, exact=True)
        return own or (tuple.__new__(Reading, (self._pack.name_tag, name)),)

    def _listed(self, name: str) -> tuple[Reading, ...]:
        readings = self._pack.dictionary.readings(name)
        return readings and tuple([r for r in readings if self._pack.is_name_tag(r.tag)])

    def _is_users_name(self, token: str) -> bool:
        """Such as the saved names of a past run, which count as learned."""
        return self._pack.dictionary.is_users(token) and bool(self._listed(token))

    def _is_common(self, token: str) -> bool:
        lower = token.lower()
        return self._analyse_token(token).size > 1 or bool(self._pack.dictionary.readings(lower))

    def _analyse(self, key: tuple[Run, bool, bool]) -> _Names:
        (tokens, shapes, opens), first_learned, all_learned = key
        simple = [at for at, shape in enumerate(shapes) if shape == "U"]
        length = len(shapes.rstrip("n"))
        text = " ".join(tokens[:length])
        listed = length > 1 and self._listed(text)
        if not simple and not listed and any(map(self._is_common, tokens[:length])):
            return _Names([], [])  # text in capitals
        doubtful = opens and not all_learned and not listed and self._is_common(tokens[0])
        if opens and simple[:1] == [0] and not first_learned:
            simple = simple[1:]

        may_skip_first = doubtful or shapes[0] == "F"
        compound = []
        for (start, stop), is_part in _extents(shapes, may_skip_first).items():
            name = " ".join(tokens[start:stop])
            # A function word that opens the sentence is part of a name only if that is known.
            if start == 0 and doubtful and shapes[0] == "F" and not self._listed(name):
                continue
            is_plain = is_part and not shapes[start:stop].strip("UI")
            certain = is_plain and not (doubtful and start <= (shapes[0] != "F"))
            certain |= bool(listed) and (start, stop) == (0, length) and "j" not in shapes
            compound.append((start, stop, Join("proper_nouns", certain, self.readings(name))))
        return _Names(simple, compound)

    def _as_name(self, token: Stretch) -> Stretch:
        form = token.tokens[0]
        if token.arcs[0].stage == "pretagger":
            return token
        if token.size == 1:
            return whole(form, "proper_nouns", self.readings(form))
        splits = [
            Split(
                chain[0].stage, [(a.form, a.words[0].piece.lstrip("+"), a.readings) for a in chain]
            )
            for chain in splits_of(token)
        ]
        return with_splits(form, Arc(0, 1, form, 0, 0, "proper_nouns", self.readings(form)), splits)


@lru_cache(maxsize=4096)
def _extents(shapes: str, may_skip_first: bool) -> dict[tuple[int, int], bool]:
    """The ranges of a run that may be one name, and whether each is all that lies between links."""
    parts = [match.span() for match in _CAPITALS.finditer(shapes)]
    seams = [match.start() for match in _SEAM.finditer(shapes)]
    spans = {
        (parts[a][0], parts[b][1]): a == b
        and not any(parts[a][0] < at < parts[a][1] for at in seams)
        for a, b in combinations_with_replacement(range(len(parts)), 2)
        if b - a < _MOST_PARTS or (a, b) == (0, len(parts) - 1)
    }
    for seam in seams[:_MOST_PARTS]:
        stop = next(stop for _, stop in parts if stop > seam)
        spans |= {(start, seam): False for start, end in spans if end == stop and start < seam}
        spans[seam, stop] = False
    if may_skip_first and parts[0][1] > 1:
        spans |= {(1, stop): is_part for (start, stop), is_part in spans.items() if start == 0}
    if shapes[-1] == "n" and shapes[-2] != "F":
        spans |= {(start, stop + 1): False for start, stop in spans if stop == len(shapes) - 1}
    return {span: is_part for span, is_part in spans.items() if span[1] - span[0] > 1}
