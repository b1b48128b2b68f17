"""CoNLL-U: multiword tokens, universal tags and features on every word, and all the spacing."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import compress, count
from operator import getitem, iadd, itemgetter, lt
from typing import TYPE_CHECKING, Any, cast

from preproc.catalog import PerStretch
from preproc.formats import Writer
from preproc.lattice import Window
from preproc.stages.filter import filter_text

if TYPE_CHECKING:
    from preproc.api import Analyser
    from preproc.tagging.words import Words

_ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n", "|": r"\p", "\\": "\\\\"}
_NEEDS_ESCAPE = re.compile(r"[\s|\\\x00-\x1f\x7f-\x9f\ud800-\udfff]")


_Token = tuple[str, str, str, Sequence[str]]
"""A token's unnumbered line before no blank and before one; its MISC; its words' lines."""

_words = itemgetter(3)


class ConlluWriter(Writer):
    maps_tags = True

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._tokens = PerStretch(self._tokens_of)

    def render(self, window: Window) -> str:
        if not window.bounds:
            return ""
        by_stretch = list(self._tokens(self.analyser.tagger.words(window)))
        document = (window.document or "").split()
        parts = []
        if window.offset == 0 and window.document is not None:
            parts.append(f"# newdoc id = {' '.join(document)}\n")
        name = "-".join([*document, ""])
        starts, ends = window.offsets
        spaced = list(map(lt, ends, [*starts[1:], 0]))
        is_clean = filter_text(window.text).text == window.text
        for index, (before, text, after) in enumerate(window.texts()):
            first, stop = window.bounds[index]
            shown = " ".join((text if is_clean else filter_text(text).text).split())
            opening = "# newpar\n" if "\n" in before or "\r" in before else ""
            notes = _notes(window.notes[index]) if index in window.notes else "\n"
            parts.append(f"{opening}# sent_id = {name}{starts[first]}{notes}# text = {shown}\n")
            tokens: list[_Token] = reduce(iadd, by_stretch[first:stop], [])
            lines = cast("list[str]", list(map(getitem, tokens, spaced[first:stop])))
            # In most sentences only the first and last token can have anything else around them.
            is_plain = shown == text and "".join(window.forms[first:stop]) == text.replace(" ", "")
            for at in {first if before else stop - 1, stop - 1} if is_plain else range(first, stop):
                start, end = starts[at] - window.offset, ends[at] - window.offset
                gap = window.text[end : starts[at + 1] - window.offset] if at + 1 < stop else after
                written = before if at == first else "", window.text[start:end], gap
                lines[at - first] = _with_spacing(tokens[at - first], window.forms[at], *written)
            parts += _numbered(tokens, lines)
        return "".join(parts)

    def _tokens_of(self, words: "Words") -> list[_Token]:
        rows: list[list[tuple[str, str]]] = [[] for _ in words.tokens]
        for number, (form, lemma, upos, xpos, feats, at, misc) in enumerate(words.words):
            if misc:
                misc = "|".join(map(_escaped, misc.split("\t")))
            if words.confidences and (chance := words.confidences[number]) is not None:
                misc += f"{'|' * bool(misc)}Confidence={chance}"
            xpos = self.tagmap.get(xpos, xpos)
            rows[at].append((f"\t{form}\t{lemma}\t{upos}\t{xpos}\t{feats or '_'}\t_\t_\t_\t", misc))
        tokens = []
        for at, own in enumerate(rows):
            line, misc = own[0]
            inner: Sequence[str] = ()
            if len(own) > 1:
                inner = [f"{line}{misc or '_'}\n" for line, misc in own]
                line, misc = f"\t{words.tokens[at]}\t_\t_\t_\t_\t_\t_\t_\t", ""
            unspaced = f"{line}{misc}|SpaceAfter=No\n" if misc else f"{line}SpaceAfter=No\n"
            tokens.append((unspaced, f"{line}{misc or '_'}\n", misc, inner))
        return tokens


def _notes(notes: dict[str, Any]) -> str:
    rank = f".{notes['rank']}" if "rank" in notes else ""
    return "".join([f"{rank}\n", *[f"# {key} = {value}\n" for key, value in notes.items()]])


def _numbered(tokens: list[_Token], lines: list[str]) -> list[str]:
    """A sentence's lines, each after its number, and the blank one."""
    ranges = []
    for at in reversed(list(compress(count(), map(_words, tokens)))):
        words = tokens[at][3]
        ranges.append((at, len(words), lines[at]))
        lines[at : at + 1] = words
    parts = ["\n"] * (2 * len(lines) + 1)
    parts[:-1:2] = _numerals(len(lines).bit_length())[: len(lines)]
    parts[1::2] = lines
    added = 0
    for at, size, line in reversed(ranges):
        number = at + added + 1
        parts[2 * number - 2] = f"{number}-{number + size - 1}{line}{number}"
        added += size - 1
    return parts


@cache
def _numerals(bits: int) -> list[str]:
    return list(map(str, range(1, 1 << bits)))


def _with_spacing(token: _Token, form: str, before: str, written: str, after: str) -> str:
    _, line, misc, _ = token
    if after == " " and not before and written == form:
        return line
    facts = [misc] if misc else []
    if after != " ":
        facts.append(f"SpacesAfter={_escaped(after)}" if after else "SpaceAfter=No")
    if before:
        facts.append(f"SpacesBefore={_escaped(before)}")
    if written != form:
        facts.append(f"Written={_escaped(written)}")
    return f"{line[: -1 - len(misc or '_')]}{'|'.join(facts)}\n"


@lru_cache(maxsize=256)
def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda c: _ESCAPES.get(c[0]) or f"\\u{ord(c[0]):04X}", text)
