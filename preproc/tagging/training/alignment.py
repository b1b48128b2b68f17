"""Finding a gold sentence's terms among the arcs of its lattice."""

from collections.abc import Callable, Iterator, Sequence

from preproc.corpora.gold import GoldTerm
from preproc.lattice import Arc, Stretch

_SKIPS = sorted(((tokens, words) for tokens in range(12) for words in range(12)), key=sum)

Spellings = Callable[[str], list[tuple[str, ...]]]
"""The ways to write a token as words, in lower case, longest first."""


def gold_of_arcs(
    stretches: Sequence[Stretch], terms: Sequence[GoldTerm], spellings: Spellings
) -> Iterator[tuple[Arc, GoldTerm | None]]:
    """Each arc, with the gold term that has its extent."""
    words = [word for term in terms for word in term.form.lower().split(" ")]
    owners = [term for term in terms for _ in term.form.split(" ")]
    lengths = [length for term in terms for length in _lengths(term)]
    tokens = [token for stretch in stretches for token in stretch.tokens]
    ranges = _token_ranges([spellings(token) for token in tokens], words)
    base = 0
    for stretch in stretches:
        for arc in stretch.arcs:
            first, last = ranges[base + arc.first], ranges[base + arc.last]
            written = {arc.form.lower()}
            if len(arc.words) > 1 and not arc.words[0].cut:
                written |= _with_contractions(arc, stretch, last)
            is_cut = bool(arc.words) and arc.words[0].cut
            found = (
                owners[at]
                for at in (first[1:] if is_cut else first[:1])
                if lengths[at]
                and at + lengths[at] - 1 in last
                and owners[at].form.lower() in written
            )
            yield arc, next(found, None)
        base += len(stretch.tokens)


def _lengths(term: GoldTerm) -> list[int]:
    """For each word: the number of words in the term that it opens, or 0."""
    blanks = term.form.count(" ")
    return [blanks + 1] + [0] * blanks


def _with_contractions(arc: Arc, stretch: Stretch, last: range) -> set[str]:
    """A corpus may leave the contractions inside a joined term as they are written."""
    tokens = [token.lower() for token in stretch.tokens[arc.first : arc.last + 1]]
    return {" ".join(tokens), " ".join([*tokens[:-1], arc.words[-1].form.lower()])}


def _token_ranges(options: list[list[tuple[str, ...]]], words: list[str]) -> list[range]:
    """The gold words of each token; none where the two disagree."""

    def length_at(token: int, word: int) -> int:
        if token >= len(options):
            return 0
        fitting = (o for o in options[token] if tuple(words[word : word + len(o)]) == o)
        return len(next(fitting, ()))

    ranges = [range(0)] * len(options)
    token = word = 0
    while token < len(options):
        for tokens_skipped, words_skipped in _SKIPS:
            if length := length_at(token + tokens_skipped, word + words_skipped):
                token, word = token + tokens_skipped, word + words_skipped
                ranges[token] = range(word, word + length)
                word += length
                break
        token += 1
    return ranges
