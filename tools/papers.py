"""Rerun the experiments of four papers, and the race with python-crfsuite.

python -m tools.papers [PART...] [--html FOLDER]. It exits with 1 if a target is missed.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import preproc
from preproc.comparison.contestants import System
from preproc.comparison.result import Comparison
from preproc.comparison.systems import first_terms, timed
from preproc.comparison.trial import Trial
from preproc.corpora import GoldSentence, GoldTerm, read_corpus
from preproc.evaluation.overlap import read_wordnet
from preproc.evaluation.report import table
from preproc.evaluation.running import tagged
from preproc.packs.store import load_pack
from preproc.tagging.learners import LEARNERS
from preproc.tagging.training.config import read_recipe
from tools import corpora
from tools import papers_peers as peers

_TWITTER = ["mention", "hashtag", "url", "email"]
_CRFSUITE_ALGORITHM, _CRFSUITE_ITERATIONS = "ap", 8  # an averaged perceptron, like ours
_RACE_TERMS = 100_000


class Experiment(NamedTuple):
    title: str
    comparison: Comparison
    targets: Sequence[tuple[str, bool]] = ()


def _hmm(order: int) -> dict[str, Any]:
    return {"learner": "character_hmm", "parameters": {"order": order}}


def _floresta() -> tuple[list[GoldSentence], list[GoldSentence]]:
    """As in the paper: a random tenth is the test, and each punctuation mark is a tag."""
    sentences = [
        replace(s, terms=[t._replace(tag=t.form) if t.tag == "punc" else t for t in s.terms])
        for s in read_corpus(corpora.root() / "pt/floresta/Floresta_7.4.ptb.xz")
    ]
    random.Random(1).shuffle(sentences)
    return sentences[len(sentences) // 10 :], sentences[: len(sentences) // 10]


def floresta() -> Experiment:
    training, test = _floresta()
    systems: list[System] = ["unigram", *map(_hmm, range(1, 11)), "perceptron"]
    comparison = preproc.compare(test, systems, training=training, progress=True)
    hmm, ours = (result.accuracy for result in comparison.results[-2:])
    targets = [
        ("the HMM is at most 0.5 below 96.2", hmm >= 0.957),
        ("the default learner beats the HMM, and 96.2", ours > max(hmm, 0.962)),
    ]
    return Experiment("Maia and Xexéo: Floresta, word classes", comparison, targets)


def bosque() -> Experiment:
    training, test = (
        _words(read_corpus(corpora.treebank("bosque", split)), with_features=True)
        for split in ("train", "test")
    )
    systems: list[System] = ["unigram", _hmm(10), "perceptron"]
    comparison = preproc.compare(test, systems, training=training, progress=True)
    return Experiment("Maia and Xexéo: UD Bosque, with features", comparison)


def _words(sentences: Sequence[GoldSentence], with_features: bool = False) -> list[GoldSentence]:
    """A term for each of the treebank's words, with its universal tag."""
    return [
        replace(
            sentence,
            terms=[
                GoldTerm(w.form, f"{w.upos}|{w.feats * with_features}".rstrip("|"), w.lemma)
                for token in sentence.tokens
                for w in token.words
            ],
        )
        for sentence in sentences
    ]


def tweets() -> Experiment:
    folder = corpora.root() / "en/ritter"
    clusters = [*_TWITTER, {"name": "brown", "file": folder / "60K_clusters.txt"}]

    def config(learner: str, features: str, extractors: Sequence[object]) -> dict[str, Any]:
        return {"learner": learner, "features": {"set": features, "extractors": extractors}}

    systems = {
        "crf, flextag": config("crf", "flextag", []),
        "crf, flextag + Twitter": config("crf", "flextag", _TWITTER),
        "crf, flextag + Twitter + clusters": config("crf", "flextag", clusters),
        "perceptron, default": config("perceptron", "default", []),
        "perceptron, default + Twitter + clusters": config("perceptron", "default", clusters),
    }
    gold = read_corpus(folder / "pos.txt", "vertical")
    comparison = preproc.compare(gold, systems, folds=10, progress=True)
    targets = [("our configuration reaches 88", comparison.results[-1].accuracy >= 0.88)]
    return Experiment("Zesch and Horsmann: Ritter's tweets, 10 folds", comparison, targets)


