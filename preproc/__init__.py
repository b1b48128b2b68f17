"""Segmentation lattices and part-of-speech tagging for Galician, Spanish and Portuguese."""

from preproc.api import Analyser, load
from preproc.errors import PreprocError, PreprocWarning
from preproc.lattice import Edge, Reading, Sentence, Token, Word

__all__ = [
    "Analyser",
    "Edge",
    "PreprocError",
    "PreprocWarning",
    "Reading",
    "Sentence",
    "Token",
    "Word",
    "load",
]
