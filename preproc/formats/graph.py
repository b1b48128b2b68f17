"""Checking a sentence's edges, and cutting them back into shared stretches."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from operator import eq, itemgetter
from typing import TYPE_CHECKING, Any

from preproc.lattice import NOTHING, Arc, Reading, Stretch, Word
from preproc.memo import Memo

if TYPE_CHECKING:
    from preproc.formats.records import EdgeRecord, TokenRecord

# Forms, tags and lemmas go into columns and attributes, where these would break the format.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_BLANK = re.compile(r"\s")

_Key = tuple[tuple[str, ...], tuple[tuple[Any, ...], ...]]
"""A stretch's tokens, and its arcs as plain tuples."""

_source, _form, _reading = itemgetter("from"), itemgetter("form"), itemgetter("tag", "lemma")
_composed = partial(unicodedata.normalize, "NFC")


class LatticeError(Exception):
    """What is wrong with a sentence. The caller knows its file and line."""


class Graphs:
    """Equal stretches come out as one object, so that what is cached on them is found again."""

    def __init__(self) -> None:
        self._stretches = Memo(_stretch)

    def stretches(self, tokens: list["TokenRecord"], edges: list["EdgeRecord"]) -> list[Stretch]:
        stretches: list[Stretch] = []
        for key in _cut(tokens, sorted(edges, key=_source)):
            stretches.append(self._stretches[key])
            stretches += [NOTHING] * (len(key[0]) - 1)
        return stretches


def _cut(tokens: list["TokenRecord"], edges: list["EdgeRecord"]) -> Iterator[_Key]:
    """Cut at each node that lies between two tokens and that every path visits."""
    forms = tuple(map(_form, tokens))
    starting = {token["start"]: at for at, token in enumerate(tokens)}
    ending = {token["end"]: at for at, token in enumerate(tokens)}
    left = set(map(_source, edges))
    final = max([edge["to"] for edge in edges])
    origin = reach = edges[0]["from"]
    last_before = {origin: -1}
    opening = 0
    arcs: list[tuple[Any, ...]] = []
    for edge in edges:
        source, target = edge["from"], edge["to"]
        first, last = starting.get(edge["start"], -1), ending.get(edge["end"], -1)
        if target <= source:
            raise _fault(edge, "must go to a higher node")
        if not 0 <= first <= last:
            raise _fault(edge, f"has offsets {edge['start']}-{edge['end']}, which no tokens have")
        if source not in last_before or (target not in left and target != final):
            raise _fault(edge, "is on no complete path")
        previous = last_before[source]
        if source == reach and first > previous and arcs:
            yield forms[opening : previous + 1], tuple(arcs)
            origin, opening, arcs = source, previous + 1, []
        if not max(previous, opening) <= first <= previous + 1:
            raise _fault(edge, "does not start where the term before it ends")
        if last_before.setdefault(target, last) != last:
            raise _fault(edge, "ends at another token than the other terms that reach its node")
        if target > reach:
            reach = target
        words = edge.get("words", ())
        arcs.append(
            (
                source - origin,
                target - origin,
                edge["form"],
                first - opening,
                last - opening,
                edge.get("stage", "tokenizer"),
                tuple(map(_reading, edge.get("readings", ()))),
                tuple([(w["form"], w["piece"], w["token"] - opening) for w in words or ()]),
                edge.get("value"),
                edge.get("confidence"),
            )
        )
    if last_before[final] != len(forms) - 1:
        raise LatticeError(f"no term covers the token {forms[last_before[final] + 1]!r}")
    yield forms[opening:], tuple(arcs)


def _fault(edge: "EdgeRecord", cause: str) -> LatticeError:
    return LatticeError(f"term {edge['form']!r} (node {edge['from']} to {edge['to']}) {cause}")


def _stretch(key: _Key) -> Stretch:
    """Nodes are renumbered, as deleting an alternative leaves gaps."""
    tokens, rows = key
    number = {node: at for at, node in enumerate(sorted({0, *[row[1] for row in rows]}))}
    last_before = {target: last for _, target, _, _, last, *_ in rows}
    first_after = {source: first for source, _, _, first, *_ in rows}
    # Tokens are decomposed only if the filter was off, and then so are their terms.
    compose = _composed if all(map(eq, tokens, map(_composed, tokens))) else str
    arcs = []
    texts = list(tokens)
    for source, target, form, first, last, stage, readings, words, value, confidence in rows:
        form = compose(form)
        readings = tuple([Reading(compose(tag), compose(lemma)) for tag, lemma in readings])
        words = tuple([Word(compose(word), compose(piece), at) for word, piece, at in words])
        is_cut = last_before.get(source) == first
        if not words and (last > first or is_cut or first_after.get(target) == last):
            words = _implied_words(form, first, is_cut)
        places = [place for place, _ in groupby(word.token for word in words)]
        if words and places != list(range(first, last + 1)):
            raise LatticeError(f"the `words` of term {form!r} must cover its tokens in order")
        if any(_BLANK.search(reading.tag) for reading in readings):
            raise LatticeError(f"term {form!r} has a tag with a blank in it")
        texts += form, stage, str(value), *[text for row in readings + words for text in row[:2]]
        place = number[source], number[target], form, first, last
        arcs.append(Arc(*place, stage, readings, words, value, confidence))
    for text in texts:
        if not text.strip() or _UNWRITABLE.search(text):
            raise LatticeError(f"{text!r}, near {tokens[0]!r}, is blank or has a control character")
    return Stretch(tokens, tuple(arcs), len(number) - 1)


def _implied_words(form: str, first: int, is_cut: bool) -> tuple[Word, ...]:
    """For a split or join that a user wrote without `words`: one word a token."""
    return tuple(
        Word(word, f"+{word}" if is_cut and at == first else word, at)
        for at, word in enumerate(form.split(), first)
    )
