"""CoNLL-U: multiword tokens, universal tags and features on every word, and all the spacing."""

import re
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from preproc.formats import Writer
from preproc.lattice import Sentence, Stretch, Window
from preproc.memo import Memo

if TYPE_CHECKING:
    from preproc.api import Analyser
    from preproc.tagging.words import UniversalWord

_ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n", "|": r"\p", "\\": "\\\\"}
_NEEDS_ESCAPE = re.compile(r"[\s|\\\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class _Token(NamedTuple):
    """A token's lines without their numbers. Its own `line` still lacks the spacing."""

    form: str
    line: str
    misc: str
    words: list[str]


class ConlluWriter(Writer):
    maps_tags = True

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._tokens = Memo(self._stretch_tokens)

    def render(self, window: Window) -> str:
        words = self.analyser.tagger.words(window)
        tokens = list(map(self._tokens.__getitem__, zip(window.stretches, words, strict=True)))
        opening = ""
        if window.offset == 0 and window.document is not None and window.bounds:
            opening = f"# newdoc id = {' '.join(window.document.split())}\n"
        return opening + "".join([_sentence(sentence, tokens) for sentence in window])

    def _stretch_tokens(self, key: tuple[Stretch, "tuple[UniversalWord, ...]"]) -> list[_Token]:
        stretch, words = key
        chances = [arc.confidence for arc in stretch.arcs for _ in arc.words or [arc]]
        tokens = []
        for at, group in groupby(zip(words, chances, strict=True), key=lambda pair: pair[0].token):
            form = stretch.tokens[at]
            own = [self._columns(word, chance) for word, chance in group]
            if len(own) == 1:
                tokens.append(_Token(form, *own[0], []))
            else:
                lines = [f"{line}{misc or '_'}\n" for line, misc in own]
                tokens.append(_Token(form, f"\t{form}" + "\t_" * 7 + "\t", "", lines))
        return tokens

    def _columns(self, word: "UniversalWord", chance: float | None) -> tuple[str, str]:
        form, lemma, upos, xpos, feats, _, misc = word
        facts = [_escaped(fact) for fact in misc.split("\t") if fact]
        if chance is not None:
            facts.append(f"Confidence={chance}")
        xpos = self.tagmap.get(xpos, xpos)
        return f"\t{form}\t{lemma}\t{upos}\t{xpos}\t{feats or '_'}\t_\t_\t_\t", "|".join(facts)


def _sentence(sentence: Sentence, by_stretch: list[list[_Token]]) -> str:
    window = sentence.window
    first, stop = window.bounds[sentence.index]
    text, offset, before = window.text, window.offset, sentence.before
    starts, ends = window.offsets
    following = [*starts[first + 1 : stop], ends[stop - 1] + len(sentence.after)]
    tokens = [token for group in by_stretch[first:stop] for token in group]
    lines, shown = [], []
    number = 1
    rows = zip(tokens, starts[first:stop], ends[first:stop], following, strict=True)
    for (form, line, misc, words), start, end, following_start in rows:
        written = text[start - offset : following_start - offset]
        if written == (spaced := f"{form} ") and (number > 1 or not before):
            misc = misc or "_"
        else:
            gap = written[end - start :]
            spaced = form + " " * bool(gap)
            misc = _with_spacing(misc, before * (number == 1), form, written[: end - start], gap)
        shown.append(spaced)
        if words:
            lines.append(f"{number}-{number + len(words) - 1}{line}{misc}\n")
            for word in words:
                lines.append(f"{number}{word}")
                number += 1
        else:
            lines.append(f"{number}{line}{misc}\n")
            number += 1
    name = "-".join([*(window.document or "").split(), str(starts[first])])
    notes = sentence.notes
    comments = "# newpar\n" if "\n" in before or "\r" in before else ""
    comments += f"# sent_id = {name}" + (f".{notes['rank']}\n" if "rank" in notes else "\n")
    comments += "".join([f"# {key} = {value}\n" for key, value in notes.items()])
    return f"{comments}# text = {''.join(shown).rstrip()}\n{''.join(lines)}\n"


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
