"""FreeLing's tagged output: form, lemma, tag and probability, with `_` inside a multiword."""

from preproc.formats.paths import StretchWriter, tagged_terms, underscored
from preproc.lattice import Stretch, Window


class FreelingWriter(StretchWriter):
    def render(self, window: Window) -> str:
        return "".join([f"{terms}\n" for terms in self.sentence_texts(window)])

    def stretch_text(self, stretch: Stretch) -> str:
        return "".join(
            [
                f"{underscored(arc.form)} {underscored(lemma)} {tag} "
                f"{1 if arc.confidence is None else arc.confidence:g}\n"
                for arc, (tag, lemma) in tagged_terms(stretch)
            ]
        )
