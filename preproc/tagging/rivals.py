"""Two lemmas that share a spelling and a tag, which only the context tells apart.

The rarer one's readings get labels of their own, so a learner chooses between them as between tags.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from preproc.lattice import Reading
from preproc.tagging.knowledge import Seen

Labels = dict[tuple[str, str], str]
"""By tag and lemma."""

_LEAST_USES = 20


def rivals(seen: Seen, readings_of: Callable[[str], Sequence[Reading]]) -> list[list[str]]:
    """The tag and lemma of each reading to label: the corpus often uses both it and its rival."""
    uses: Counter[tuple[str, str]] = Counter()  # by the lemma used, and the one passed over
    totals: Counter[str] = Counter()
    contests = set()
    for form, rows in seen.items():
        listed = readings_of(form)
        for tag, lemma, count in rows:
            totals[used := lemma or form] += count
            if (tag, used) in listed:
                for other in {r.lemma for r in listed if r.tag == tag} - {used}:
                    uses[used, other] += count
                    contests |= {(tag, used, other), (tag, other, used)}
    chosen = {
        (tag, lemma)
        for tag, lemma, other in contests
        if min(uses[lemma, other], uses[other, lemma]) >= _LEAST_USES
        and (totals[lemma], lemma) < (totals[other], other)
    }
    return sorted(map(list, chosen))


def labels_of(readings: Iterable[Sequence[str]]) -> Labels:
    return {(tag, lemma): f"{tag}\t{lemma}" for tag, lemma in readings}


def tag_and_lemma(label: str) -> tuple[str, str]:
    """A plain tag has no lemma."""
    tag, _, lemma = label.partition("\t")
    return tag, lemma
