"""AnCora's XML: the nodes with a `wd` attribute. Elided subjects have none."""

from preproc.corpora import markup
from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.corpora.lines import spaced


def read(text: str, name: str) -> list[GoldSentence]:
    sentences: list[GoldSentence] = []
    for sentence in markup.parse(text, name).iter("sentence"):
        terms = [
            # Numbers and dates mostly have no `pos`; a node's name is its word class.
            GoldTerm(spaced(form), node.get("pos") or str(node.tag), spaced(node.get("lem", "")))
            for node in sentence.iter("*")
            if (form := node.get("wd"))
        ]
        if terms:
            where = f"{name}:{sentence.sourceline}"
            sentences.append(GoldSentence(terms, opens_paragraph=not sentences, where=where))
    return sentences
