"""What HTML and XML share: which text is read, and what the elements put between its runs."""

import warnings
from collections.abc import Mapping
from typing import NamedTuple

from preproc.errors import PreprocError, PreprocWarning
from preproc.inputs import Source

DEEPEST_MARKUP = 1_000
BLANKS = " \t\r\n"
SPACES = str.maketrans(BLANKS, " " * len(BLANKS))

_HIDDEN = {"script", "style", "template", "svg", "rt", "rp", "teiheader", "binaryobject", "del"}
_CHOICES = {"choice", "app", "rdggrp"}
_NOT_CHOSEN = {"sic", "orig", "abbr"}
_LINE_BREAKS = {"br", "lb", "pb", "cb"}
_KEEP_LINES = {"pre", "textarea"}
_PARAGRAPHS = set(
    """p h1 h2 h3 h4 h5 h6 li dt dd td th caption figcaption title summary legend option button
    pre textarea head l ab item cell note trailer byline dateline salute signed speaker u para
    """.split()  # noqa: SIM905
)
_CONTAINERS = set(
    """html body div section article aside header footer nav main address blockquote center
    details dialog fieldset figure form hgroup hr menu noscript iframe select ul ol dl table thead
    tbody tfoot tr text front back lg list row sp stage opener closer argument epigraph fw figdesc
    """.split()  # noqa: SIM905
)
_INLINE = set(
    """a b i em strong span sub sup small hi emph foreign name persname placename orgname forename
    surname rs date time num measure term gloss mentioned socalled distinct ref ptr anchor milestone
    choice sic corr orig reg abbr expan add del supplied unclear gap w pc c g subst app lem rdg
    """.split()  # noqa: SIM905
)
_GAPS = ("", " ", "\n", "\n\n")
_NONE, _SPACE, _LINE, _BREAK = range(4)


class Element(NamedTuple):
    """`role` is "block", "inline", or "doubtful" until text beside it shows it to be inline."""

    name: str
    role: str
    is_read: bool
    is_hidden: bool
    in_paragraph: bool
    keeps_lines: bool
    in_sentence: bool


class Flow:
    """Follows a parser's events, and says what separates each run of text from the last."""

    def __init__(self, source: Source, lines: str) -> None:
        within, keeps_lines = source.options.within, lines != "auto"
        self._source = source
        self._is_html = source.format == "html"
        self._within = {_local(name) for name in within}
        self.path = [Element("", "block", not within, False, False, keeps_lines, False)]
        self._has_met_within = not within
        self._has_text = [False]
        self._gap = _NONE
        self._doubtful_depth = 0  # where an unknown element has just closed
        self._decided: set[int] = set()  # the depths of choices whose version has been met
        self._last_run = ""
        self._is_glued = False
        self._has_begun = False

    def start(self, written: str, attributes: Mapping[str, str]) -> None:
        if len(self.path) > DEEPEST_MARKUP:
            raise PreprocError(f"elements nested more than {DEEPEST_MARKUP:,} deep")
        name, parent = _local(written), self.path[-1]
        is_named = name in self._within
        self._has_met_within |= is_named
        is_inside_hidden = not is_named and (parent.is_hidden or self._is_passed_over(name))
        is_hidden = is_inside_hidden or (not is_named and name in _HIDDEN)
        is_sentence = name == "s" and not self._is_html
        is_paragraph = is_sentence or (name in _PARAGRAPHS and not self._is_underline(name))
        if is_inside_hidden:
            role = "inline"
        elif is_named or is_paragraph or name in _CONTAINERS:
            role, self._gap = "block", _BREAK
        elif name in _LINE_BREAKS:
            role = "inline"
            self._break_line(name, attributes)
        elif self._is_html or name in _INLINE or parent.in_paragraph or self._has_text[-1]:
            role = "inline"
        else:
            role, self._gap = "doubtful", _BREAK
        self._has_text.append(role == "inline")
        self.path.append(
            Element(
                name,
                role,
                is_named or parent.is_read,
                is_hidden,
                is_paragraph or (parent.in_paragraph and role == "inline"),
                parent.keeps_lines or name in _KEEP_LINES,
                parent.in_sentence or is_sentence,
            )
        )

    def _is_passed_over(self, name: str) -> bool:
        """Of a text's versions, the first is read, unless it is the one that the editor mended."""
        if self.path[-1].name not in _CHOICES:
            return False
        if name in _NOT_CHOSEN or len(self.path) in self._decided:
            return True
        self._decided.add(len(self.path))
        return False

    def _is_underline(self, name: str) -> bool:
        """In TEI, <u> is an utterance."""
        return name == "u" and (self._is_html or self.path[-1].in_paragraph)

    def _break_line(self, name: str, attributes: Mapping[str, str]) -> None:
        if attributes.get("break") == "no":
            self._is_glued = True
        elif name == "br" or self.path[-1].keeps_lines:
            self._gap = _BREAK if self._gap >= _LINE else _LINE
        else:
            self._gap = max(self._gap, _SPACE)

    def end(self) -> None:
        if len(self.path) > 1:
            self._decided.discard(len(self.path))
            role = self.path.pop().role
            self._has_text.pop()
            if role == "block":
                self._gap = _BREAK
            elif role == "doubtful":
                if self._doubtful_depth:
                    self._gap = _BREAK
                self._doubtful_depth = len(self.path)

    def run(self, text: str) -> tuple[str, str]:
        """The gap before a run, and the run with no blanks around it: empty if it is not read."""
        element = self.path[-1]
        if element.is_hidden or not element.is_read:
            return "", ""
        core = text.strip(BLANKS)
        self._add_blanks(text[: text.find(core)] if core else text)
        if not core:
            return "", ""
        if self._doubtful_depth not in (0, len(self.path)):
            self._gap = _BREAK
        if element.name == "sup" and core[0].isdigit() and self._last_run[-3:].isalpha():
            self._gap = max(self._gap, _SPACE)  # a note's number, as units are shorter
        self._last_run = core.rjust(3)
        is_joined = not self._has_begun or (self._is_glued and self._gap < _BREAK)
        gap = "" if is_joined else _GAPS[self._gap]
        self._gap, self._doubtful_depth, self._is_glued = _NONE, 0, False
        self._has_begun = self._has_text[-1] = True
        self._add_blanks(text[len(text.rstrip(BLANKS)) :])
        return gap, core

    def compacted(self, text: str) -> str:
        """A run as it stands in the extracted text."""
        gap, core = self.run(text)
        if not self.path[-1].keeps_lines and ("\n" in core or "  " in core or "\t" in core):
            core = " ".join(filter(None, core.translate(SPACES).split(" ")))
        return gap + core

    def close(self) -> None:
        if not self._has_met_within:
            names = ", ".join(self._source.options.within)
            warnings.warn(f"{self._source.name}: no element {names}", PreprocWarning, stacklevel=1)

    def _add_blanks(self, blanks: str) -> None:
        if self.path[-1].keeps_lines and (lines := blanks.count("\n")):
            self._gap = min(_BREAK, max(self._gap, _SPACE) + lines)
        elif blanks:
            self._gap = max(self._gap, _SPACE)


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()
