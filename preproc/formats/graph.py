"""Checking the arcs that were read for some tokens, and cutting them into stretches."""

import re
import unicodedata
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from operator import itemgetter

from preproc.lattice import NOTHING, Arc, Reading, Stretch, Word, moved_words

# Forms, tags and lemmas go into columns and attributes, where these would break the format.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_BLANK = re.compile(r"\s")

_source, _target, _token = itemgetter(0), itemgetter(1), itemgetter(2)
_composed = partial(unicodedata.normalize, "NFC")
_is_composed = partial(unicodedata.is_normalized, "NFC")


class LatticeError(Exception):
    """What is wrong with a sentence. The caller knows its file and line."""


def stretches_of(tokens: tuple[str, ...], arcs: Iterable[Arc], origin: int = 0) -> list[Stretch]:
    """One for each token. Cuts fall at the nodes between two tokens that every path visits."""
    arcs = sorted(arcs, key=_source)
    left, final = set(map(_source, arcs)), max(map(_target, arcs))
    last_before = {origin: -1}
    reach, opening = origin, 0
    stretches: list[Stretch] = []
    held: list[Arc] = []
    for arc in arcs:
        source, target, _, first, last, _, _, _, _, _ = arc
        if target <= source:
            raise _fault(arc, "must go to a higher node")
        if source not in last_before or (target not in left and target != final):
            raise _fault(arc, "is on no complete path")
        previous = last_before[source]
        if source == reach and first > previous and held:
            stretches += _stretch(tokens[opening : previous + 1], held, opening)
            opening, held = previous + 1, []
        if first < opening or not previous <= first <= previous + 1:
            raise _fault(arc, "does not start where the term before it ends")
        if last_before.setdefault(target, last) != last:
            raise _fault(arc, "ends at another token than the other terms that reach its node")
        if target > reach:
            reach = target
        held.append(arc)
    if last_before[final] != len(tokens) - 1:
        raise LatticeError(f"no term covers the token {tokens[last_before[final] + 1]!r}")
    return stretches + _stretch(tokens[opening:], held, opening)


def is_word(text: str) -> bool:
    """Whether it is only letters, with nothing in it to unescape, refuse or compose."""
    return text.isalpha() and _is_composed(text)


def _fault(arc: Arc, cause: str) -> LatticeError:
    return LatticeError(f"term {arc.form!r} (node {arc.source} to {arc.target}) {cause}")


def _stretch(tokens: tuple[str, ...], arcs: list[Arc], opening: int) -> list[Stretch]:
    """The stretch, and what stands at its other tokens."""
    nodes = sorted({arcs[0].source, *map(_target, arcs)})
    if opening or nodes[-1] >= len(nodes):  # deleting an alternative leaves gaps
        arcs = _renumbered(arcs, nodes, opening)
    if len(nodes) > 2 or len(tokens) > 1:
        arcs = _with_implied_words(arcs)
    texts = _checked_texts(tokens, arcs)
    # Tokens are decomposed only if the filter was off, and then so are their terms.
    if not _is_composed(texts) and all(map(_is_composed, tokens)):
        arcs = list(map(_composed_arc, arcs))
    return [Stretch(tokens, tuple(arcs), len(nodes) - 1)] + [NOTHING] * (len(tokens) - 1)


def _renumbered(arcs: list[Arc], nodes: list[int], opening: int) -> list[Arc]:
    number = {node: at for at, node in enumerate(nodes)}
    return [
        arc._replace(
            source=number[arc.source],
            target=number[arc.target],
            first=arc.first - opening,
            last=arc.last - opening,
            words=moved_words(arc.words, -opening),
        )
        for arc in arcs
    ]


def _with_implied_words(arcs: list[Arc]) -> list[Arc]:
    """A split or join that a user wrote without `words` has one word a token."""
    last_before = {arc.target: arc.last for arc in arcs}
    first_after = {arc.source: arc.first for arc in arcs}
    for at, (source, target, form, first, last, _, _, words, _, _) in enumerate(arcs):
        if not words:
            is_cut = last_before.get(source) == first
            if last > first or is_cut or first_after.get(target) == last:
                implied = [
                    Word(word, f"+{word}" if is_cut and token == first else word, token)
                    for token, word in enumerate(form.split(), first)
                ]
                arcs[at] = arcs[at]._replace(words=tuple(implied))
    return arcs


def _checked_texts(tokens: tuple[str, ...], arcs: list[Arc]) -> str:
    """All that a stretch says, in one string."""
    texts = list(tokens)
    for _, _, form, first, last, stage, readings, words, value, _ in arcs:
        if words and [at for at, _ in groupby(map(_token, words))] != [*range(first, last + 1)]:
            raise LatticeError(f"the `words` of term {form!r} must cover its tokens in order")
        texts += (form, stage, value) if isinstance(value, str) else (form, stage)
        for tag, lemma in readings:
            if not tag.isalnum() and _BLANK.search(tag):
                raise LatticeError(f"term {form!r} has a tag with a blank in it")
            texts += tag, lemma
        for word, piece, _ in words:
            texts += word, piece
    joined = " ".join(texts)
    if _UNWRITABLE.search(joined) or not all(map(str.strip, texts)):
        text = next(text for text in texts if _UNWRITABLE.search(text) or not text.strip())
        raise LatticeError(f"{text!r}, near {tokens[0]!r}, is blank or has a control character")
    return joined


def _composed_arc(arc: Arc) -> Arc:
    return arc._replace(
        form=_composed(arc.form),
        readings=tuple([Reading(*map(_composed, reading)) for reading in arc.readings]),
        words=tuple([Word(_composed(form), _composed(piece), at) for form, piece, at in arc.words]),
    )
