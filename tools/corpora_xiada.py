"""XIADA: its splits, its clean tags, and the raw text of each sentence."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from preproc.corpora import GoldSentence, GoldTerm, read_corpus
from preproc.files import read_text

_LONGEST_TAG = 6  # what follows is a lemma, glued on to tell two verbs apart
_LEAST_LIKENESS = 0.8


def read(folder: Path, split: str, facts: dict[str, Any]) -> list[GoldSentence]:
    corpus = [s for name in facts["tagged"] for s in read_corpus(folder / name)]
    splits = _split(corpus[facts["in_treegal"] :], **facts["blocks"])
    sentences = splits[split]
    if split == "train":
        held_out = {_forms(sentence) for sentence in splits["test"]}
        sentences = [sentence for sentence in sentences if _forms(sentence) not in held_out]
    for sentence in sentences:
        sentence.terms = [
            GoldTerm(form, tag[:_LONGEST_TAG], lemma) for form, tag, lemma in sentence.terms
        ]
    raw = [line.strip() for name in facts["raw"] for line in read_text(folder / name).split("\n")]
    _pair(sentences, raw, facts["unstable"])
    return sentences


def _split(
    corpus: list[GoldSentence], size: int, period: int, dev: int, test: int
) -> dict[str, list[GoldSentence]]:
    splits: dict[str, list[GoldSentence]] = defaultdict(list)
    for number, sentence in enumerate(corpus):
        sentence.opens_paragraph = number % size == 0  # documents are not marked; blocks are
        splits[{dev: "dev", test: "test"}.get(number // size % period, "train")].append(sentence)
    return splits


def _forms(sentence: GoldSentence) -> str:
    return " ".join(term.form for term in sentence.terms).lower()


def _pair(sentences: list[GoldSentence], raw: list[str], unstable: str) -> None:
    """Gives each sentence the raw line that is spelled most like it, among those that differ
    from it only in blanks, hyphens, accents and unstable letters."""
    ignored = re.compile(rf"[{unstable}\s\-\u0300-\u036f]+")

    def skeleton(text: str) -> str:
        return ignored.sub("", unicodedata.normalize("NFD", text))

    lines: dict[str, dict[str, None]] = defaultdict(dict)
    for line in filter(None, raw):
        lines[skeleton(line.lower())][line] = None
    for sentence in sentences:
        forms = _forms(sentence)
        key = skeleton(forms)
        found = lines.get(key, {})
        if len(found) == 1 and len(key) > 15:  # too long to be a coincidence
            sentence.text = next(iter(found))
        elif found:
            likeness, line = max(_likenesses(forms, found), key=lambda pair: pair[0])
            sentence.text = line if likeness >= _LEAST_LIKENESS else ""


def _likenesses(forms: str, lines: dict[str, None]) -> Iterator[tuple[float, str]]:
    for line in lines:
        spellings = forms.replace(" ", ""), line.lower().replace(" ", "")
        yield SequenceMatcher(None, *spellings, autojunk=False).ratio(), line
