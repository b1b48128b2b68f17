"""Building stretches: a token's own alternatives, and joins over several tokens."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from preproc.catalog import Catalog
from preproc.lattice import Arc, Reading, Stretch, Value, Word, moved_words
from preproc.memo import weigh

_new = tuple.__new__
_DEFINITIVE = ("pretagger", "numerals")
_MOST_JOINED_TOKENS = 200
_NOTHING = array("I", [0])

SplitWord = tuple[str, str, tuple[Reading, ...]]
"""The form, piece and readings of one word of a split."""


class Split(NamedTuple):
    stage: str
    words: Sequence[SplitWord]


class Join:
    """What a module says of some tokens. A `head` or `tail` is a word cut off a contraction."""

    __slots__ = ("certain", "head", "readings", "stage", "tail", "value")

    def __init__(
        self,
        stage: str,
        certain: bool,
        readings: tuple[Reading, ...] = (),
        value: Value = None,
        head: str = "",
        tail: str = "",
    ) -> None:
        self.stage, self.certain, self.readings = stage, certain, readings
        self.value, self.head, self.tail = value, head, tail


Match = tuple[int, int, Join]
"""A join at a range of tokens."""


def whole(form: str, stage: str, readings: tuple[Reading, ...], value: Value = None) -> Stretch:
    return Stretch((form,), (_new(Arc, (0, 1, form, 0, 0, stage, readings, (), value, None)),), 1)


def with_splits(form: str, unsplit: Arc | None, splits: Sequence[Split]) -> Stretch:
    """A token's lattice: the whole word if it is possible, then each split."""
    size = 1
    for split in splits:
        size += len(split.words) - 1
    openings = [_new(Arc, (0, size, *unsplit[2:]))] if unsplit else []
    inner: list[Arc] = []
    for stage, words in splits:
        source = 0
        for left, (word, piece, readings) in enumerate(words, 1 - len(words)):
            target = len(inner) + 1 + bool(source) if left else size
            own = (_new(Word, (word, f"+{piece}" if source else piece, 0)),)
            arc = _new(Arc, (source, target, word, 0, 0, stage, readings, own, None, None))
            (inner if source else openings).append(arc)
            source = target
    return Stretch((form,), (*openings, *inner), size)


def splits_of(stretch: Stretch) -> list[list[Arc]]:
    """The chains of words in a token's lattice."""
    leaving = {arc.source: arc for arc in stretch.arcs}
    chains = [[arc] for arc in stretch.arcs if arc.source == 0 and arc.words]
    for words in chains:
        while words[-1].target < stretch.size:
            words.append(leaving[words[-1].target])
    return chains


def cased_like(token: str, words: Sequence[SplitWord]) -> Sequence[SplitWord]:
    if token.islower():
        return words
    if token.isupper() and len(token) > 1:
        return [(form.upper(), piece.upper(), readings) for form, piece, readings in words]
    form, piece, readings = words[0]
    return [(form.capitalize(), piece.capitalize(), readings), *words[1:]]


