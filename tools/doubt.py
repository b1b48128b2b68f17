"""How many of the tagger's errors lie among its least confident terms, on XIADA from raw text.

A term of the tagger's path is an error unless the corpus has it with the same extent and tag.
"""

import argparse
from collections.abc import Sequence

import preproc
from preproc.annotation.drawing import DOUBT
from preproc.corpora import GoldSentence, GoldTerm
from preproc.evaluation.score import ratio
from preproc.evaluation.terms import TermAlignment, is_right
from preproc.evaluation.text import raw_text
from tools import corpora

LEAST_CONFIDENT = 0.1


def judged_terms(
    gold: Sequence[GoldSentence], paths: Sequence[preproc.Sentence]
) -> list[tuple[float, bool]]:
    """Each term's confidence and whether it is wrong, least confident first."""
    system = [
        GoldSentence([GoldTerm(edge.form, edge.tag, edge.lemma) for edge in path], path.text)
        for path in paths
    ]
    wrong = [not is_right(pair) for pair in TermAlignment(system, gold).pairs]
    confidences = [edge.confidence or 0.0 for path in paths for edge in path]
    return sorted(zip(confidences, wrong, strict=True), key=lambda term: term[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--model", help="instead of the shipped one")
    options = parser.parse_args()
    gold = [sentence for sentence in corpora.terms("gl", options.split) if sentence.text]
    analyser = preproc.load("gl", model=options.model)
    terms = judged_terms(gold, analyser.tag(raw_text(gold, "natural"), confidence=True))
    errors = sum(wrong for _, wrong in terms)
    print(f"XIADA {options.split}: {len(gold)} sentences, {len(terms)} terms, {errors} errors")
    for name, part in {
        "least confident": terms[: round(LEAST_CONFIDENT * len(terms))],
        f"marked on the page (below {DOUBT})": [term for term in terms if term[0] < DOUBT],
    }.items():
        share = ratio(sum(wrong for _, wrong in part), errors)
        print(f"{name}: {ratio(len(part), len(terms)):.1%} of terms hold {share:.1%} of errors")


if __name__ == "__main__":
    main()
