"""Term, tag and lemma, separated by tabs, as TreeTagger and CQP users know them."""

from preproc.formats.lattice import LineWriter
from preproc.lattice import Stretch


class VerticalWriter(LineWriter):
    """A confidence is a fourth column, and each of the best N paths follows a `<path/>` line."""

    def lines(self, stretch: Stretch) -> str:
        lines = ""
        for arc in stretch.arcs:
            tag, lemma = arc.readings[0] if arc.readings else ("_", "_")
            confidence = "" if arc.confidence is None else f"\t{arc.confidence}"
            lines += f"{arc.form}\t{tag}\t{lemma}{confidence}\n"
        return lines

    def heading(self, notes: dict[str, object]) -> str:
        return (
            f'<path rank="{notes["rank"]}" probability="{notes["probability"]}"/>\n'
            if "rank" in notes
            else ""
        )
