"""Numbers, caches and shortcuts never change an analysis."""

import gc
import weakref

import numpy as np
import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

import preproc
from preproc import memo
from preproc.packs.variation import needed_letters
from preproc.tagging.hashing import hashed, hashed_affixes
from tests.lattices import SAMPLES, load, write

TEXT = (SAMPLES / "gl.txt").read_text("utf-8")


def test_a_window_outlives_the_catalog_that_numbered_it():
    pipeline = load("gl").pipeline
    expected = write("jsonl", [pipeline.window(TEXT)])
    unread, analysed = pipeline.window(TEXT), pipeline.window(TEXT)
    assert len(analysed.terms) == len(analysed.forms)
    memo.forget_all()
    pipeline.window("Outras palabras toman agora os primeiros números.")
    assert write("jsonl", [unread]) == write("jsonl", [analysed]) == expected


@pytest.mark.parametrize("format", ["lattice", "conllu", "xml"])
@pytest.mark.parametrize("room", [7, 150])
def test_caches_may_empty_at_any_moment(format, room, monkeypatch):
    analyser = load("gl")

    def written():
        windows = [[analyser.pipeline.window(line)] for line in TEXT.splitlines()]
        return write(format, [own[0] for own in analyser.tagger.tag_many(windows, False)])

    expected = written()
    monkeypatch.setattr(memo, "_MOST_ENTRIES", room)
    memo.forget_all()
    assert written() == expected
    monkeypatch.undo()
    memo.forget_all()


@pytest.mark.parametrize("call", ["segment", "tag"])
def test_a_kept_sentence_does_not_keep_the_analyses_of_others(call):
    class Marker:
        pass

    analyser = preproc.load("gl")
    analyse = getattr(analyser, call)
    kept = analyse("Vén do mar.")[0]
    other = analyse("Outro día.")[0].stretches[0]
    other.tokens = marker = Marker()
    alive = weakref.ref(marker)
    assert kept.edges
    del other, marker
    memo.forget_all()
    assert analyse("Fin.")[0].edges
    gc.collect()
    assert alive() is None
    assert [token.form for token in kept.tokens] == ["Vén", "do", "mar", "."]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text("aé€😀 \ud800", max_size=6), min_size=1, max_size=4))
def test_an_affix_has_the_hash_of_that_slice(words):
    found = hashed_affixes(words, len(words), np.array([0, 1, 3, -1, -4], np.int32))
    slices = [[word, word[:1], word[:3], word[-1:], word[-4:]] for word in words]
    assert found.tolist() == [hashed(own).tolist() for own in slices]


def test_hashes_are_those_that_released_models_were_trained_with():
    assert hashed(["", "polo", "día"]).tolist() == [0, 3280466284, 3612243221]


PIECES = [*"abc|?*+.^$", "{0,2}", "(?:a|b)", "(b)", "(?<=a)", "(?!c)", "[ab]", r"\p{L}", r"\x61"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.sampled_from(["", "(?i)", "(?x)"]),
    st.lists(st.sampled_from(PIECES), max_size=6).map("".join),
    st.lists(st.text("abcA", max_size=5), max_size=10),
)
def test_no_match_lacks_the_letters_that_its_pattern_needs(flags, pattern, words):
    try:
        search = regex.compile(flags + pattern).search
    except regex.error:
        return
    assert all(needed_letters(flags + pattern) in word for word in words if search(word))


@pytest.mark.parametrize(
    ("pattern", "letters"),
    [("(?<=.{3})mente$", "mente"), ("quiñ([oa]s?)$", "quiñ"), ("bles?$", "ble"), ("a|bc", "")],
)
def test_needed_letters(pattern, letters):
    assert needed_letters(pattern) == letters


def test_a_token_rule_may_have_groups_of_its_own(tmp_path):
    rule = "[tokens.code]\norder = 5\npattern = '(ab|cd)%(\\d+)'\n"
    (tmp_path / "tokens.toml").write_text(rule, "utf-8")
    [sentence] = preproc.load("xx", data=tmp_path).segment("ver (ab%12).")
    assert [token.form for token in sentence.tokens] == ["ver", "(", "ab%12", ")", "."]
