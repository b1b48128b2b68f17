"""A sentence a line, as `word/TAG word/TAG`."""

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.corpora.lines import numbered, spaced
from preproc.errors import PreprocError


def read(text: str, name: str) -> list[GoldSentence]:
    return [
        GoldSentence([_term(item, where) for item in line.split()], where=where)
        for number, line in numbered(text)
        if line and (where := f"{name}:{number}")
    ]


def _term(item: str, where: str) -> GoldTerm:
    form, _, tag = item.rpartition("/")
    if not form or not tag:
        raise PreprocError(f"{where}: expected word/TAG, found {item!r}")
    form = form.replace("\\/", "/")
    # An underscore in a mention, a hashtag or an address joins no words.
    return GoldTerm(spaced(form) if form.replace("_", "").isalnum() else form, tag, "")
