"""The scores of the CoNLL 2018 shared task that need no syntax, with lemmas case-folded."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from preproc.corpora import GoldSentence, GoldWord
from preproc.errors import PreprocError
from preproc.evaluation.score import Score
from preproc.evaluation.text import Span, check_same_text, solid, spans, text_of

_UNIVERSAL_FEATURES = frozenset(
    "Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number Person "  # noqa: SIM905
    "Polarity Polite Poss PronType Reflex Tense VerbForm Voice".split()
)


class _Placed(NamedTuple):
    """A word, at the place of its token."""

    start: int
    end: int
    split: bool
    word: GoldWord


def universal_features(word: GoldWord) -> set[str]:
    return {feat for feat in word.feats.split("|") if feat.split("=")[0] in _UNIVERSAL_FEATURES}


AGREES: dict[str, Callable[[GoldWord, GoldWord], bool]] = {
    "Words": lambda gold, system: True,
    "UPOS": lambda gold, system: gold.upos == system.upos,
    "XPOS": lambda gold, system: gold.xpos == system.xpos,
    "UFeats": lambda gold, system: universal_features(gold) == universal_features(system),
    "AllTags": lambda *pair: all(AGREES[name](*pair) for name in ("UPOS", "XPOS", "UFeats")),
    "Lemmas": lambda gold, system: gold.lemma.casefold() in ("", "_", system.lemma.casefold()),
}


def conll_scores(gold: Sequence[GoldSentence], system: Sequence[GoldSentence]) -> dict[str, Score]:
    """Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags and Lemmas."""
    pairs = [(ours, theirs) for ours, theirs in aligned_words(gold, system) if theirs]
    tokens = [[token for sentence in side for token in sentence.tokens] for side in (gold, system)]
    gold_words, system_words = (sum(len(token.words) for token in side) for side in tokens)
    return {
        "Tokens": span_score(*([token.form for token in side] for side in tokens)),
        "Sentences": span_score(map(text_of, gold), map(text_of, system)),
    } | {
        name: Score(sum(agrees(*pair) for pair in pairs), gold_words, system_words)
        for name, agrees in AGREES.items()
    }


def span_score(gold: Iterable[str], system: Iterable[str]) -> Score:
    """How well two ways of cutting one text agree."""
    ours, theirs = spans(gold), spans(system)
    return Score(len(set(ours) & set(theirs)), len(ours), len(theirs))


def aligned_words(
    gold: Sequence[GoldSentence], system: Sequence[GoldSentence]
) -> list[tuple[GoldWord, GoldWord | None]]:
    """Each gold word, with the system's word for it if there is one."""
    check_same_text(gold, system)
    ours, theirs = _placed(gold), _placed(system)
    partners = {first: theirs[second].word for first, second in _partners(ours, theirs)}
    return [(placed.word, partners.get(number)) for number, placed in enumerate(ours)]


def _placed(sentences: Sequence[GoldSentence]) -> list[_Placed]:
    for sentence in sentences:
        if not sentence.tokens:
            raise PreprocError(f"{sentence.where}: the CoNLL scores need CoNLL-U on both sides")
    tokens = [token for sentence in sentences for token in sentence.tokens]
    return [
        _Placed(start, end, len(token.words) > 1, word)
        for token, (start, end) in zip(tokens, spans(t.form for t in tokens), strict=True)
        for word in token.words
    ]


def _partners(gold: list[_Placed], system: list[_Placed]) -> Iterator[Span]:
    """Whole tokens match by their place, and words in or over a split token by their forms."""
    g = s = 0
    while g < len(gold) and s < len(system):
        ours, theirs = gold[g], system[s]
        if ours.split or theirs.split:
            # A whole token that began earlier lies outside the region.
            g += not ours.split and ours.start < theirs.start
            s += not theirs.split and theirs.start < ours.start
            g_end, s_end = _region(gold, system, g, s, ours.end if ours.split else theirs.end)
            for first, second in _common(gold[g:g_end], system[s:s_end]):
                yield g + first, s + second
            g, s = g_end, s_end
        elif ours[:2] == theirs[:2]:
            yield g, s
            g, s = g + 1, s + 1
        elif ours.start <= theirs.start:
            g += 1
        else:
            s += 1


def _region(gold: list[_Placed], system: list[_Placed], g: int, s: int, end: int) -> Span:
    """Where a chain of overlapping split tokens stops, on each side."""

    def inside(words: list[_Placed], at: int) -> bool:
        if at == len(words):
            return False
        return words[at].start < end if words[at].split else words[at].end <= end

    while inside(gold, g) or inside(system, s):
        if s == len(system) or (g < len(gold) and gold[g].start <= system[s].start):
            taken, g = gold[g], g + 1
        else:
            taken, s = system[s], s + 1
        if taken.split:
            end = max(end, taken.end)
    return g, s


def _common(gold: list[_Placed], system: list[_Placed]) -> Iterator[Span]:
    """A longest common subsequence of the forms."""
    ours, theirs = (
        [(w.word.form if w.split else solid(w.word.form)).lower() for w in side]
        for side in (gold, system)
    )
    longest = [[0] * (len(theirs) + 1) for _ in range(len(ours) + 1)]
    for g in reversed(range(len(ours))):
        for s in reversed(range(len(theirs))):
            diagonal = longest[g + 1][s + 1] + (ours[g] == theirs[s])
            longest[g][s] = max(diagonal, longest[g + 1][s], longest[g][s + 1])
    g = s = 0
    while g < len(ours) and s < len(theirs):
        if ours[g] == theirs[s]:
            yield g, s
            g, s = g + 1, s + 1
        elif longest[g][s] == longest[g + 1][s]:
            g += 1
        else:
            s += 1
