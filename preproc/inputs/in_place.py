"""XML kept as its source, atom by atom, so that it can be written back with elements added."""

import re
from collections import deque
from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from preproc.errors import PreprocError
from preproc.inputs import Source
from preproc.inputs.markup import SPACES
from preproc.inputs.xml import XmlText
from preproc.lattice import Window
from preproc.pipeline import Pipeline

if TYPE_CHECKING:
    from preproc.api import Analyser

OTHER, OPEN, CLOSE, TEXT = range(4)
_ENCODING = re.compile(r"""\A(<\?xml[^>]*encoding\s*=\s*["'])(?!(?i:utf-8)["'])[^"']*""")


class Atom(NamedTuple):
    """A piece of source. A TEXT one stands for `text`, at `start` in the extracted text.

    `prefix` is the namespace prefix of its element, and `in_sentence` says that an <s> holds it.
    """

    kind: int
    source: str
    start: int = 0
    text: str = ""
    prefix: str = ""
    in_sentence: bool = False

    def cut(self, at: int) -> tuple["Atom", "Atom"]:
        """Its halves, before and from a place in the text. A cut entity is spelled out."""
        head, tail = self.text[: at - self.start], self.text[at - self.start :]
        is_literal = self.source == self.text
        left, right = (head, tail) if is_literal else (spelled(head), spelled(tail))
        return (
            Atom(TEXT, left, self.start, head, self.prefix, self.in_sentence),
            Atom(TEXT, right, at, tail, self.prefix, self.in_sentence),
        )


def spelled(text: str) -> str:
    return escape(text, quote=False).replace("\r", "&#13;")


class Marked(NamedTuple):
    """A window's text, and all the source from the last window's to its end."""

    text: str
    offset: int
    document: str | None
    atoms: list[Atom]

    def window(self, pipeline: Pipeline) -> Window:
        return pipeline.window(self.text, self.offset, self.document)


class _Recorder(XmlText):
    """An event's source runs up to where the next event starts."""

    def __init__(self, source: Source, lines: str) -> None:
        super().__init__(source, lines)
        self.atoms: deque[Atom] = deque()
        self._bytes = bytearray()
        self._dropped = self._place = self._length = 0
        self._kind, self._text = OTHER, ""
        self._prefixes = [""]
        self._in_cdata = False
        self.parser.DefaultHandlerExpand = lambda _: self._event(OTHER)
        self.parser.StartCdataSectionHandler = lambda: self._cdata(True)
        self.parser.EndCdataSectionHandler = lambda: self._cdata(False)

    def feed(self, block: bytes) -> None:
        del self._bytes[: self._place - self._dropped]
        self._dropped = self._place
        self._bytes += block
        super().feed(block)
        if not block:
            self._settle(self.fed)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._event(OPEN)
        if self._bytes.startswith(b"&", self._place - self._dropped):
            raise PreprocError("an entity holds elements, so it cannot be annotated in place")
        super().start(name, attributes)
        element = self.flow.path[-1]
        if element.name == "w" and self._is_read():
            raise PreprocError("the text already has <w> elements")
        own = name[: name.find(":") + 1]
        self._prefixes.append(self._prefixes[-1] if element.role == "inline" else own)

    def end(self, name: str) -> None:
        self._event(CLOSE)
        super().end(name)
        self._prefixes.pop()

    def text(self, text: str) -> None:
        self._event(TEXT)
        self._text += text

    def _is_read(self) -> bool:
        return self.flow.path[-1].is_read and not self.flow.path[-1].is_hidden

    def _cdata(self, opens: bool) -> None:
        """No element can stand in a CDATA section, so one that is read becomes escaped text."""
        self._event(OTHER)
        self._in_cdata = opens and self._is_read()
        if self._is_read():
            self._place += len("<![CDATA[" if opens else "]]>")

    def _event(self, kind: int) -> None:
        place = self.parser.CurrentByteIndex
        if place > self._place or not self._text:  # else one entity is giving several events
            self._settle(place)
            self._kind = kind

    def _settle(self, place: int) -> None:
        source = self._bytes[self._place - self._dropped : place - self._dropped].decode()
        if not self._place:
            source = _ENCODING.sub(r"\1UTF-8", source)
        text, self._text, self._place = self._text, "", place
        if not text:
            self.atoms.append(Atom(OTHER if self._kind == TEXT else self._kind, source))
            return
        gap, core = self.flow.run(text)
        if not core:
            self.atoms.append(Atom(OTHER, source))
            return
        self.texts += [gap, core.translate(SPACES)]
        start = self._length + len(gap)
        self._length = start + len(core)
        # Blanks around a run have no place of their own in the text: the gap stands for them.
        before, _, after = text.partition(core)
        if source == text and not self._in_cdata:
            source = core
        elif before or after or self._in_cdata:
            before, source, after = map(spelled, (before, core, after))
        context = self._prefixes[-1], self.flow.path[-1].in_sentence
        atoms = Atom(OTHER, before), Atom(TEXT, source, start, core, *context), Atom(OTHER, after)
        self.atoms += [atom for atom in atoms if atom.source]

    def take(self, end: int) -> list[Atom]:
        """The atoms before a place in the text, and the markup that follows them."""
        atoms, taken = self.atoms, []
        while atoms and (atoms[0].kind != TEXT or atoms[0].start < end):
            taken.append(atom := atoms.popleft())
            if atom.start + len(atom.text) > end:
                taken[-1], rest = atom.cut(end)
                atoms.appendleft(rest)
        while taken and taken[-1].kind == OPEN:  # the next sentence may want to hold it
            atoms.appendleft(taken.pop())
        return taken


def read(source: Source, analyser: "Analyser") -> Iterator[Marked]:
    recorder = _Recorder(source._replace(format="xml"), analyser.pipeline.lines)
    end = 0
    for text, offset in analyser.pipeline.cut(recorder.pieces()):
        end = offset + len(text)
        yield Marked(text, offset, source.document, recorder.take(end))
    yield Marked("", end, source.document, list(recorder.atoms))
