"""Rebuild shipped models from the public corpora: python -m tools.build_models gl es pt"""

import argparse
import sys
from operator import itemgetter
from pathlib import Path

from preproc.corpora import read_corpus
from preproc.corpora.gold import GoldSentence
from preproc.packs.store import DATA, load_pack
from preproc.tagging.features import template_list
from preproc.tagging.model import Model
from preproc.tagging.training import train_model
from preproc.tagging.training.recipe import Recipe
from tools import corpora

SOURCES = {
    "gl": ["XIADA corpus (train split)", "UD Galician-TreeGal (train; word level)"],
    "es": ["AnCora-ES 3.0.1 (train split)", "UD Spanish-AnCora (dev; word level)"],
    "pt": ["UD Portuguese-Bosque (train)"],
}
_EVERYDAY = "preproc's everyday sentences (model-labelled)"
# Each template costs a read from memory for every term. On dev, more of them gain nothing.
_TEMPLATES = """
lower[0], lemma[0], shape[0] kind[0], ambiguity[0], frequency[0] kind[0], links[0], first[0],
last[0], suffix2[0], suffix3[0], lower[-1], lower[1], shape[-1] shape[0] shape[1],
lower[-1] lower[0], lower[0] lower[1], ambiguity[-1], ambiguity[1], likeliest[1],
lower[0] likeliest_class[-1], lower[0] likeliest[1], classes[-1] classes[0] classes[1],
likeliest_class[-2] likeliest_class[-1] classes[0],
classes[0] likeliest_class[1] likeliest_class[2], noun[<] classes[0], verb[<] classes[0],
verb[>] classes[0], noun[>] classes[0], lemma[-1] classes[0], lemma[1] classes[0],
ambiguity[0] likeliest_class[-1], kind[-1] kind[0] kind[1], lower[0] verb[>],
likeliest_class[^] classes[0] lower[-1], classes[^] verb[<] ambiguity[0]
"""
RECIPE = Recipe(
    learner="crf",
    features=template_list(_TEMPLATES),
    parameters={"epochs": 10, "rate": 0.05, "margin": 6.0, "bits": 22},
)


def word_level_treebank(language: str) -> list[GoldSentence]:
    if language == "pt":
        return corpora.terms("pt", "train")
    name, split = {"gl": ("treegal", "train"), "es": ("ancora", "dev")}[language]
    return read_corpus(corpora.treebank(name, split))


def training_sentences(language: str) -> list[GoldSentence]:
    """The everyday ones are spread out, so that each fold knows their words from the others."""
    corpora_used = corpora.terms(language, "train"), corpora.everyday(language, "train")
    places = [(at / len(own), s) for own in corpora_used for at, s in enumerate(own)]
    return [sentence for _, sentence in sorted(places, key=itemgetter(0))]


def build(language: str, verbose: bool = False) -> Model:
    def progress(epoch: int, epochs: int, accuracy: float | None) -> None:
        print(f"{language}: epoch {epoch}/{epochs}, dev terms {accuracy:.2%}", file=sys.stderr)

    return train_model(
        training_sentences(language),
        load_pack(language),
        RECIPE,
        sources=[*SOURCES[language], _EVERYDAY],
        dev=corpora.terms(language, "dev") + corpora.everyday(language, "dev"),
        treebank=word_level_treebank(language),
        progress=progress if verbose else None,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+", choices=SOURCES)
    parser.add_argument("-o", "--output", type=Path, default=DATA / "models", metavar="FOLDER")
    parser.add_argument("-v", "--verbose", action="store_true", help="score dev after each epoch")
    options = parser.parse_args()
    for language in options.languages:
        build(language, options.verbose).save(options.output / f"{language}.model")


if __name__ == "__main__":
    main()
