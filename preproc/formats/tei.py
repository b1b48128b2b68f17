"""TEI P5: `<s>`, `<w>` and `<pc>`, with an empty `<w>` for each word of a split token."""

from itertools import chain
from operator import add, lt
from typing import TYPE_CHECKING

from preproc.catalog import PerStretch
from preproc.formats import Writer
from preproc.formats.markup import DECLARATION, escape
from preproc.formats.paths import units
from preproc.lattice import Reading, Stretch, Window
from preproc.memo import Memo

if TYPE_CHECKING:
    from preproc.api import Analyser

_HEADER = """<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title>Tagged text</title></titleStmt>
<publicationStmt><p>Unpublished.</p></publicationStmt>
<sourceDesc><p>Segmented, tagged and lemmatized by preproc.</p></sourceDesc>
</fileDesc>
</teiHeader>
"""
_GAPS = ("", " ")


class TeiWriter(Writer):
    footer = "</body>\n</text>\n</TEI>\n"
    maps_tags = True

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        language = escape(analyser.pack.language)
        self.header = f'{DECLARATION}{_HEADER}<text xml:lang="{language}">\n<body>\n'
        self._tokens = PerStretch(self._marked_tokens)
        self._tags = Memo(self._describe)

    def open_document(self, name: str | None) -> str:
        return "<div>\n<p>\n" if name is None else f'<div n="{escape(name)}">\n<p>\n'

    def close_document(self, name: str | None) -> str:
        return "</p>\n</div>\n"

    def render(self, window: Window) -> str:
        tokens = list(self._tokens(window.terms))
        starts, ends = window.offsets
        sentences = []
        for first, stop in window.bounds:
            gaps = map(_GAPS.__getitem__, map(lt, ends[first:stop], starts[first + 1 : stop]))
            spaced = map(add, chain([""], gaps), chain.from_iterable(tokens[first:stop]))
            sentences.append(f"<s>{''.join(spaced)}</s>\n")
        return "".join(sentences)

    def _marked_tokens(self, stretch: Stretch) -> list[str]:
        """Each token, with the markup that opens before it and closes after it."""
        tokens = list(map(escape, stretch.tokens))
        for terms in units(stretch):
            (arc, reading), last = terms[0], terms[-1][0].last
            if len(terms) == 1:
                element = self._tags[reading.tag][0]
                opening, closing = f"<{element}{self._attributes(reading)}>", f"</{element}>"
            else:
                words = [f'<w norm="{escape(a.form)}"{self._attributes(r)}/>' for a, r in terms]
                opening, closing = "<w>", f"{''.join(words)}</w>"
            tokens[arc.first] = opening + tokens[arc.first]
            tokens[last] += closing
        return tokens

    def _attributes(self, reading: Reading) -> str:
        return f' lemma="{escape(reading.lemma)}"{self._tags[reading.tag][1]}'

    def _describe(self, tag: str) -> tuple[str, str]:
        """A tag's element, and its attributes."""
        info = self.analyser.pack.tagset.info(tag)
        features = f"UPosTag={info.upos}|{info.feats}".rstrip("|")
        attributes = f' pos="{escape(self.tagmap.get(tag, tag))}" msd="{escape(features)}"'
        return "pc" if info.upos == "PUNCT" else "w", attributes
