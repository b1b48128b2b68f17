"""How much of a gold segmentation the lattice holds, and at what cost in edges."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise, product
from typing import NamedTuple

import regex

from preproc.corpora import GoldSentence, GoldToken
from preproc.evaluation.score import ratio
from preproc.evaluation.text import Span, solid, spans, text_of
from preproc.lattice import Edge, Sentence, Token, Word

_ALPHABETIC = regex.compile(r"[\p{L}\p{M}]+")
_HYPHENATED = regex.compile(r"[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*")


class Recall:
    def __init__(self) -> None:
        self.total = 0
        self.missed: Counter[str] = Counter()

    def add(self, held: bool, description: str) -> None:
        self.total += 1
        if not held:
            self.missed[description] += 1

    @property
    def held(self) -> int:
        return self.total - self.missed.total()

    @property
    def share(self) -> float:
        return ratio(self.held, self.total)


class LatticeRecall(NamedTuple):
    splits: Recall  # alphabetic multiword tokens whose gold split is there
    unsplit: Recall  # other alphabetic tokens that are there whole
    joins: Recall  # gold multiword terms that are an edge
    edges_per_word: float


def lattice_recall(
    gold: Sequence[GoldSentence], text: str, lattices: Sequence[Sentence], hyphenated: bool = False
) -> LatticeRecall:
    """`lattices` is the segmentation of `text`, which is the gold's raw text in any layout."""
    widths = {character: len(solid(character)) for character in set(text)}
    places = list(accumulate(map(widths.__getitem__, text), initial=0))
    starts = [start for start, _ in spans(map(text_of, gold))]
    analyses: dict[Span, list[tuple[Word, ...]]] = {}
    joined: dict[tuple[int, str], set[int]] = defaultdict(set)
    edge_count = 0
    for lattice in lattices:
        tokens, edges = lattice.tokens, lattice.edges
        edge_count += len(edges)
        for number, ways in _words_by_token(tokens, edges).items():
            analyses[places[tokens[number].start], places[tokens[number].end]] = ways
        for edge in edges:
            for spelling in _spellings(edge, tokens):
                sentence = bisect_right(starts, places[edge.start]) - 1
                joined[sentence, solid(spelling).lower()].add(edge.start)

    splits, unsplit, joins = Recall(), Recall(), Recall()
    gold_tokens = [token for sentence in gold for token in _written_tokens(sentence)]
    for token, span in zip(gold_tokens, spans(t.form for t in gold_tokens), strict=True):
        if (_HYPHENATED if hyphenated else _ALPHABETIC).fullmatch(token.form):
            held = any(_is_gold(words, token) for words in analyses.get(span, ()))
            if len(token.words) == 1:
                unsplit.add(held, token.form)
            else:
                splits.add(held, f"{token.form} = {' '.join(word.form for word in token.words)}")
    for number, gold_sentence in enumerate(gold):
        for form, tag, _ in gold_sentence.terms:
            if " " in form:
                found = joined[number, solid(form).lower()]
                joins.add(bool(found), f"{form} [{tag}]")
                if found:
                    found.pop()  # an edge stands for one occurrence
    words = sum(len(token.words) for token in gold_tokens)
    words = words or sum(len(term.form.split()) for s in gold for term in s.terms)
    return LatticeRecall(splits, unsplit, joins, ratio(edge_count, words))


def _written_tokens(sentence: GoldSentence) -> list[GoldToken]:
    """A treebank may give a contraction as tokens with nothing between them: that is a split."""
    text, place = sentence.text, 0
    tokens: list[GoldToken] = []
    for token in sentence.tokens:
        start = text.find(token.form, place)
        if start == place and tokens and (form := tokens[-1].form + token.form).isalpha():
            tokens[-1] = GoldToken(form, tokens[-1].words + token.words)
        else:
            tokens.append(token)
        place = start + len(token.form) if start >= 0 else place
    return tokens


def _words_by_token(tokens: list[Token], edges: list[Edge]) -> dict[int, list[tuple[Word, ...]]]:
    """Each token's sequences of words, those inside joined edges included."""
    numbers = {token.start: number for number, token in enumerate(tokens)}
    arcs: dict[int, dict[object, list[tuple[Word, object]]]] = defaultdict(dict)
    for at, edge in enumerate(edges):
        words = edge.words or (Word(edge.form, edge.form, numbers[edge.start]),)
        nodes = [edge.source, *((at, inner) for inner in range(1, len(words))), edge.target]
        for word, (source, target) in zip(words, pairwise(nodes), strict=True):
            arcs[word.token].setdefault(source, []).append((word, target))
    found = {}
    for token, graph in arcs.items():
        inner = {target for leaving in graph.values() for _, target in leaving}
        found[token] = [path for node in graph.keys() - inner for path in _paths(graph, node)]
    return found


def _paths(
    graph: dict[object, list[tuple[Word, object]]], node: object
) -> Iterator[tuple[Word, ...]]:
    if node not in graph:
        yield ()
    for word, target in graph.get(node, ()):
        yield from ((word, *rest) for rest in _paths(graph, target))


def _is_gold(words: tuple[Word, ...], token: GoldToken) -> bool:
    if len(words) != len(token.words) or len(words) == 1:
        return len(words) == len(token.words)
    first, *rest = (word.form.lower() for word in token.words)
    # Some treebanks leave a verb as it is spelled before its pronoun.
    is_first = first in (words[0].form.lower(), words[0].piece.lower())
    return is_first and rest == [word.form.lower() for word in words[1:]]


def _spellings(edge: Edge, tokens: list[Token]) -> Iterator[str]:
    """As corpora write a joined term: its contractions split, or whole except at its ends."""
    yield edge.form
    by_token = [
        (tokens[number].form, " ".join(word.form for word in words))
        for number, words in groupby(edge.words, lambda word: word.token)
    ]
    if len(by_token) > 1:
        middle = [written for written, _ in by_token[1:-1]]
        for first, last in product(by_token[0], by_token[-1]):
            yield " ".join([first, *middle, last])
