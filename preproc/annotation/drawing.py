"""A lattice as SVG. The page, notebooks and figures all show the pieces that are drawn here."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from typing import NamedTuple

from preproc.annotation.layout import Layout, lay_out
from preproc.lattice import Arc, Reading, Sentence

DOUBT = 0.9
"""A term is marked as doubtful when the tagger's confidence is below this."""

_BOX_HEIGHT = 58
_LANE_HEIGHT = 68
_PADDING = 14
_LEAD = 5  # the wire on each side of a lone term
_BEND = 20  # the wire on each side of a term among branches
_FORM_LETTER, _READING_LETTER = 9.1, 7.3  # 0.6 em of the monospace sizes in drawing.css


class Box(NamedTuple):
    """What a term shows. `room` lists further tags and lemmas that must fit in its place."""

    form: str = ""
    tag: str = ""
    lemma: str = ""
    state: str = ""
    hint: str = ""
    room: tuple[str, ...] = ()


class Piece(NamedTuple):
    """Some terms between two points of the top lane, so that pieces join up side by side."""

    markup: str
    width: int
    height: int

    def svg(self, x: int = 0, y: int = 0) -> str:
        place = f'x="{x}" y="{y}" width="{self.width}" height="{self.height}"'
        return f'<svg class="piece" {place}>{self.markup}</svg>'


@dataclass(frozen=True)
class Drawing:
    """A whole SVG document, which a notebook shows."""

    svg: str

    def _repr_svg_(self) -> str:
        return self.svg


def asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def spelling(arc: Arc) -> str:
    """A term's pieces, as the paper prints them."""
    return " ".join(word.piece for word in arc.words) or arc.form


def short_tag(tag: str) -> str:
    """A tag without the names of its features, which would make its box too wide."""
    return " ".join(part.rpartition("=")[2] or part for part in tag.split("|"))


def lone_piece(box: Box) -> Piece:
    """A term without alternatives. It fills the piece's width, whatever that is set to."""
    y = _middle(0)
    wire = f'<line class="wire {box.state}" x2="100%" y1="{y}" y2="{y}"/>'
    width = _width(box)
    return Piece(wire + _term(box, _LEAD, 0, width, _face(box)), width + 2 * _LEAD, _LANE_HEIGHT)


def branching_piece(
    arcs: Sequence[Arc], boxes: Sequence[Box], blank: bool = False
) -> tuple[Piece, Layout]:
    """A stretch with alternatives: its wires, then its terms, both in the order of its arcs.

    `blank` leaves the terms empty, for the page to fill with copies of a lone piece's.
    """
    layout = lay_out(arcs, [_width(box) + 2 * _BEND for box in boxes])
    wires, terms = [], []
    for arc, box, lane in zip(arcs, boxes, layout.lanes, strict=True):
        source, target = layout.nodes[arc.source], layout.nodes[arc.target]
        left, right = source.x + _BEND, target.x - _BEND
        course = (
            f"M{source.x} {_middle(source.lane)}{_bend(source.x, source.lane, lane)}"
            f"H{right}{_bend(right, lane, target.lane)}"
        )
        wires.append(f'<path class="wire {box.state}" d="{course}"/>')
        terms.append(_term(box, left, lane, right - left, "" if blank else _face(box)))
    height = (max(layout.lanes) + 1) * _LANE_HEIGHT
    return Piece("".join(wires + terms), layout.nodes[-1].x, height), layout


def draw(sentence: Sentence, path: Sentence | None = None, width: int = 880) -> Drawing:
    """A sentence's lattice, wrapped at `width` pixels. `path` is the same sentence, tagged."""
    if path is not None and path.tokens != sentence.tokens:
        raise ValueError("the path is that of another sentence")
    placed = []
    x = y = right = bottom = 0
    for piece in _pieces(sentence, path):
        if x and x + piece.width > width:
            x, y = 0, bottom + _PADDING
        placed.append(piece.svg(x, y))
        x += piece.width
        right, bottom = max(right, x), max(bottom, y + piece.height)
    return Drawing(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="lattice" role="img" width="{right}" '
        f'height="{bottom}" viewBox="0 0 {right} {bottom}">'
        f"<title>{_text(sentence.text)}</title><style>{asset('drawing.css')}</style>\n"
        + "\n".join(placed)
        + "\n</svg>\n"
    )


