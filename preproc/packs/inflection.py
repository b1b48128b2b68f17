"""Paradigms × lemmas: the forms of a word."""

from collections.abc import Mapping
from typing import NamedTuple

import regex

from preproc.packs.schema import Paradigm
from preproc.packs.tagset import tag_pattern


class _Change(NamedTuple):
    slots: list[int]
    pattern: "regex.Pattern[str]"
    replace: str


class Inflector:
    """One paradigm, with all that it inherits."""

    def __init__(self, name: str, paradigms: Mapping[str, Paradigm]) -> None:
        lineage = _lineage(name, paradigms)
        self.ending = ""
        endings: dict[str, list[str]] = {}
        for paradigm in reversed(lineage):
            if paradigm.ending is not None:
                if paradigm.ending.endswith(self.ending):
                    extra = paradigm.ending.removesuffix(self.ending)
                    endings = {tag: [extra + e for e in found] for tag, found in endings.items()}
                self.ending = paradigm.ending
            for tags, written in paradigm.forms.items():
                own = ["+" if e == "0" else f"+{e}" for e in written.split() if e != "-"]
                endings.update(dict.fromkeys(tags.split(), own))
        self.tags = [tag for tag, found in endings.items() for _ in found]
        self._endings = [ending for found in endings.values() for ending in found]
        self._changes = [
            _Change(slots, regex.compile(change.pattern, regex.MULTILINE), change.replace)
            for paradigm in lineage
            for change in paradigm.changes
            if (slots := [i for i, tag in enumerate(self.tags) if tag_pattern(change.tags)(tag)])
        ]
        wanted = {tags: slot for p in reversed(lineage) for tags, slot in p.lemmas.items()}
        self._lemma_slots = {
            at: self.tags.index(slot)
            for tags, slot in wanted.items()
            for at, tag in enumerate(self.tags)
            if slot in self.tags and tag_pattern(tags)(tag)
        }

    def lemmas(self, lemma: str, forms: list[str]) -> list[str]:
        """The lemma of each of a lemma's forms: itself, unless the paradigm names another form."""
        slots = self._lemma_slots
        return [forms[slots[at]] if at in slots else lemma for at in range(len(forms))]

    def fits(self, lemma: str) -> bool:
        return lemma.endswith(self.ending)

    def forms(self, lemma: str) -> list[str]:
        """The forms of a lemma that fits, one for each of `tags`."""
        stem = lemma.removesuffix(self.ending)
        forms = [stem + ending for ending in self._endings]
        for slots, pattern, replace in self._changes:
            # Most changes touch few lemmas, and one search rules the others out.
            if pattern.search("\n".join(forms)):
                for slot in slots:
                    forms[slot] = pattern.sub(replace, forms[slot])
        return [form.replace("+", "") for form in forms]


def _lineage(name: str, paradigms: Mapping[str, Paradigm]) -> list[Paradigm]:
    names: list[str] = []
    while name:
        if name not in paradigms:
            raise ValueError(f"there is no paradigm {name!r}")
        if name in names:
            raise ValueError(f"paradigm {name!r} is like itself")
        names.append(name)
        name = paradigms[name].like
    return [paradigms[name] for name in names]
