"""Tokens, terms, readings and sentences.

A window of text keeps its lattice implicit: one shared, context-free `Stretch` for each token or
group of joined tokens. `Sentence` is a view that builds `Token` and `Edge` objects when asked.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")
Value = int | float | str | None


class Reading(NamedTuple):
    tag: str
    lemma: str


class Token(NamedTuple):
    form: str
    start: int
    end: int


class Word(NamedTuple):
    """A syntactic word of a split or joined term. `token` counts within its sentence or stretch."""

    form: str
    piece: str
    token: int

    @property
    def cut(self) -> bool:
        """Whether an earlier word shares its token."""
        return self.piece.startswith("+") and not self.form.startswith("+")


class Edge(NamedTuple):
    """A term between two nodes of a sentence's lattice."""

    source: int
    target: int
    form: str
    start: int
    end: int
    stage: str
    readings: tuple[Reading, ...]
    words: tuple[Word, ...] = ()
    value: Value = None
    confidence: float | None = None

    @property
    def tag(self) -> str:
        """The first reading's tag, which on a tagged path is the only one."""
        return self.readings[0].tag if self.readings else ""

    @property
    def lemma(self) -> str:
        return self.readings[0].lemma if self.readings else ""


class Arc(NamedTuple):
    """An edge without offsets: its nodes, and its first and last token, count within a stretch."""

    source: int
    target: int
    form: str
    first: int
    last: int
    stage: str
    readings: tuple[Reading, ...]
    words: tuple[Word, ...] = ()
    value: Value = None
    confidence: float | None = None


class Stretch:
    """The lattice of some tokens that no term crosses out of, from node 0 to node `size`.

    Arcs are sorted by source and go to higher nodes. Stretches are shared, never changed, and
    hash by identity, so whatever is derived from one can be cached on it.
    """

    __slots__ = ("arcs", "size", "tokens")

    def __init__(self, tokens: tuple[str, ...], arcs: tuple[Arc, ...], size: int) -> None:
        self.tokens = tokens
        self.arcs = arcs
        self.size = size


NOTHING = Stretch((), (), 0)
"""Stands at each token after a stretch's first, so that tokens and stretches share their index."""


class Numbered(Generic[T]):
    """A list kept as places in a shared table, which only grows."""

    __slots__ = ("numbers", "table")

    def __init__(self, table: list[T], numbers: "array[int]") -> None:
        self.table = table
        self.numbers = numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, at: int) -> T:
        return self.table[self.numbers[at]]

    def __iter__(self) -> Iterator[T]:
        return map(self.table.__getitem__, self.numbers)


Stretches = list[Stretch] | Numbered[Stretch]
Offsets = tuple[Sequence[int], Sequence[int]]


class Window:
    """Some sentences of one document.

    `forms` are its tokens (an empty one marks a line break between sentences), `bounds` each
    sentence's range of them, and `offset` where `text` starts in the document. Token offsets and
    stretches are worked out when first read. `notes` holds, by sentence, any further facts.
    """

    __slots__ = ("_offsets", "_stretches", "bounds", "document", "forms", "notes", "offset", "text")

    def __init__(
        self,
        text: str,
        offset: int,
        forms: list[str],
        bounds: list[tuple[int, int]],
        offsets: Offsets | Callable[[], Offsets],
        stretches: Stretches | Callable[[], Stretches],
        document: str | None = None,
        notes: dict[int, dict[str, Any]] | None = None,
    ) -> None:
        self.text = text
        self.offset = offset
        self.forms = forms
        self.bounds = bounds
        self._offsets = offsets
        self._stretches = stretches
        self.document = document
        self.notes = notes or {}

    @property
    def offsets(self) -> Offsets:
        """Each token's start, and each token's end, in the document."""
        offsets = self._offsets
        if callable(offsets):
            offsets = self._offsets = offsets()
        return offsets

    @property
    def terms(self) -> Stretches:
        """The stretches as they were made, which may be as numbers."""
        stretches = self._stretches
        if callable(stretches):
            stretches = self._stretches = stretches()
        return stretches

    @property
    def stretches(self) -> list[Stretch]:
        stretches = self.terms
        if not isinstance(stretches, list):  # from now on the window does not keep the table alive
            stretches = self._stretches = list(stretches)
        return stretches

    def with_stretches(self, stretches: Stretches) -> "Window":
        """The same text and tokens with other terms, such as the best path."""
        parts = self.text, self.offset, self.forms, self.bounds
        return Window(*parts, self._offsets, stretches, self.document, self.notes)

    def texts(self, sentences: slice = slice(None)) -> Iterator[tuple[str, str, str]]:
        """The `before`, `text` and `after` of each sentence."""
        text, offset, bounds = self.text, self.offset, self.bounds
        starts, ends = self.offsets
        for index in range(len(bounds))[sentences]:
            first, stop = bounds[index]
            start, end = starts[first] - offset, ends[stop - 1] - offset
            if index:
                before = text[ends[bounds[index - 1][1] - 1] - offset : start].partition("\n")[2]
            else:
                before = text[:start]
            if index + 1 < len(bounds):
                gap = text[end : starts[bounds[index + 1][0]] - offset]
                yield before, text[start:end], gap[: gap.find("\n") + 1 or None]
            else:
                yield before, text[start:end], text[end:]

    def __iter__(self) -> Iterator["Sentence"]:
        return map(Sentence, repeat(self), range(len(self.bounds)))

    def __reduce__(self) -> tuple[Any, ...]:
        parts = self.text, self.offset, self.forms, self.bounds
        return Window, (*parts, self.offsets, self.stretches, self.document, self.notes)


