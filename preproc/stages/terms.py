"""Building stretches: a token's own alternatives, and joins over several tokens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter, itemgetter
from typing import NamedTuple

from preproc.lattice import NOTHING, Arc, Reading, Stretch, Value, Word
from preproc.memo import Memo, weigh

_new = tuple.__new__
_DEFINITIVE = ("pretagger", "numerals")
_MOST_JOINED_TOKENS = 200

SplitWord = tuple[str, str, tuple[Reading, ...]]
"""The form, piece and readings of one word of a split."""


class Split(NamedTuple):
    stage: str
    words: Sequence[SplitWord]


@dataclass(eq=False, slots=True)
class Join:
    """What a module says of some tokens. A `head` or `tail` is a word cut off a contraction."""

    stage: str
    certain: bool
    readings: tuple[Reading, ...] = ()
    value: Value = None
    head: str = ""
    tail: str = ""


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

    def __init__(self) -> None:
        self._stretches = Memo(_joined)

    def apply(self, stretches: list[Stretch], matches: list[Match], stops: Iterable[int]) -> None:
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
                self._fold(stretches, first, stop, group)
                first, group = start, []
            group.append((start - first, end - first, join))
            if end > stop:
                stop = end
        self._fold(stretches, first, stop, group)

    def _fold(self, stretches: list[Stretch], first: int, stop: int, group: list[Match]) -> None:
        if group:
            joined = self._stretches[tuple(stretches[first:stop]), tuple(group)]
            stretches[first:stop] = [joined] + [NOTHING] * (stop - first - 1)


_start = itemgetter(0)
_source = attrgetter("source")


def _joined(key: tuple[tuple[Stretch, ...], tuple[Match, ...]]) -> Stretch:
    tokens, matches = key
    if len(matches) > 4:  # its blocks may be written as many paths
        weigh(len(tokens) * len(matches) ** 2 // 20)
    forms = tuple([token.tokens[0] for token in tokens])
    nodes = [0, *accumulate([token.size for token in tokens])]
    joins: dict[tuple[int, int, str], tuple[Arc, dict[int, list[Arc]], Join]] = {}
    for start, end, join in matches:
        if (made := _join_arc(tokens, nodes, start, end, join)) is not None:
            joins.setdefault((made[0].source, made[0].target, join.stage), (*made, join))
    # Certain joins that cross each other leave no path: then they are only alternatives.
    for firm_stages in (None, _DEFINITIVE, ()):
        left: dict[int, list[Arc]] = {}
        for arc, outside, join in joins.values():
            if join.certain and (firm_stages is None or join.stage in firm_stages):
                for at in range(arc.first, arc.last + 1):
                    spared = outside.get(at, [])
                    left[at] = [word for word in left.get(at, spared) if word in spared]
        arcs = [
            _moved(arc, nodes[at], at)
            for at, token in enumerate(tokens)
            for arc in left.get(at, token.arcs)
        ]
        if stretch := connected(forms, arcs + [arc for arc, _, _ in joins.values()], nodes[-1]):
            return stretch
    raise AssertionError("the tokens' own arcs are always a path")


def _moved(arc: Arc, node: int, token: int) -> Arc:
    if not token:
        return arc
    source, target, form, _, _, stage, readings, words, value, _ = arc
    words = words and (_new(Word, (*words[0][:2], token)),)
    return _new(
        Arc, (source + node, target + node, form, token, token, stage, readings, words, value, None)
    )


def _join_arc(
    tokens: Sequence[Stretch], nodes: list[int], start: int, end: int, join: Join
) -> tuple[Arc, dict[int, list[Arc]]] | None:
    """The joined term, and by token the words of a contraction that stay outside it."""
    source, target = nodes[start], nodes[end]
    words = []
    outside = {}
    for at in range(start, end):
        token = tokens[at]
        form = token.tokens[0]
        head, tail = join.head if at == start else "", join.tail if at == end - 1 else ""
        inside = None
        if token.size > 1:
            inside = next((chain for chain in splits_of(token) if _fits(chain, head, tail)), None)
        if inside is None and (head or tail):
            return None
        if inside is None or (join.stage == "proper_nouns" and form[0].isupper() and not head):
            words.append(_new(Word, (form, form, at)))
            continue
        if head:
            outside[at], inside = inside[:-1], inside[-1:]
            source += inside[0].source
        elif tail:
            outside[at], inside = inside[1:], inside[:1]
            target = nodes[at] + inside[0].target
        words += [Word(arc.form, arc.words[0].piece, at) for arc in inside]
    form = " ".join([word.form for word in words])
    arc = Arc(
        source, target, form, start, end - 1, join.stage, join.readings, tuple(words), join.value
    )
    return arc, outside


def _fits(chain: list[Arc], head: str, tail: str) -> bool:
    first, last = chain[0].form.lower(), chain[-1].form.lower()
    return chain[0].stage == "contractions" and head in ("", last) and tail in ("", first)


def connected(tokens: tuple[str, ...], arcs: list[Arc], size: int) -> Stretch | None:
    """The arcs that lie on a path from node 0 to `size`, renumbered; None if there is no path."""
    arcs.sort(key=_source)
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
