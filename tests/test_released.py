"""What a release wrote opens whole in every later one. The files in `released/` never change."""

from pathlib import Path

import pytest

import preproc
from tests.lattices import read, write

RELEASED = Path(__file__).parent / "released"


def test_a_model_gives_the_same_tags_and_confidences():
    analyser = preproc.load("xx", model=RELEASED / "toy-1.model")
    sentences = analyser.tag((RELEASED / "text.txt").read_text("utf-8"), confidence=True)
    found = [f"{e.form}\t{e.tag}\t{e.lemma}\t{e.confidence}" for s in sentences for e in s]
    assert found == list(filter(None, (RELEASED / "toy-1.tsv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("format", ["lattice", "jsonl", "xml"])
def test_a_lattice_loses_nothing(format):
    stored = (RELEASED / f"stored-1.{format}").read_text("utf-8")
    assert write(format, read(format, stored)) == stored
