"""Vertical text for the Corpus Workbench and Sketch Engine, to be encoded with `cwb-encode -x`."""

from preproc.formats.markup import escape
from preproc.formats.paths import SentenceWriter, tagged_terms
from preproc.lattice import Stretch, Window


class CqpWriter(SentenceWriter):
    def open_document(self, name: str | None) -> str:
        return "<text>\n" if name is None else f'<text id="{escape(name)}">\n'

    def close_document(self, name: str | None) -> str:
        return "</text>\n"

    def render(self, window: Window) -> str:
        return "".join([f"<s>\n{terms}</s>\n" for terms in self.sentence_texts(window)])

    def lines(self, stretch: Stretch) -> str:
        return "".join(
            [
                f"{escape(arc.form)}\t{escape(tag)}\t{escape(lemma)}\n"
                for arc, (tag, lemma) in tagged_terms(stretch)
            ]
        )
