"""Segmentation lattices and part-of-speech tagging for Galician, Spanish and Portuguese."""

from preproc.api import Analyser, load
from preproc.comparison.contestants import Output
from preproc.errors import PreprocError, PreprocWarning
from preproc.extractor import Context
from preproc.lattice import Edge, Reading, Sentence, Token, Word
from preproc.learning import compare, evaluate, train
from preproc.version import __version__

__all__ = [
    "Analyser",
    "Context",
    "Edge",
    "Output",
    "PreprocError",
    "PreprocWarning",
    "Reading",
    "Sentence",
    "Token",
    "Word",
    "__version__",
    "compare",
    "evaluate",
    "load",
    "train",
]


def _sentence_svg(sentence: Sentence) -> str:
    from preproc.annotation import draw  # only a notebook should pay for this import

    return draw(sentence).svg


# Jupyter looks for this method. It is set from here because lattice.py imports nothing of ours.
Sentence._repr_svg_ = _sentence_svg  # type: ignore[attr-defined]
