"""Writing lattices and reading them back, for the tests of the formats."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from lxml import etree

import preproc
from preproc.formats import read_lattices, writer_for

SAMPLES = Path(__file__).parents[1] / "samples"
SCHEMA = etree.XMLSchema(etree.XML((files("preproc.formats") / "lattice.xsd").read_bytes()))

load = cache(preproc.load)


def write(format, windows, language="gl", tagmap=None):
    return writer_for(format, load(language), tagmap).dumps(windows)


def read(format, text, language="gl"):
    return list(read_lattices(format, text.split("\n"), "in", load(language)))


def segment(format, text, language="gl", tagmap=None):
    return write(format, load(language).windows(text), language, tagmap)


def tagged(windows, language="gl", confidence=False):
    return [load(language).tagger.tag(window, confidence) for window in windows]


def sentences(windows):
    return [sentence for window in windows for sentence in window]


def paths(sentence):
    """Every segmentation, as its forms."""
    ways = {0: [()]}
    for edge in sentence.edges:
        ways.setdefault(edge.target, []).extend((*way, edge.form) for way in ways[edge.source])
    return sorted(ways[max(ways)])


def table(rows):
    return [tuple(cell.strip() for cell in row.split("|")) for row in rows.split(";")]


def edges(analyser, text):
    (sentence,) = analyser.segment(text)
    return sentence.edges
