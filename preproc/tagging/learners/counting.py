"""What the learners that count have in common: the counts, and the comparison of paths."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from preproc.tagging import decoder
from preproc.tagging.decoder import BORDER, Floats, Ints, Scores, Trellis
from preproc.tagging.encoder import Batch
from preproc.tagging.learners import Lesson, Parameters
from preproc.tagging.second_order import AnyOrder, Expansion
from preproc.tagging.terms import Term

Words = dict[str, list[list[int]]]
"""By spelling: each tag's number with its count."""

_MOST_ROUNDS = 20


def train(lesson: Lesson) -> Parameters:
    """Count words and tag trigrams, on top of the base model's counts."""
    words: Counter[tuple[str, int]] = Counter()
    trigrams: Counter[tuple[int, ...]] = Counter()
    if base := lesson.base:
        words.update({(form, tag): n for form, rows in base["words"].items() for tag, n in rows})
        trigrams.update({tuple(row[:3]): row[3] for row in base["trigrams"].tolist()})
    for sentence in lesson.sentences:
        terms = [(term.form, lesson.tags.nearest(term.tag)) for term in sentence.terms if term.tag]
        words.update(terms)
        tags = [BORDER, BORDER, *(tag for _, tag in terms), BORDER]
        trigrams.update(zip(tags, tags[1:], tags[2:], strict=False))
    by_form: Words = defaultdict(list)
    for (form, tag), count in sorted(words.items()):
        by_form[form].append([tag, count])
    parameters = {
        "words": dict(by_form),
        "trigrams": np.array([(*tags, n) for tags, n in sorted(trigrams.items())], np.int32),
        "options": dict(lesson.options),
    }
    lesson.epoch_done(1, 1, lambda: parameters)
    return parameters


def tag_counts(trigrams: Ints, size: int) -> tuple[Floats, Floats]:
    """The counts of each tag, and of each two in a row."""
    bigrams = np.zeros((size, size))
    np.add.at(bigrams, (trigrams[:, 1], trigrams[:, 2]), trigrams[:, 3])
    return bigrams.sum(axis=0), bigrams


def by_state(batch: Batch, of_term: Callable[[Term, list[int]], Sequence[float]]) -> Floats:
    """A value for each state, from a function of a term and its candidates' numbers."""
    first_state, tags = batch.trellis.first_state, batch.trellis.tag
    terms, edges = np.unique(batch.term, return_index=True)
    rows = {
        term: of_term(batch.terms[term], tags[first_state[edge] : first_state[edge + 1]].tolist())
        for term, edge in zip(terms.tolist(), edges.tolist(), strict=True)
    }
    values = chain.from_iterable(map(rows.__getitem__, batch.term.tolist()))
    return np.fromiter(values, np.float64, len(tags))


def fairly(trellis: Trellis, scores: AnyOrder, options: Parameters) -> AnyOrder:
    """Make up for the cost of each further term, which would favour the shortest path."""
    if isinstance(scores, Expansion):
        is_term = scores.original >= 0
        return scores._replace(scores=_with_bonus(scores.trellis, scores.scores, is_term, options))
    return _with_bonus(trellis, scores, np.ones(len(trellis.tag), bool), options)


def _with_bonus(
    trellis: Trellis, scores: Scores, is_term: NDArray[np.bool_], options: Parameters
) -> Scores:
    """The best mean per term is the best sum once that mean is taken off each term (Dinkelbach)."""
    emissions, transitions = scores
    if options["length"] == "bonus":
        return Scores(emissions + options["bonus"] * is_term, transitions)
    count = len(trellis.first_edge) - 1
    sentence_of = np.repeat(np.arange(count), np.diff(trellis.first_state[trellis.first_edge]))
    means = np.zeros(count)
    for _ in range(_MOST_ROUNDS):
        path = decoder.best_paths(trellis, emissions - means[sentence_of] * is_term, transitions)
        sentences, tags = sentence_of[path], trellis.tag[path]
        opens = np.diff(sentences, prepend=-1) > 0
        closes = np.diff(sentences, append=count) > 0
        gains = emissions[path] + transitions[np.where(opens, BORDER, np.roll(tags, 1)), tags]
        gains += closes * transitions[tags, BORDER]
        lengths = np.bincount(sentences, is_term[path], count)
        earlier, means = means, np.bincount(sentences, gains, count) / np.maximum(lengths, 1)
        if np.array_equal(earlier, means):
            break
    return Scores(emissions - means[sentence_of] * is_term, transitions)
