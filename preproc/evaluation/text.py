"""The raw text of a corpus, and places in it that do not depend on its blanks."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from typing import Literal

import regex

from preproc.corpora import GoldSentence
from preproc.corpora.gold import only_reviewed
from preproc.errors import PreprocError

Layout = Literal["plain", "natural"]
Span = tuple[int, int]
Passage = tuple[Sequence[GoldSentence], Sequence[GoldSentence]]

_FINAL_PUNCTUATION = regex.compile(r"""[.?!…][\s"'»”’)\]]*$""")
_BLANKS = regex.compile(r"[\s\p{Cc}\p{Cf}]+")
_LEAST_LIKENESS = 0.6


def text_of(sentence: GoldSentence) -> str:
    return sentence.text or " ".join(term.form for term in sentence.terms)


def raw_text(sentences: Sequence[GoldSentence], layout: Layout = "plain") -> str:
    """Sentences joined by a space, and paragraphs by a blank line. In the natural layout a
    sentence with no final punctuation, such as a headline, ends its line."""
    parts = [text_of(sentence) for sentence in sentences[:1]]
    for sentence in sentences[1:]:
        ends_line = layout == "natural" and not _FINAL_PUNCTUATION.search(parts[-1])
        parts += ["\n\n" if sentence.opens_paragraph else "\n" if ends_line else " "]
        parts += [text_of(sentence)]
    return "".join(parts) + "\n"


def solid(text: str) -> str:
    """Without blanks, nor the invisible characters that forms lose."""
    return _BLANKS.sub("", text)


def spans(texts: Iterable[str]) -> list[Span]:
    """Where each of these consecutive texts lies, counting no blanks."""
    return list(pairwise(accumulate((len(solid(text)) for text in texts), initial=0)))


def check_same_text(gold: Sequence[GoldSentence], system: Sequence[GoldSentence]) -> None:
    texts = ["".join(solid(text_of(sentence)) for sentence in side) for side in (gold, system)]
    if texts[0] != texts[1]:
        place = len(os.path.commonprefix(texts))  # noqa: RUF071
        raise PreprocError(
            f"{_where(gold, place)}: the texts differ: the gold has {_excerpt(texts[0], place)} "
            f"where {_where(system, place)} has {_excerpt(texts[1], place)}"
        )


def passages(gold: Sequence[GoldSentence], system: Sequence[GoldSentence]) -> Iterator[Passage]:
    """The shortest runs of sentences that hold the same text on both sides. Without raw text,
    where contractions may be split on one side only, sentences must match one to one."""
    if not all(sentence.text for side in (gold, system) for sentence in side):
        same = ["".join(solid(text_of(s)) for s in side) for side in (gold, system)]
        if same[0] != same[1]:
            yield from _one_to_one(gold, system)
            return
    check_same_text(gold, system)
    system_ends = {end: n for n, (_, end) in enumerate(spans(map(text_of, system)), 1)}
    cuts = [
        (number, system_ends[end])
        for number, (_, end) in enumerate(spans(map(text_of, gold)), 1)
        if end in system_ends
    ]
    for (gold_start, system_start), (gold_end, system_end) in pairwise([(0, 0), *cuts]):
        yield gold[gold_start:gold_end], system[system_start:system_end]


def _one_to_one(gold: Sequence[GoldSentence], system: Sequence[GoldSentence]) -> Iterator[Passage]:
    for ours, theirs in zip(gold, system, strict=False):
        texts = text_of(ours), text_of(theirs)
        first, second = (solid(text).lower() for text in texts)
        if SequenceMatcher(None, first, second, autojunk=False).ratio() < _LEAST_LIKENESS:
            raise PreprocError(
                f"{ours.where or 'gold'}: the sentences differ: the gold has {texts[0][:60]!r} "
                f"where {theirs.where or 'the system'} has {texts[1][:60]!r}"
            )
        yield [ours], [theirs]
    if len(gold) != len(system):
        extra = max(gold, system, key=len)[min(len(gold), len(system))]
        raise PreprocError(
            f"{extra.where or text_of(extra)[:60]}: this sentence has no counterpart: "
            f"the gold has {len(gold)} sentences and the system {len(system)}"
        )


def _where(sentences: Sequence[GoldSentence], place: int) -> str:
    if not sentences:
        return "an empty corpus"
    number = bisect_right([start for start, _ in spans(map(text_of, sentences))], place)
    return sentences[number - 1].where or f"sentence {number}"


def _excerpt(text: str, place: int) -> str:
    return repr(text[place : place + 20]) if place < len(text) else "no more text"


def reviewed_by_both(
    gold: list[GoldSentence], system: list[GoldSentence]
) -> tuple[list[GoldSentence], list[GoldSentence]]:
    """Without the sentences that either side's annotator has not reviewed yet."""
    sides = gold, system
    kept = [only_reviewed(side) for side in sides]
    if list(map(len, kept)) == list(map(len, sides)):
        return sides
    check_same_text(gold, system)
    by_span = [dict(zip(spans(map(text_of, side)), side, strict=True)) for side in sides]
    wanted = {id(sentence) for side in kept for sentence in side}
    shared = [span for span in by_span[0] if all(id(side.get(span)) in wanted for side in by_span)]
    if not shared:
        raise PreprocError(f"{gold[0].where}: no sentence is reviewed in both files")
    return [by_span[0][span] for span in shared], [by_span[1][span] for span in shared]