class Sentence:
    """A sentence and its lattice; from the tagger, its best path."""

    __slots__ = ("index", "window")

    def __init__(self, window: Window, index: int) -> None:
        self.window = window
        self.index = index

    @property
    def start(self) -> int:
        return self.window.offsets[0][self.window.bounds[self.index][0]]

    @property
    def end(self) -> int:
        return self.window.offsets[1][self.window.bounds[self.index][1] - 1]

    @property
    def text(self) -> str:
        return self.window.text[self.start - self.window.offset : self.end - self.window.offset]

    @property
    def before(self) -> str:
        """The blanks before it that the previous sentence's `after` leaves."""
        return self._texts()[0]

    @property
    def after(self) -> str:
        """The blanks after it, up to the end of its line."""
        return self._texts()[2]

    @property
    def notes(self) -> dict[str, Any]:
        """Further facts, such as the `rank` and `probability` of one of the best N paths."""
        return self.window.notes.get(self.index, {})

    @property
    def tokens(self) -> list[Token]:
        window = self.window
        first, stop = window.bounds[self.index]
        starts, ends = window.offsets
        rows = zip(window.forms[first:stop], starts[first:stop], ends[first:stop], strict=True)
        return list(map(_new, repeat(Token), rows))

    @property
    def stretches(self) -> list[Stretch]:
        first, stop = self.window.bounds[self.index]
        return self.window.stretches[first:stop]

    @property
    def edges(self) -> list[Edge]:
        starts, ends = self.window.offsets
        opening = self.window.bounds[self.index][0]
        edges = []
        node = 0
        for at, stretch in enumerate(self.stretches, opening):
            for arc in stretch.arcs:
                source, target, form, first, last, stage, readings, words, value, confidence = arc
                if words:
                    words = moved_words(words, at - opening)
                source, target = node + source, node + target
                start, end = starts[at + first], ends[at + last]
                own = source, target, form, start, end, stage, readings, words, value, confidence
                edges.append(_new(Edge, own))
            node += stretch.size
        return edges

    def alone(self, stretches: list[Stretch], **notes: Any) -> "Sentence":
        """This sentence in a window of its own, with other terms and further notes."""
        window, before = self.window, self.before
        own = slice(*window.bounds[self.index])
        text, forms = before + self.text + self.after, window.forms[own]
        offsets = window.offsets[0][own], window.offsets[1][own]
        parts = text, self.start - len(before), forms, [(0, len(forms))], offsets, stretches
        return Sentence(Window(*parts, window.document, {0: self.notes | notes}), 0)

    def __iter__(self) -> Iterator[Edge]:
        return iter(self.edges)

    def __repr__(self) -> str:
        return f"Sentence({self.text!r}, start={self.start})"

    def _texts(self) -> tuple[str, str, str]:
        return next(self.window.texts(slice(self.index, self.index + 1)))


def moved_words(words: tuple[Word, ...], tokens: int) -> tuple[Word, ...]:
    return tuple([_new(Word, (form, piece, at + tokens)) for form, piece, at in words])


_new: Callable[..., Any] = tuple.__new__  # a third of the cost of calling a named tuple's class
