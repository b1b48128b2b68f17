"""The XML of the XIADA tagger: each unit as it is written, with its tagged constituents."""

from preproc.formats.markup import DECLARATION, escape
from preproc.formats.paths import SentenceWriter, units
from preproc.lattice import Stretch, Window


class XiadaWriter(SentenceWriter):
    header = f"{DECLARATION}<document>\n"
    footer = "</document>\n"

    def open_document(self, name: str | None) -> str:
        return "<document_content>\n"

    def close_document(self, name: str | None) -> str:
        return "</document_content>\n"

    def render(self, window: Window) -> str:
        return "".join(
            [
                f"<oración>\n<expresión>{escape(sentence.text)}</expresión>\n"
                f"<análise>\n{terms}</análise>\n</oración>\n"
                for sentence, terms in zip(window, self.sentence_texts(window), strict=True)
            ]
        )

    def lines(self, stretch: Stretch) -> str:
        lines = []
        for terms in units(stretch):
            written = " ".join(stretch.tokens[terms[0][0].first : terms[-1][0].last + 1])
            lines.append(f"<análise_unidade>\n<unidade>{escape(written)}</unidade>\n")
            lines += [
                f"<constituínte><forma>{escape(arc.form)}</forma><etiqueta>{escape(tag)}</etiqueta>"
                f"<lema>{escape(lemma)}</lema></constituínte>\n"
                for arc, (tag, lemma) in terms
            ]
            lines.append("</análise_unidade>\n")
        return "".join(lines)
