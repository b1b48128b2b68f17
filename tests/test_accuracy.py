"""Accuracy does not drop on dev data that the shipped models did not learn from."""

import pytest

import preproc
from preproc.corpora import read_corpus
from preproc.evaluation.conll import conll_scores
from preproc.evaluation.running import tagged
from preproc.evaluation.terms import TermAlignment
from preproc.evaluation.text import raw_text
from tools import corpora

CORPORA = pytest.mark.skipif(not corpora.root().is_dir(), reason="needs PREPROC_CORPORA")


@CORPORA
@pytest.mark.parametrize(
    ("lang", "treebank", "floors"),
    [
        ("gl", "ctg", {"Words": 98.7, "UPOS": 92.65, "Lemmas": 95.9}),
        ("es", "gsd", {"Words": 99.6, "UPOS": 91.8, "Lemmas": 97.15}),
        ("pt", "bosque", {"Words": 99.7, "UPOS": 96.95, "Lemmas": 98.7}),
    ],
)
def test_words(lang, treebank, floors):
    gold = read_corpus(corpora.treebank(treebank, "dev"))
    scores = conll_scores(gold, tagged(preproc.load(lang), raw_text(gold)))
    assert {name: scores[name].f1 for name in floors if 100 * scores[name].f1 < floors[name]} == {}


@CORPORA
@pytest.mark.parametrize(("lang", "unjoin", "floor"), [("gl", ["Data"], 97.3), ("es", [], 97.45)])
def test_terms(lang, unjoin, floor):
    gold = [sentence for sentence in corpora.terms(lang, "dev") if sentence.text]
    system = tagged(preproc.load(lang), raw_text(gold, "natural"), unjoin)
    _, with_tag, _ = TermAlignment(gold, system).scores().values()
    assert 100 * with_tag.recall >= floor


@pytest.mark.parametrize(("lang", "floor"), [("gl", 96.7), ("es", 98.3), ("pt", 97.7)])
def test_everyday_terms(lang, floor):
    gold = corpora.everyday(lang, "dev")
    system = tagged(preproc.load(lang), raw_text(gold, "natural"))
    _, with_tag, _ = TermAlignment(gold, system).scores().values()
    assert 100 * with_tag.recall >= floor


@pytest.mark.parametrize("lang", ["gl", "es", "pt"])
def test_everyday_dev_is_held_out(lang):
    train, dev = ({s.text for s in corpora.everyday(lang, split)} for split in ("train", "dev"))
    assert train and dev and not train & dev