class Joiner:
    """Folds each group of overlapping matches into one stretch."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._numbers = catalog.memo(self._joined)

    def apply(self, numbers: "array[int]", matches: list[Match], stops: Iterable[int]) -> None:
        """`stops` are the ends of sentences, which no join may cross."""
        matches.sort(key=_start)
        sentence_ends = iter(stops)
        limit = first = stop = 0
        group: list[Match] = []
        for start, end, join in matches:
            while limit <= start:
                limit = next(sentence_ends)
            if end > limit or (start < stop and end - first > _MOST_JOINED_TOKENS):
                continue
            if start >= stop:
                self._fold(numbers, first, stop, group)
                first, group = start, []
            group.append((start - first, end - first, join))
            if end > stop:
                stop = end
        self._fold(numbers, first, stop, group)

    def _fold(self, numbers: "array[int]", first: int, stop: int, group: list[Match]) -> None:
        if group:
            tokens = numbers[first:stop]
            numbers[first:stop] = _NOTHING * (stop - first)
            numbers[first] = self._numbers[(tokens.tobytes(), *group)]

    def _joined(self, key: tuple[bytes, *tuple[Match, ...]]) -> int:
        tokens = list(map(self._catalog.stretches().__getitem__, array("I", key[0])))
        return self._catalog.add(_joined(tokens, key[1:]))


_start = _source = _form = itemgetter(0)


def _joined(tokens: list[Stretch], matches: Sequence[Match]) -> Stretch:
    if len(matches) > 4:  # its blocks may be written as many paths
        weigh(len(tokens) * len(matches) ** 2 // 20)
    spellings: list[str] = []
    nodes = [0]
    for token in tokens:
        spellings += token.tokens
        nodes.append(nodes[-1] + token.size)
    forms, size = tuple(spellings), nodes[-1]
    joins: dict[tuple[int, int, str], Arc] = {}
    certain = []
    for start, end, join in matches:
        arc, outside = _join_arc(tokens, nodes, start, end, join)
        if (
            arc
            and joins.setdefault((arc.source, arc.target, join.stage), arc) is arc
            and join.certain
        ):
            certain.append((arc, outside))
    if certain and len(joins) == 1 and certain[0][0][:2] == (0, size):  # most names
        return Stretch(forms, (_new(Arc, (0, 1, *certain[0][0][2:])),), 1)
    # Certain joins that cross each other leave no path: then they are only alternatives.
    for firm in (certain, [pair for pair in certain if pair[0].stage in _DEFINITIVE], []):
        left: dict[int, list[Arc]] = {}
        for arc, outside in firm:
            for at in range(arc.first, arc.last + 1):
                spared = outside.get(at, [])
                left[at] = spared and [word for word in left.get(at, spared) if word in spared]
        arcs: list[Arc] = []
        for at, token in enumerate(tokens):
            for arc in left.get(at, token.arcs):
                arcs.append(_moved(arc, nodes[at], at) if at else arc)
        arcs += joins.values()
        arcs.sort(key=_source)
        if stretch := _connected(forms, arcs, size) if firm else Stretch(forms, tuple(arcs), size):
            return stretch
    raise AssertionError("the tokens' own arcs are always a path")


def _moved(arc: Arc, node: int, token: int) -> Arc:
    source, target, form, _, _, stage, readings, words, value, _ = arc
    words = words and moved_words(words, token)
    return _new(
        Arc, (source + node, target + node, form, token, token, stage, readings, words, value, None)
    )


def _join_arc(
    tokens: Sequence[Stretch], nodes: list[int], start: int, end: int, join: Join
) -> tuple[Arc | None, dict[int, list[Arc]]]:
    """The joined term, and by token the words of a contraction that stay outside it."""
    source, target = nodes[start], nodes[end]
    words = []
    outside: dict[int, list[Arc]] = {}
    for at in range(start, end):
        token = tokens[at]
        form = token.tokens[0]
        head, tail = join.head if at == start else "", join.tail if at == end - 1 else ""
        inside = _contraction(token, head, tail) if token.size > 1 else None
        if inside is None and (head or tail):
            return None, outside
        if inside is None or (join.stage == "proper_nouns" and form[0].isupper() and not head):
            words.append(_new(Word, (form, form, at)))
            continue
        if head:
            outside[at], inside = inside[:-1], inside[-1:]
            source += inside[0].source
        elif tail:
            outside[at], inside = inside[1:], inside[:1]
            target = nodes[at] + inside[0].target
        for arc in inside:
            words.append(_new(Word, (arc.form, arc.words[0].piece, at)))
    form = " ".join(map(_form, words))
    facts = join.stage, join.readings, tuple(words), join.value, None
    return _new(Arc, (source, target, form, start, end - 1, *facts)), outside


@lru_cache(maxsize=4096)
def _contraction(token: Stretch, head: str, tail: str) -> list[Arc] | None:
    """The token's words, if it is a contraction that ends in `head` and starts with `tail`."""
    for chain in splits_of(token):
        first, last = chain[0].form.lower(), chain[-1].form.lower()
        if chain[0].stage == "contractions" and head in ("", last) and tail in ("", first):
            return chain
    return None


def _connected(tokens: tuple[str, ...], arcs: list[Arc], size: int) -> Stretch | None:
    """Of arcs sorted by source, those on a path from node 0 to `size`, renumbered; or None."""
    reached = {0}
    for arc in arcs:
        if arc.source in reached:
            reached.add(arc.target)
    if size not in reached:
        return None
    useful = {size}
    for arc in reversed(arcs):
        if arc.target in useful and arc.source in reached:
            useful.add(arc.source)
    if len(useful) == size + 1:
        return Stretch(tokens, tuple(arcs), size)
    number = {node: n for n, node in enumerate(sorted(useful))}
    kept = [
        _new(Arc, (number[arc.source], number[arc.target], *arc[2:]))
        for arc in arcs
        if arc.source in useful and arc.target in useful
    ]
    return Stretch(tokens, tuple(kept), len(useful) - 1)
