"""Other tools' sentence splitters. None has rules for Galician, which gets their Spanish."""

import subprocess
from collections.abc import Callable
from importlib import import_module


def _ucto(text: str, lang: str) -> list[str]:
    command = ["ucto", "-L", "por" if lang == "pt" else "spa", "-n", "--filter=NO"]
    done = subprocess.run(command, input=text, capture_output=True, check=True, encoding="utf-8")
    return done.stdout.split("\n")


def _blingfire(text: str, lang: str) -> list[str]:
    split = import_module("blingfire").text_to_sentences
    return [sentence for part in _paragraphs(text) for sentence in split(part).split("\n")]


def _spacy(text: str, lang: str) -> list[str]:
    nlp = import_module("spacy").blank("pt" if lang == "pt" else "es")
    nlp.add_pipe("sentencizer")
    return [
        sentence.text for document in nlp.pipe(_paragraphs(text)) for sentence in document.sents
    ]


def _pysbd(text: str, lang: str) -> list[str]:
    # It has no Portuguese either. It takes every line break for a sentence end, and its time is
    # quadratic, so it gets a line at a time.
    segment = import_module("pysbd").Segmenter(language="es").segment
    return [sentence for line in text.split("\n") for sentence in segment(line)]


def _paragraphs(text: str) -> list[str]:
    """For the tools that would run on across a blank line."""
    return text.split("\n\n")


PEERS: dict[str, Callable[[str, str], list[str]]] = {
    "ucto": _ucto,
    "BlingFire": _blingfire,
    "spaCy sentencizer": _spacy,
    "pySBD": _pysbd,
}
