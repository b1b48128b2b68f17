"""The full-form dictionary.

It is keyed by the lower-case spelling without accents, so one look-up serves capitals, missing
accents, and verbs whose accent moved under a pronoun. Forms and lemmas are stored as edits of the
key, which lets all the words of a paradigm share their values.
"""

from collections.abc import Callable, Iterable, Mapping
from os.path import commonprefix
from typing import NamedTuple

from preproc.lattice import Reading
from preproc.memo import Memo
from preproc.packs.table import Table

USER_MARK = "*"
"""Opens the value of a key that a user's data added to, overrode or removed."""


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
    shared = len(commonprefix((key, target)))
    return f"{len(key) - shared}\t{target[shared:]}"


class _Edits(NamedTuple):
    form_end: int | None
    form_tail: str
    tag: str
    lemma_end: int | None
    lemma_tail: str
    source: str


def _decode(value: str) -> list[_Edits]:
    rows = (line.split("\t") for line in value.removeprefix(USER_MARK).split("\n") if line)
    return [_Edits(-int(a) or None, b, c, -int(d) or None, e, f) for a, b, c, d, e, f in rows]


class Dictionary:
    """`listed` has the whole value of each key it holds, so it hides that key of `inflected`."""

    def __init__(
        self,
        listed: Table | None,
        inflected: Table,
        accents: Mapping[str, str],
        has_users: bool = False,
    ) -> None:
        self._has_users = has_users
        self._listed = listed or inflected
        self._inflected = inflected
        self._decoded = Memo(_decode)
        self.key_of = key_maker(accents)

    def entries(self, key: str) -> list[Entry]:
        """All entries spelled like the key, but for case and accents."""
        if (number := self._listed.number(key)) is not None:
            value = self._listed.value(number)
        elif (number := self._inflected.number(key)) is not None:
            value = self._inflected.value(number)
        else:
            return []
        return [
            tuple.__new__(Entry, (key[:end] + tail, tag, key[:lemma_end] + lemma_tail, source))
            for end, tail, tag, lemma_end, lemma_tail, source in self._decoded[value]
        ]

    def matches(self, form: str) -> list[Entry]:
        """The entries that this spelling can stand for."""
        entries = self.entries(self.key_of(form))
        if not entries:
            return entries
        lower = form.lower()
        if form == lower:
            return [entry for entry in entries if entry.form == form]
        if form.isupper():
            return [entry for entry in entries if entry.form.lower() == lower]
        return [entry for entry in entries if entry.form in (form, lower)]

    def readings(self, form: str) -> tuple[Reading, ...]:
        return readings_of(self.matches(form))

    def is_users(self, form: str) -> bool:
        return self._has_users and (self._listed.get(self.key_of(form)) or "").startswith(USER_MARK)


def readings_of(entries: Iterable[Entry]) -> tuple[Reading, ...]:
    return tuple({tuple.__new__(Reading, (e.tag, e.lemma)): None for e in entries})
