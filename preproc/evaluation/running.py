"""Our own analysis of a text, in the shape that the scores take."""

from bisect import bisect_left
from collections.abc import Container, Iterator

from preproc.api import Analyser
from preproc.corpora import GoldSentence, GoldTerm, GoldToken, conllu
from preproc.evaluation.text import solid, spans
from preproc.formats import writer_for
from preproc.lattice import Sentence


def tagged(analyser: Analyser, text: str, unjoin: Container[str] = ()) -> list[GoldSentence]:
    """The terms of the best path, and the words as the `conllu` format gives them.

    A joined term whose tag is in `unjoin` becomes its words, for corpora that do not join it.
    """
    sentences = analyser.tag(text)
    writer = writer_for("conllu", analyser)
    windows = dict.fromkeys(sentence.window for sentence in sentences)
    written = conllu.read("".join(map(writer.render, windows)), "the tagger's output", "xpos")
    for result, sentence in zip(written, sentences, strict=True):
        result.terms = list(_terms(sentence, result.tokens, unjoin))
    return written


def _terms(
    sentence: Sentence, tokens: list[GoldToken], unjoin: Container[str]
) -> Iterator[GoldTerm]:
    for edge in sentence:
        if edge.tag in unjoin and " " in edge.form:
            starts = [start for start, _ in spans(token.form for token in tokens)]
            first, stop = (
                bisect_left(starts, len(solid(sentence.text[: offset - sentence.start])))
                for offset in (edge.start, edge.end)
            )
            words = [word for token in tokens[first:stop] for word in token.words]
            yield from (GoldTerm(word.form, word.xpos, word.lemma) for word in words)
        else:
            yield GoldTerm(edge.form, edge.tag, edge.lemma)
