"""FreeLing's tagged output: form, lemma, tag and probability, with `_` inside a multiword."""

from preproc.formats.lattice import LineWriter
from preproc.formats.paths import tagged_terms, underscored
from preproc.lattice import Stretch


class FreelingWriter(LineWriter):
    def lines(self, stretch: Stretch) -> str:
        return "".join(
            [
                f"{underscored(arc.form)} {underscored(lemma)} {tag} "
                f"{1 if arc.confidence is None else arc.confidence:g}\n"
                for arc, (tag, lemma) in tagged_terms(stretch)
            ]
        )
