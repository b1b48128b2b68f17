"""Module 5: split contractions into their words."""

from preproc.packs.pack import Pack
from preproc.stages.terms import Split, cased_like


def contraction_splits(form: str, pack: Pack) -> list[Split]:
    spelling = form.lower().replace("’", "'")
    if spelling not in pack.compiled["contractions"]:
        return []
    return [Split("contractions", cased_like(form, words)) for words in pack.contractions(spelling)]
