"""Turning a pack's rows into dictionary entries, with users' rows laid over them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from preproc.packs.dictionary import USER_MARK, Dictionary, Entry, encode_entries, key_maker
from preproc.packs.inflection import Inflector
from preproc.packs.kinds import EXPRESSION_KINDS, LEMMA_KINDS
from preproc.packs.sources import Row, RuleFiles
from preproc.packs.tagset import Tagset


class Lexicon:
    """Dictionary entries by key, over those of an inflected table if there is one."""

    def __init__(self, files: RuleFiles, under: Dictionary | None = None) -> None:
        self._files = files
        self._under = under
        self._inflectors: dict[str, Inflector] = {}
        self._entries: dict[str, list[Entry]] = {}
        self._users: set[str] = set()
        self.by_user = False  # whether the changes being made are a user's
        self.tagset = Tagset(files.rules.tagset.model_dump())
        self.key_of = key_maker(files.rules.letters.accents)

    def entries(self, key: str) -> list[Entry]:
        if key in self._entries:
            return self._entries[key]
        return self._under.entries(key) if self._under else []

    def listed(self) -> Iterator[Entry]:
        return chain.from_iterable(self._entries.values())

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            key = self.key_of(entry.form)
            known = self._entries[key] = self.entries(key)
            if not any(other[:3] == entry[:3] for other in known):
                known.append(entry)
            if self.by_user:
                self._users.add(key)

    def remove(self, form: str, tag: str = "", lemma: str = "") -> None:
        key = self.key_of(form)
        if self.by_user:
            self._users.add(key)
        self._entries[key] = [
            entry
            for entry in self.entries(key)
            if entry.form != form or tag not in ("", entry.tag) or lemma not in ("", entry.lemma)
        ]

    def encoded(self) -> dict[str, str]:
        return {
            key: USER_MARK * (key in self._users) + encode_entries(key, entries)
            for key, entries in self._entries.items()
        }

    def entries_of(self, row: Row) -> list[Entry]:
        """What a row that is not a contraction or an expression says."""
        if row.kind in LEMMA_KINDS:
            lemma, name = row.cells
            inflector = self._inflector(row)
            if not inflector.fits(lemma):
                row.fail(
                    f"{lemma!r} does not end in {inflector.ending!r}, as paradigm {name} needs"
                )
            source = f"{row.path.name}, paradigm {name}"
            forms = inflector.forms(lemma)
            rows = zip(forms, inflector.tags, inflector.lemmas(lemma, forms), strict=True)
            return [Entry(*entry, source) for entry in rows if entry[0]]
        form, _, lemma, *_ = [*row.cells, ""]
        return [Entry(form, self.tag_of(row), lemma or form, row.path.name)]

    def tag_of(self, row: Row) -> str:
        tag = row.cells[1] or self._files.rules.tags.name
        if tag not in self.tagset:
            row.fail(f"the tag {tag!r} is not in the tagset")
        return tag

    def _inflector(self, row: Row) -> Inflector:
        name = row.cells[1]
        if name not in self._inflectors:
            paradigms = self._files.rules.paradigms
            if name not in paradigms:
                row.fail(f"there is no paradigm {name!r}")
            try:
                inflector = self._inflectors[name] = Inflector(name, paradigms)
            except ValueError as error:
                self._files.fail(["paradigms", name, "like"], str(error))
            for tag in inflector.tags:
                if tag not in self.tagset:
                    self._files.fail(["paradigms", name, "forms", tag], "not in the tagset")
        return self._inflectors[name]


def overlay(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows that stand once overrides and removals apply, and the rows that go."""
    doomed: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        if row.effect != "add":
            doomed[_subject(row)].append(row)
    standing: list[Row] = []
    gone: list[Row] = []
    for row in rows:
        hit = any(
            (
                row.effect == "add"
                if rule.effect == "override"
                else rule.cells[1] in ("", row.cells[1])
            )
            for rule in doomed.get(_subject(row), ())
        )
        if row.effect != "remove":
            (gone if hit else standing).append(
                row._replace(effect="add") if row.effect != "add" else row
            )
    return standing, gone


def _subject(row: Row) -> tuple[str, str]:
    return "expressions" if row.kind in EXPRESSION_KINDS else row.kind, row.cells[0]
