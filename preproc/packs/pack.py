"""A compiled pack: one JSON file and a few memory-mapped tables."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from preproc.lattice import Reading
from preproc.packs.dictionary import Dictionary, Entry
from preproc.packs.table import Table
from preproc.packs.tagset import Tagset
from preproc.packs.tokens import TokenRules
from preproc.packs.variation import Variation


class Pack:
    def __init__(self, language: str, folder: Path, inflected: Path) -> None:
        self.language = language
        self.folder = folder
        self.compiled: dict[str, Any] = json.loads((folder / "pack.json").read_bytes())
        self.rules: dict[str, Any] = self.compiled["rules"]
        self.tagset = Tagset(self.rules["tagset"])
        self.dictionary = Dictionary(
            Table(folder / "listed"),
            Table(inflected / "inflected"),
            self.rules["letters"]["accents"],
            self.compiled["has_users"],
        )
        self.name_tag: str = self.rules["tags"]["name"]
        names = {self.name_tag, *self.rules["tags"]["refine"].get(self.name_tag, ())}
        self.is_name_tag: Callable[[str], bool] = names.__contains__
        self.function_words = frozenset(self.compiled["function_words"])

    @cached_property
    def tokens(self) -> TokenRules:
        return TokenRules(self.rules["tokens"], self.compiled["kept"])

    @cached_property
    def variation(self) -> Variation:
        return Variation(self.rules["variation"], self.dictionary, self.tagset)

    def explain(self, form: str) -> list[Entry]:
        """A whole word's entries: the dictionary's or, failing that, those that a rule gives."""
        return self.dictionary.matches(form) or self.unlisted(form)

    def unlisted(self, form: str) -> list[Entry]:
        # Most unlisted words with a capital are names, which two rules in a row would only garble.
        return self._guess(form) or self.variation.entries(form, 1 if form.istitle() else 2)

    def _guess(self, form: str) -> list[Entry]:
        if form.isalpha() and form.islower():
            return []
        name, rule = self.tokens.rule_of(form) or ("", {"guess": ()})
        return [Entry(form, tag, form, f"tokens.{name}") for tag in rule["guess"]]

    def contractions(self, spelling: str) -> list[list[tuple[str, str, tuple[Reading, ...]]]]:
        """Each way to split a lower-case spelling, as the form, piece and readings of its words."""
        return [
            [(form, piece, tuple(map(Reading._make, found))) for form, piece, found in words]
            for words in self.compiled["contractions"].get(spelling, ())
        ]
