"""Faults that users report in preproc or other tools. The expectations are model-labelled."""

import json
import unicodedata
from functools import cache
from pathlib import Path

import pytest

import preproc
from preproc.stages.terms import splits_of

LINES = Path(__file__).with_name("reported-faults.jsonl").read_text("utf-8").splitlines()
CASES = pytest.mark.parametrize(
    "case", list(map(json.loads, LINES)), ids=lambda case: f"{case['lang']}-{case['kind']}"
)
load = cache(preproc.load)


def accepted_splits(case):
    for token, words in case.get("splits", {}).items():
        yield token, [words, case.get("splits_alt", {}).get(token)]


@CASES
def test_lattice(case):
    text, analyser = case["text"], load(case["lang"])
    sentences = analyser.segment(text)
    tokens = [token for sentence in sentences for token in sentence.tokens]
    written = [text[token.start : token.end] for token in tokens]
    assert "".join(written) == "".join(text.split())
    assert [unicodedata.normalize("NFC", w).replace("\xad", "") for w in written] == [
        t.form for t in tokens
    ]
    assert set(case.get("tokens", ())) <= set(written)
    if "sentences" in case:
        assert [sentence.text for sentence in sentences] == case["sentences"]
    for token, accepted in accepted_splits(case):
        stretch = analyser.pipeline.analyse_token(token)
        offered = [[arc.form for arc in chain] for chain in splits_of(stretch)]
        offered += [[arc.form] for arc in stretch.arcs if not arc.words]
        assert any(words in offered for words in accepted)


@CASES
def test_tagger(case):
    analyser = load(case["lang"])
    words_of, lemmas = {}, {}
    for sentence in analyser.tag(case["text"]):
        tokens = sentence.tokens
        for edge in sentence:
            lemmas[edge.form] = edge.lemma
            for word in edge.words:
                words_of.setdefault(tokens[word.token], []).append(word.form)
    chosen = {token.form: words for token, words in words_of.items()}
    for token, accepted in accepted_splits(case):
        assert chosen.get(token, [token]) in accepted
    for word, lemma in case.get("lemmas", {}).items():
        assert lemmas[word] == lemma
