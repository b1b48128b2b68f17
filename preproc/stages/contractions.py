"""Module 5: split contractions into their words."""

from preproc.packs.pack import Pack
from preproc.stages.terms import Split, cased_like


class Contractions:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.spellings = {
            s.replace("'", mark): s for s in pack.compiled["contractions"] for mark in "'’"
        }

    def splits(self, form: str, lower: str) -> list[Split]:
        """`lower` is one of `spellings`."""
        splits = self._pack.contractions(self.spellings[lower])
        return [Split("contractions", cased_like(form, words)) for words in splits]
