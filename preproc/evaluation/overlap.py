"""Metrics for taggers that tokenize differently, from Parra Escartín and Martínez Alonso,
"Choosing a Spanish Part-of-Speech tagger for a lexically sensitive task".

They count what two annotations share in each sentence, wherever in it. Tags must be universal.
"""

import math
from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from pathlib import Path

from preproc.corpora import GoldSentence, GoldTerm
from preproc.corpora.lines import numbered, spaced
from preproc.errors import PreprocError
from preproc.evaluation.score import Score, ratio
from preproc.evaluation.text import passages
from preproc.files import read_text

LEXICAL = ("ADJ", "NOUN", "VERB")
_WORDNET_TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
_PSEUDOCOUNT = 0.5  # keeps the divergence finite when one side never uses a tag

_Bags = list[tuple[list[GoldTerm], list[GoldTerm]]]


def overlap_metrics(
    gold: Sequence[GoldSentence],
    system: Sequence[GoldSentence],
    wordnet: Container[tuple[str, str]] | None = None,
) -> dict[str, float]:
    """The rows of the paper's Table 3, in its order."""
    overall = [(_terms(ours), _terms(theirs)) for ours, theirs in passages(gold, system)]
    scopes = {"overall": overall, "lexical": _only(overall, lambda term: term.tag in LEXICAL)}
    measures: dict[str, Callable[[_Bags], float]] = {
        "Matching lemmas": lambda bags: _shared(bags, lambda term: term.lemma.casefold()).recall,
        "Matching PoS": lambda bags: _shared(bags, lambda term: term.tag).recall,
        "KL divergence": _divergence,
    }
    metrics = {
        f"{name}, {scope}": measure(bags)
        for name, measure in measures.items()
        for scope, bags in scopes.items()
    }
    metrics["Token ratio"] = ratio(len(_terms(system)), len(_terms(gold)))
    if wordnet is not None:
        hits = _shared(_only(overall, lambda term: _entry(term) in wordnet), _entry)
        metrics["Wordnet hits, gold"] = hits.gold
        metrics["Wordnet hits, system"] = hits.system
        metrics["Wordnet hits, both"] = hits.correct
    return metrics


def read_wordnet(path: str | Path) -> set[tuple[str, str]]:
    """The lemmas of an Open Multilingual Wordnet `.tab` file, with their universal tags."""
    entries = set()
    for number, line in numbered(read_text(path)):
        if line and not line.startswith("#"):
            synset, *cells = line.split("\t")
            tag = _WORDNET_TAGS.get(synset.rpartition("-")[2])
            if tag is None or len(cells) < 2:
                raise PreprocError(f"{path}:{number}: expected a synset, 'lemma' and a word")
            if cells[0].endswith("lemma"):
                entries.add((spaced(cells[1]).casefold(), tag))
    if not entries:
        raise PreprocError(f"{path}: the wordnet has no lemmas")
    return entries


def _terms(sentences: Iterable[GoldSentence]) -> list[GoldTerm]:
    return [term for sentence in sentences for term in sentence.terms]


def _entry(term: GoldTerm) -> tuple[str, str]:
    return term.lemma.casefold(), term.tag


def _only(bags: _Bags, keep: Callable[[GoldTerm], bool]) -> _Bags:
    return [([*filter(keep, ours)], [*filter(keep, theirs)]) for ours, theirs in bags]


def _shared(bags: _Bags, key: Callable[[GoldTerm], Hashable]) -> Score:
    return Score(
        sum((Counter(map(key, ours)) & Counter(map(key, theirs))).total() for ours, theirs in bags),
        sum(len(ours) for ours, _ in bags),
        sum(len(theirs) for _, theirs in bags),
    )


def _divergence(bags: _Bags) -> float:
    """Of the system's distribution of tags from the gold's, in nats."""
    counts = [Counter(term.tag for bag in bags for term in bag[side]) for side in (0, 1)]
    tags = sorted(counts[0] | counts[1])
    gold, system = (
        [(count[tag] + _PSEUDOCOUNT) / (count.total() + _PSEUDOCOUNT * len(tags)) for tag in tags]
        for count in counts
    )
    return sum(p * math.log(p / q) for p, q in zip(system, gold, strict=True))
