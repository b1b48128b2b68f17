"""The full-form dictionary.

It is keyed by the lower-case spelling without accents, so one look-up serves capitals, missing
accents, and verbs whose accent moved under a pronoun. Forms and lemmas are stored as edits of the
key, which lets all the words of a paradigm share their values.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from os.path import commonprefix
from sys import intern
from typing import NamedTuple

from preproc.lattice import Reading
from preproc.memo import Memo
from preproc.packs.table import Table

USER_MARK = "*"
"""Opens the value of a key that a user's data added to, overrode or removed."""

_new = tuple.__new__


class Entry(NamedTuple):
    form: str
    tag: str
    lemma: str
    source: str


def key_maker(accents: Mapping[str, str]) -> Callable[[str], str]:
    # A list is the quickest table that str.translate takes.
    plain = [
        accents.get(chr(code), chr(code)) for code in range(max(map(ord, [*accents, "ÿ"])) + 1)
    ]

    def key_of(form: str) -> str:
        lower = form.lower()
        return lower if lower.isascii() else lower.translate(plain)

    return key_of


def encode_entries(key: str, entries: Iterable[Entry]) -> str:
    return "\n".join(
        [f"{_edit(key, e.form)}\t{e.tag}\t{_edit(key, e.lemma)}\t{e.source}" for e in entries]
    )


def _edit(key: str, target: str) -> str:
    if key == target:
        return "0\t"
    shared = len(commonprefix((key, target)))  # noqa: RUF071
    return f"{len(key) - shared}\t{target[shared:]}"


Edits = tuple[int | None, str, str, int | None, str, str]
"""An entry with its form, and its lemma, as where to cut the key and what to add."""


def _decode(table: Table, is_wanted: Callable[[str], bool], place: int) -> list[Edits]:
    lines = table.value_at(place).removeprefix(USER_MARK).split("\n")
    return [
        (-int(form_cut) or None, form_tail, tag, -int(lemma_cut) or None, lemma_tail, source)
        for form_cut, form_tail, tag, lemma_cut, lemma_tail, source in (
            map(intern, line.split("\t")) for line in lines if line
        )
        if is_wanted(tag)
    ]


def expanded(key: str, edits: Sequence[Edits]) -> list[Entry]:
    return [
        _new(Entry, (key[:end] + tail, tag, key[:lemma_end] + lemma_tail, source))
        for end, tail, tag, lemma_end, lemma_tail, source in edits
    ]


class Dictionary:
    """`listed` has the whole value of each key it holds, so it hides that key of `inflected`."""

    def __init__(
        self,
        listed: Table | None,
        inflected: Table,
        accents: Mapping[str, str],
        has_users: bool = False,
    ) -> None:
        self.has_users = has_users
        self._listed = listed or inflected
        self._inflected = inflected
        self.key_of = key_maker(accents)
        self.edits = self.finder(bool)

    def finder(self, is_wanted: Callable[[str], bool]) -> Callable[[str], Sequence[Edits]]:
        """A look-up for what a key stands for, in any case and accents, with a wanted tag."""
        listed, inflected = self._listed, self._inflected
        in_listed, listed_places = listed.number, listed.places
        in_inflected, inflected_places = inflected.number, inflected.places
        listed_edits = Memo(partial(_decode, listed, is_wanted))
        inflected_edits = Memo(partial(_decode, inflected, is_wanted))

        def edits(key: str) -> Sequence[Edits]:
            if (number := in_listed(key)) is not None:
                return listed_edits[listed_places[number]]
            if (number := in_inflected(key)) is not None:
                return inflected_edits[inflected_places[number]]
            return ()

        return edits

    def entries(self, key: str) -> list[Entry]:
        return expanded(key, self.edits(key))

    def matches(self, form: str) -> list[Entry]:
        """The entries that this spelling can stand for."""
        key = self.key_of(form)
        return expanded(key, _fitting(self.edits(key), key, form, False))

    def readings(self, form: str, exact: bool = False) -> tuple[Reading, ...]:
        """Those of `matches` or, if `exact`, of the entries with these very capitals."""
        key = self.key_of(form)
        if not (edits := self.edits(key)):
            return ()
        readings: dict[Reading, None] = {}
        for _, _, tag, end, tail, _ in _fitting(edits, key, form, exact):
            readings[_new(Reading, (tag, key[:end] + tail))] = None
        return tuple(readings)

    def sample(self, inflected: int) -> list[Entry]:
        """The entries of every listed key, and of about this many of the inflected ones."""
        keys = self._inflected.keys
        numbers = range(0, len(keys), 1 + len(keys) // inflected)
        chosen = {*self._listed.keys, *map(keys.restore_key, numbers)}
        return [entry for key in sorted(chosen) for entry in self.entries(key)]

    def is_users(self, form: str) -> bool:
        return self.has_users and (self._listed.get(self.key_of(form)) or "").startswith(USER_MARK)


def _fitting(edits: Sequence[Edits], key: str, form: str, exact: bool) -> list[Edits]:
    lower = form if exact else form.lower()
    any_case = not exact and form.isupper()
    fitting = []
    for edit in edits:
        own = key[: edit[0]] + edit[1]
        if own in (form, lower) or (any_case and own.lower() == lower):
            fitting.append(edit)
    return fitting


def readings_of(entries: Iterable[Entry]) -> tuple[Reading, ...]:
    return tuple({_new(Reading, (e.tag, e.lemma)): None for e in entries})