def chosen_arcs(arcs: Sequence[Arc], path: Sequence[Arc]) -> dict[int, Arc]:
    """The arcs of a tagged path, by their place among the lattice's, whose nodes differ."""
    if len(arcs) == len(path):
        return dict(enumerate(path))
    routes: dict[int, dict[int, Arc]] = {0: {}}

    def agreement(route: dict[int, Arc]) -> int:
        """Two splits may be spelled alike and differ only in their readings."""
        return sum(set(step.readings) <= set(arcs[at].readings) for at, step in route.items())

    for step in path:
        reached, routes = routes, {}
        for at, arc in enumerate(arcs):
            if arc.source in reached and _identity(arc) == _identity(step):
                route = {**reached[arc.source], at: step}
                routes[arc.target] = max(routes.get(arc.target, route), route, key=agreement)
    return routes[max(arc.target for arc in arcs)]


def _identity(arc: Arc) -> tuple[object, ...]:
    return arc.form, arc.first, arc.last, arc.stage, arc.words


def _pieces(sentence: Sentence, path: Sentence | None) -> Iterator[Piece]:
    for stretch, tagged in zip(sentence.stretches, (path or sentence).stretches, strict=True):
        if not (arcs := stretch.arcs):
            continue
        chosen = {} if path is None else chosen_arcs(arcs, tagged.arcs)
        boxes = [_box(arc, chosen, at) for at, arc in enumerate(arcs)]
        if len(arcs) == stretch.size:
            yield from map(lone_piece, boxes)
        else:
            yield branching_piece(arcs, boxes)[0]


def _box(arc: Arc, chosen: Mapping[int, Arc], at: int) -> Box:
    arc = chosen.get(at, arc)
    state = "chosen" if at in chosen else "passed" if chosen else ""
    if arc.confidence is not None and arc.confidence < DOUBT:
        state += " doubtful"
    (tag, lemma), *others = arc.readings or [Reading("", "")]
    more = f" +{len(others)}" if others else ""
    hint = "\n".join(map(" ".join, arc.readings))
    return Box(spelling(arc), short_tag(tag) + more, lemma, state, hint)


def _term(box: Box, x: int, lane: int, width: int, face: str) -> str:
    y = _middle(lane) - _BOX_HEIGHT // 2
    place = f'x="{x}" y="{y}" width="{width}" height="{_BOX_HEIGHT}"'
    return f'<svg class="term {box.state}" {place}>{face}</svg>'


def _face(box: Box) -> str:
    return (
        f"<title>{_text(box.hint)}</title>"
        '<rect width="100%" height="100%" rx="6"/>'
        f'<text class="form" x="50%" y="20">{_text(box.form)}</text>'
        f'<text class="tag" x="50%" y="36">{_text(box.tag)}</text>'
        f'<text class="lemma" x="50%" y="50">{_text(box.lemma)}</text>'
        '<g class="badge"><circle cx="100%" cy="2" r="7"/><text x="100%" y="6">?</text></g>'
    )


def _middle(lane: int) -> int:
    return lane * _LANE_HEIGHT + _LANE_HEIGHT // 2 + 1


def _bend(x: int, lane: int, to_lane: int) -> str:
    half = x + _BEND // 2
    return f"C{half} {_middle(lane)} {half} {_middle(to_lane)} {x + _BEND} {_middle(to_lane)}"


def _width(box: Box) -> int:
    reading = max(map(_columns, (box.tag, box.lemma, *box.room)))
    return round(max(_columns(box.form) * _FORM_LETTER, reading * _READING_LETTER)) + _PADDING


def _columns(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)


def _text(text: str) -> str:
    """XML has no way to write most control characters."""
    return escape("".join(c if c.isprintable() or c == "\n" else " " for c in text))
