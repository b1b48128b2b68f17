"""`-f inline`: an XML document as it was, with TEI's sentence and word elements added."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise
from typing import NamedTuple

from preproc.inputs.in_place import CLOSE, OPEN, TEXT, Atom
from preproc.lattice import Edge, Sentence, Window

_SENTENCE_MARK = ' resp="#preproc"'


class Span(NamedTuple):
    """An element to add around some text. `ending` goes inside it, after the text."""

    start: int
    end: int
    attributes: str = ""
    ending: tuple[str, ...] = ()


def annotated(atoms: list[Atom], window: Window, is_tagged: bool, tagmap: Mapping[str, str]) -> str:
    words = [
        span
        for sentence in window
        for span in (
            _terms(sentence, tagmap)
            if is_tagged
            else [Span(token.start, token.end) for token in sentence.tokens]
        )
    ]
    sentences = [Span(sentence.start, sentence.end, _SENTENCE_MARK) for sentence in window]
    atoms = _cut(atoms, [place for span in words for place in span[:2]])
    return "".join([atom.source for atom in _wrap(_wrap(atoms, words, "w"), sentences, "s")])


def _terms(sentence: Sentence, tagmap: Mapping[str, str]) -> Iterator[Span]:
    """A word element for each term. Terms that share a token are empty ones inside another."""

    def attributes(edge: Edge) -> str:
        sure = "" if edge.confidence is None else f' cert="{edge.confidence:.4f}"'
        return f' pos="{escape(tagmap.get(edge.tag, edge.tag))}" lemma="{escape(edge.lemma)}"{sure}'

    groups: list[list[Edge]] = []
    for edge in sentence.edges:
        if groups and edge.start < groups[-1][-1].end:
            groups[-1].append(edge)
        else:
            groups.append([edge])
    for group in groups:
        if len(group) == 1:
            yield Span(group[0].start, group[0].end, attributes(group[0]))
        else:
            inner = tuple(f' norm="{escape(edge.form)}"{attributes(edge)}' for edge in group)
            yield Span(group[0].start, group[-1].end, "", inner)


def _cut(atoms: list[Atom], places: list[int]) -> list[Atom]:
    """The atoms, with none of them reaching across one of the places."""
    pieces = []
    waiting = places[::-1]
    for atom in atoms:
        while atom.kind == TEXT and waiting and waiting[-1] < atom.start + len(atom.text):
            if (place := waiting.pop()) > atom.start:
                head, atom = atom.cut(place)
                pieces.append(head)
        pieces.append(atom)
    return pieces


def _wrap(atoms: list[Atom], spans: list[Span], name: str) -> list[Atom]:
    texts = [at for at, atom in enumerate(atoms) if atom.kind == TEXT and not atom.text.isspace()]
    wrapped: list[Atom] = []
    done = following = 0
    for span in spans:
        inside = []
        while following < len(texts) and atoms[texts[following]].start < span.end:
            if atoms[texts[following]].start >= span.start:
                inside.append(texts[following])
            following += 1
        if not inside or (name == "s" and atoms[inside[0]].in_sentence):
            continue
        tag = atoms[inside[0]].prefix + name
        fragments = _fragments(atoms, inside[0], inside[-1] + 1, done)
        for number, (first, stop) in enumerate(fragments, 1):
            is_last = number == len(fragments)
            part = f' part="{"I" if number == 1 else "F" if is_last else "M"}"'
            opening = f"<{tag}{span.attributes}{part if len(fragments) > 1 else ''}>"
            ending = "".join([f"<{tag}{inner}/>" for inner in span.ending]) if is_last else ""
            wrapped += atoms[done:first]
            # The element becomes one atom, so that a sentence takes its words whole.
            held = atoms[first:stop]
            source = "".join([opening, *[atom.source for atom in held], ending, f"</{tag}>"])
            model = next(atom for atom in held if atom.text.strip())
            wrapped.append(Atom(TEXT, source, *model[2:]))
            done = stop
    return wrapped + atoms[done:]


def _fragments(atoms: list[Atom], first: int, stop: int, floor: int) -> list[tuple[int, int]]:
    """The well-nested ranges that cover a range's text: one, unless an element crosses its edge."""
    if stop - first == 1:
        return [(first, stop)]
    closers, openers = [], []
    for at in range(first, stop):
        if atoms[at].kind == OPEN:
            openers.append(at)
        elif atoms[at].kind == CLOSE:
            openers.pop() if openers else closers.append(at)
    # An element that starts or ends just outside is taken in whole.
    while closers and first > floor and atoms[first - 1].kind == OPEN:
        first -= 1
        del closers[0]
    while openers and stop < len(atoms) and atoms[stop].kind == CLOSE:
        stop += 1
        openers.pop()
    ranges = [(a + 1, b) for a, b in pairwise([first - 1, *closers, *openers, stop])]
    return [(a, b) for a, b in ranges if any(atom.text.strip() for atom in atoms[a:b])]
