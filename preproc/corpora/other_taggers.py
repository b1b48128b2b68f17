"""The columns that TreeTagger, the IULA tagger and FreeLing write."""

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.corpora.lines import spaced
from preproc.corpora.vertical import read_columns, term_of


def read_treetagger(text: str, name: str) -> list[GoldSentence]:
    """Contractions and enclitics stay whole, with their own tags. Tildes join a lemma's words."""

    def terms(cells: list[str]) -> list[GoldTerm]:
        term = term_of(cells)
        return [term._replace(lemma=spaced(term.lemma, "~"))]

    return read_columns(text, name, terms, final_tags={"SENT", "FS"})


def read_iula(text: str, name: str) -> list[GoldSentence]:
    """Underscores join words, mark split enclitics, and pair a contraction's tags and lemmas."""

    def terms(cells: list[str]) -> list[GoldTerm]:
        form, tag, lemma = term_of(cells)
        tags, lemmas = tag.split("_"), lemma.split("_")
        if len(tags) == len(lemmas) > 1:
            return [GoldTerm(word, part, word) for part, word in zip(tags, lemmas, strict=True)]
        return [GoldTerm(spaced(form), tag, spaced(lemma))]

    return read_columns(text, name, terms, final_tags={"DELS"})


def read_freeling(text: str, name: str) -> list[GoldSentence]:
    """Contractions and enclitics come split. Underscores join words."""

    def terms(cells: list[str]) -> list[GoldTerm]:
        form, lemma, tag, *_ = cells
        return [GoldTerm(spaced(form), tag, spaced(lemma))]

    return read_columns(text, name, terms, columns=("form", "lemma", "tag"))
