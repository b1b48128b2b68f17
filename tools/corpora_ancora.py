"""AnCora's XML, with tags as FreeLing writes them, contractions split and a natural text."""

import tarfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from preproc.corpora import GoldSentence, GoldTerm, ancora

_TAG_LENGTHS = {"A": 6, "D": 6, "N": 7, "P": 8, "S": 5, "V": 7}
_WHOLE_TAGS = frozenset("izw")  # other one-letter tags are only a class
_OPENING = frozenset("([¿¡")
_CLOSING = frozenset([*",.;:)]?!", "..."])
_QUOTES = frozenset("\"'")


def read(folder: Path, split: str, facts: dict[str, Any]) -> list[GoldSentence]:
    splits = {
        name: held_out
        for held_out in ("dev", "test")
        for name in (folder / f"{held_out}-files.txt").read_text(encoding="utf-8").split()
    }
    documents = {}
    with tarfile.open(folder / facts["archive"], "r|xz") as archive:
        for member in archive:
            name = member.name.partition("/")[2]
            wanted = name.endswith(".xml") and splits.get(name, "train") == split
            if wanted and (file := archive.extractfile(member)):
                documents[name] = ancora.read(file.read().decode(), name)
    sentences = [sentence for name in sorted(documents) for sentence in documents[name]]
    _complete_tags(sentences)
    for sentence in sentences:
        sentence.text = detokenize([term.form for term in sentence.terms])
        sentence.terms = [part for term in sentence.terms for part in _split(term, facts)]
    return sentences


def detokenize(forms: list[str]) -> str:
    parts: list[str] = []
    open_quotes: set[str] = set()
    glued = True
    for place, form in enumerate(forms, 1):
        # A quotation may have opened in an earlier sentence.
        at_end = place > 1 and _CLOSING.issuperset(forms[place : place + 1])
        closes = form in _CLOSING or (form in _QUOTES and (form in open_quotes or at_end))
        parts.append(form if glued or closes else f" {form}")
        glued = form in _OPENING or (form in _QUOTES and not closes)
        if form in _QUOTES:
            open_quotes = open_quotes - {form} if closes else open_quotes | {form}
    return "".join(parts)


def _complete_tags(sentences: list[GoldSentence]) -> None:
    """A term with only a class gets that class's commonest tag: for its form, if possible."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for (form, tag, _), count in Counter(t for s in sentences for t in s.terms).items():
        if len(tag) > 1:
            counts[tag[0]][tag] += count
            counts[f"{tag[0]} {form.lower()}"][tag] += count
    for sentence in sentences:
        for place, (form, tag, lemma) in enumerate(sentence.terms):
            if len(tag) == 1 and tag not in _WHOLE_TAGS:
                seen = counts[f"{tag} {form.lower()}"] or counts[tag] or Counter([tag])
                sentence.terms[place] = GoldTerm(form, seen.most_common(1)[0][0], lemma)


@cache
def _freeling_tag(tag: str) -> str:
    if tag[0] in "fz":
        return tag.capitalize()
    if tag.startswith("np"):
        return "NP00000"
    if tag.startswith("sp"):
        return "SPS00"
    tag = tag.upper()
    length = _TAG_LENGTHS.get(tag[0], len(tag))  # a few tags have a place too many or too few
    return tag.ljust(length, "0")[:length]


def _split(term: GoldTerm, facts: dict[str, Any]) -> Iterator[GoldTerm]:
    form, tag, lemma = term.form, _freeling_tag(term.tag), term.lemma
    if tag[0] in "WZ" and not (tag == "Zm" and lemma.isalpha()):
        lemma = form.lower()  # AnCora's lemma there is a value, which we give separately
    elif tag != "NP00000":
        lemma = facts["lemmas"].get(form.lower(), lemma)
    last = form.rpartition(" ")[2]
    preposition = facts["contractions"].get(last.lower())
    if preposition and tag != "NP00000":
        form = form.removesuffix(last) + last[: len(preposition)]
        yield GoldTerm(form, tag, form.lower())
        yield GoldTerm(*facts["article"])
    else:
        yield GoldTerm(form, tag, lemma)
