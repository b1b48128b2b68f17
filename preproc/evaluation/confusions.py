"""What goes wrong most often."""

from collections import Counter
from collections.abc import Iterable
from operator import attrgetter

from preproc.corpora import GoldTerm, GoldWord

Pair = tuple[GoldWord, GoldWord | None] | tuple[GoldTerm, GoldTerm | None]


def confusions(pairs: Iterable[Pair], column: str, by_form: bool = False) -> Counter[str]:
    """Counts of "gold -> system" in a column of aligned words or terms."""
    value = attrgetter(column)
    counts: Counter[str] = Counter()
    for gold, system in pairs:
        expected = value(gold)
        found = "(segmented otherwise)" if system is None else value(system)
        if column == "lemma":
            expected, found = expected.casefold(), found.casefold()
        if expected and expected != found:
            counts[f"{gold.form.lower()}: " * by_form + f"{expected} -> {found or '_'}"] += 1
    return counts
