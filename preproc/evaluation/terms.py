"""Scores at the level of terms, for corpora and taggers of any tagset."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from preproc.corpora import GoldSentence, GoldTerm
from preproc.evaluation.score import Score, ratio
from preproc.evaluation.text import passages, solid

Pair = tuple[GoldTerm, GoldTerm | None]


class TermAlignment:
    """Each gold term with the system's term of the same extent, or None, sentence by sentence."""

    def __init__(self, gold: Sequence[GoldSentence], system: Sequence[GoldSentence]) -> None:
        self.sentences: list[list[Pair]] = []
        for ours, theirs in passages(gold, system):
            terms = [[term for s in side for term in s.terms] for side in (ours, theirs)]
            partners = _partners(*terms)
            self.sentences += [[(term, next(partners)) for term in s.terms] for s in ours]
        self.pairs = [pair for sentence in self.sentences for pair in sentence]
        self.matched = [(ours, theirs) for ours, theirs in self.pairs if theirs]
        self._system_terms = sum(len(sentence.terms) for sentence in system)

    def scores(self) -> dict[str, Score]:
        """Terms: the extent is right. Tags, Lemmas: that too is. Their recall is the accuracy."""
        correct = {
            "Terms": len(self.matched),
            "Tags": sum(map(is_right, self.matched)),
            "Lemmas": sum(g.lemma.casefold() in ("", s.lemma.casefold()) for g, s in self.matched),
        }
        return {name: Score(n, len(self.pairs), self._system_terms) for name, n in correct.items()}

    def known_and_unknown(self, vocabulary: Container[str]) -> tuple[Score, Score]:
        """The Tags score of the gold forms that are in the vocabulary, and of the rest."""
        counts = Counter((pair[0].form in vocabulary, is_right(pair)) for pair in self.pairs)

        def score(known: bool) -> Score:
            total = counts[known, True] + counts[known, False]
            return Score(counts[known, True], total, total)

        return score(True), score(False)

    def confusion_matrix(self) -> Counter[tuple[str, str]]:
        """Counts of (gold tag, system tag). The latter is "" where the extent is wrong."""
        return Counter((gold.tag, system.tag if system else "") for gold, system in self.pairs)

    def right_by_sentence(self) -> list[int]:
        """What `paired_bootstrap` compares."""
        return [sum(map(is_right, sentence)) for sentence in self.sentences]

    def kappa(self) -> float:
        """Cohen's kappa of the tags, on the terms that both sides delimit alike."""
        total = len(self.matched)
        ours = Counter(gold.tag for gold, _ in self.matched)
        theirs = Counter(system.tag for _, system in self.matched)
        observed = ratio(sum(map(is_right, self.matched)), total)
        chance = ratio(sum(count * theirs[tag] for tag, count in ours.items()), total * total)
        return (observed - chance) / (1 - chance) if chance < 1 else 1.0


def is_right(pair: Pair) -> bool:
    gold, system = pair
    return system is not None and gold.tag == system.tag


def vocabulary(sentences: Iterable[GoldSentence]) -> set[str]:
    return {term.form for sentence in sentences for term in sentence.terms}


def _partners(gold: list[GoldTerm], system: list[GoldTerm]) -> Iterator[GoldTerm | None]:
    first, second = ([solid(term.form).lower() for term in side] for side in (gold, system))
    if first == second:
        yield from system
        return
    # `autojunk` keeps the time low where sentence ends disagree over a long stretch.
    matcher = SequenceMatcher(None, first, second, autojunk=len(second) > 2000)
    for _, start, end, system_start, system_end in matcher.get_opcodes():
        ours, theirs = gold[start:end], system[system_start:system_end]
        # Between terms that agree, one term on each side has one extent, however it is spelled:
        # a corpus may keep a contraction inside a name.
        if len(ours) == len(theirs) and (len(ours) == 1 or all(map(_same_ends, ours, theirs))):
            yield from theirs
        else:
            yield from [None] * len(ours)


def _same_ends(first: GoldTerm, second: GoldTerm) -> bool:
    ours, theirs = first.form.lower().split(), second.form.lower().split()
    return "".join(ours) == "".join(theirs) or (ours[0], ours[-1]) == (theirs[0], theirs[-1])
