"""CoNLL-U: multiword tokens, universal tags and features on every word, and all the spacing."""

import re
from collections.abc import Sequence
from functools import reduce
from itertools import count, repeat
from operator import iadd, sub
from typing import TYPE_CHECKING

from preproc.formats import Writer
from preproc.lattice import Sentence, Stretch, Window
from preproc.memo import Memo
from preproc.stages.filter import filter_text

if TYPE_CHECKING:
    from preproc.api import Analyser
    from preproc.tagging.words import Words

_ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n", "|": r"\p", "\\": "\\\\"}
_NEEDS_ESCAPE = re.compile(r"[\s|\\\x00-\x1f\x7f-\x9f\ud800-\udfff]")


_Token = tuple[str, str, str, Sequence[str]]
"""A form and a blank, its line if that blank follows, its MISC, and its words' lines if split."""


class ConlluWriter(Writer):
    maps_tags = True

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._tokens = Memo(self._stretch_tokens)

    def render(self, window: Window) -> str:
        words = self.analyser.tagger.words(window)
        tokens = list(map(self._tokens.__getitem__, zip(window.stretches, words, strict=True)))
        parts = []
        if window.offset == 0 and window.document is not None and window.bounds:
            parts.append(f"# newdoc id = {' '.join(window.document.split())}\n")
        for sentence in window:
            parts += _sentence(sentence, tokens)
        return "".join(parts)

    def _stretch_tokens(self, key: tuple[Stretch, "Words"]) -> Sequence[_Token]:
        stretch, words = key
        chances = [arc.confidence for arc in stretch.arcs for _ in arc.words or [arc]]
        rows: list[list[tuple[str, str]]] = [[] for _ in stretch.tokens]
        for (form, lemma, upos, xpos, feats, at, misc), chance in zip(words, chances, strict=True):
            if misc:
                misc = "|".join(map(_escaped, misc.split("\t")))
            if chance is not None:
                misc += f"{'|' * bool(misc)}Confidence={chance}"
            xpos = self.tagmap.get(xpos, xpos)
            rows[at].append((f"\t{form}\t{lemma}\t{upos}\t{xpos}\t{feats or '_'}\t_\t_\t_\t", misc))
        tokens = []
        for form, own in zip(stretch.tokens, rows, strict=True):
            line, misc = own[0]
            inner: Sequence[str] = ()
            if len(own) > 1:
                inner = [f"{line}{misc or '_'}\n" for line, misc in own]
                line, misc = f"\t{form}\t_\t_\t_\t_\t_\t_\t_\t", ""
            tokens.append((f"{form} ", f"{line}{misc or '_'}\n", misc, inner))
        return tuple(tokens)


def _sentence(sentence: Sentence, by_stretch: list[Sequence[_Token]]) -> list[str]:
    window, notes = sentence.window, sentence.notes
    first, stop = window.bounds[sentence.index]
    text, before, after = sentence.text, sentence.before, sentence.after
    starts, ends = window.offsets
    origin = starts[first]
    name = "-".join([*(window.document or "").split(), str(origin)])
    lines = ["# newpar\n" if "\n" in before or "\r" in before else "", f"# sent_id = {name}"]
    lines.append(f".{notes['rank']}\n" if "rank" in notes else "\n")
    lines += [f"# {key} = {value}\n" for key, value in notes.items()]
    lines.append(f"# text = {' '.join(filter_text(text).text.split())}\n")
    text += after
    cuts = [*map(sub, starts[first:stop], repeat(origin)), len(text)]
    written = map(text.__getitem__, map(slice, cuts, cuts[1:]))
    tokens: list[_Token] = reduce(iadd, by_stretch[first:stop], [])
    number = 1
    for at, own, (spaced, line, misc, words) in zip(count(first), written, tokens):
        if own != spaced or before:
            opening, form = line[: -1 - len(misc or "_")], spaced[:-1]
            if own == form and not (misc or before):
                line = f"{opening}SpaceAfter=No\n"
            else:
                length = ends[at] - starts[at]
                line = f"{opening}{_with_spacing(misc, before, form, own[:length], own[length:])}\n"
            before = ""
        if words:
            lines.append(f"{number}-{number + len(words) - 1}{line}")
            for word in words:
                lines.append(f"{number}{word}")
                number += 1
        else:
            lines.append(f"{number}{line}")
            number += 1
    lines.append("\n")
    return lines


def _with_spacing(misc: str, before: str, form: str, written: str, after: str) -> str:
    facts = [misc] if misc else []
    if after != " ":
        facts.append(f"SpacesAfter={_escaped(after)}" if after else "SpaceAfter=No")
    if before:
        facts.append(f"SpacesBefore={_escaped(before)}")
    if written != form:
        facts.append(f"Written={_escaped(written)}")
    return "|".join(facts) or "_"


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda c: _ESCAPES.get(c[0]) or f"\\u{ord(c[0]):04X}", text)