def learners() -> Experiment:
    training, dev, test = (corpora.terms("gl", split) for split in corpora.SPLITS)
    timing = first_terms([*test, *dev, *training], 300_000)
    trial = Trial(load_pack("gl"), test, training, timing=timing, progress=True)
    results = [trial.of_recipe(name, read_recipe(learner=name)) for name in LEARNERS]
    return Experiment("Patheja, Wao and Garg: XIADA, from text", Comparison(results))


def spanish() -> Experiment:
    gold = _words(read_corpus(corpora.treebank("ancora", "test")))
    wordnet = read_wordnet(corpora.root() / "wordnet/wn-data-spa.tab")
    trial = Trial(load_pack("xx"), gold, tagset="ud", wordnet=wordnet)
    ours = tagged(preproc.load("es", lines="sentence"), "\n".join(s.text for s in gold))
    results = [
        trial.of_output("preproc words", _words(ours)),
        trial.of_output("preproc terms", ours, "eagles"),
        trial.of_output("spaCy", peers.spacy(gold)),
        trial.of_output("Apertium", peers.apertium(gold)),
    ]
    title = "Parra Escartín and Martínez Alonso: UD AnCora test"
    return Experiment(title, Comparison(results))


def crfsuite() -> Experiment:
    training = first_terms(corpora.terms("gl", "train"), _RACE_TERMS)
    comparison = _race(training, corpora.terms("gl", "test"))
    ours, theirs = comparison.results
    assert ours.training_time and theirs.training_time and ours.speed and theirs.speed
    targets = [
        ("it trains twice as fast", theirs.training_time >= 2 * ours.training_time),
        ("it tags twice as fast", ours.speed >= 2 * theirs.speed),
        ("it is as accurate", ours.accuracy >= theirs.accuracy),
    ]
    return Experiment("python-crfsuite: XIADA, full tagset", comparison, targets)


def few_tags() -> Experiment:
    return Experiment("python-crfsuite: Floresta, word classes", _race(*_floresta()))


def _race(training: list[GoldSentence], test: list[GoldSentence]) -> Comparison:
    """Both get the gold terms and no lexicon, and both are timed with their feature extraction."""
    trial = Trial(load_pack("xx"), test, training, progress=True)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model")
        _, learning = timed(
            lambda: peers.crfsuite_train(training, _CRFSUITE_ALGORITHM, _CRFSUITE_ITERATIONS, path)
        )
        output, tagging = timed(lambda: peers.crfsuite_tag(test, path))
        theirs = trial.of_output("python-crfsuite", output)
        theirs.training_time, theirs.size = learning, path.stat().st_size
    theirs.speed = theirs.tags.gold / tagging
    return Comparison([trial.of_recipe("perceptron", read_recipe()), theirs])


PARTS: dict[str, Callable[[], Experiment]] = {
    part.__name__: part
    for part in (floresta, bosque, tweets, learners, spanish, crfsuite, few_tags)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--html", type=Path, metavar="FOLDER", help="write each part's report")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {min(unknown)!r}")
    is_missed = False
    for part in options.parts or PARTS:
        title, comparison, targets = PARTS[part]()
        print(f"## {title}\n\n{comparison}\n")
        if part == "learners":
            print(f"{_times(comparison)}\n")
        for target, is_met in targets:
            print(f"{'met' if is_met else 'MISSED'}: {target}", flush=True)
            is_missed |= not is_met
        if options.html:
            options.html.mkdir(parents=True, exist_ok=True)
            comparison.write_html(options.html / f"{part}.html")
    sys.exit(is_missed)


def _times(comparison: Comparison) -> str:
    header = ["Seconds for terms:", *(f"{size:,}" for size, _ in comparison.results[0].times)]
    rows = ([r.name, *(f"{time:.4f}" for _, time in r.times)] for r in comparison.results)
    return table([header, *rows])


if __name__ == "__main__":
    main()
