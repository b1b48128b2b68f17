"""UD Bosque as terms: names and fixed expressions joined, and features in the tag."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from preproc.corpora import GoldSentence, GoldTerm, GoldWord, conllu
from preproc.files import read_text

_JOINING = ("flat:name", "fixed")
_INSIDE_NAMES = ("ADP", "DET")


def read(path: Path, facts: dict[str, Any]) -> list[GoldSentence]:
    kept = frozenset(facts["features"])
    sentences = []
    for block in conllu.blocks(read_text(path), str(path)):
        for place, row in enumerate(block.rows):
            feats = [feat for feat in row.word.feats.split("|") if feat.partition("=")[0] in kept]
            word = row.word._replace(xpos="|".join([row.word.upos, *feats]))
            block.rows[place] = row._replace(word=_mended(word, facts["slips"]))
        sentences.append(block.sentence(list(_terms(block.rows))))
    return sentences


def _mended(word: GoldWord, slips: dict[str, dict[str, list[str]]]) -> GoldWord:
    for part, (tag, lemma) in slips.get(word.form.lower(), {}).items():
        if part in word.xpos.split("|"):
            upos, _, feats = tag.partition("|")
            return GoldWord(word.form, lemma, upos, tag, feats)
    return word


def _terms(rows: list[conllu.Row]) -> Iterator[GoldTerm]:
    start = 0
    while start < len(rows):
        relation, end = max(((r, _chain_end(rows, start, r)) for r in _JOINING), key=lambda c: c[1])
        head = rows[start].word
        if end == start + 1:
            yield GoldTerm(head.form, head.xpos, head.lemma)
        else:
            form = " ".join(row.word.form for row in rows[start:end])
            upos = "PROPN" if relation == "flat:name" else _joined_upos(rows[start])
            tag = head.xpos if upos == head.upos else upos
            yield GoldTerm(form, tag, form if upos == "PROPN" else form.lower())
        start = end


def _chain_end(rows: list[conllu.Row], start: int, relation: str) -> int:
    end = start + 1
    for place in range(start + 1, len(rows)):
        row = rows[place]
        if row.relation == relation and start < int(row.head) <= place:
            end = place + 1
        elif relation == "fixed" or row.word.upos not in _INSIDE_NAMES:
            break
    return end


def _joined_upos(head: conllu.Row) -> str:
    stated = conllu.attribute(head.word.feats, "ExtPos") or conllu.attribute(head.misc, "MWEPOS")
    return stated or head.word.upos
