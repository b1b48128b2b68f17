"""What holds for any text in any language."""

import json
import os
import re
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import etree

from preproc.formats import WRITERS
from tests.lattices import SAMPLES, SCHEMA, load, read, sentences, tagged, write

WORDS = sorted({w for path in SAMPLES.glob("??.txt") for w in path.read_text("utf-8").split()})
PHRASES = [
    "polo tanto",
    "a pesar do",
    "Xunta de",
    "ténselo",
    "dá-lo-ei",
    "mil",
    "7 de abril",
    "1,5",
]
AWKWARD = [*"&+[]<>\\\"'%{}.-_#@\0\r\n\t\x0c\x85\xa0\xadİßǅﬁ²½٣", "]]>", "\r\n", "\n\n"]
AWKWARD += [*"\u0301\u0344\u0958\u1161\u200b\u200d\u2028\u2adc\ufe0f\ufeff\uffff\ud800👩"]

fragments = st.one_of(
    st.sampled_from(WORDS),
    st.sampled_from(PHRASES),
    st.sampled_from(AWKWARD),
    st.text(st.characters(), max_size=4),
)
texts = st.lists(st.tuples(fragments, st.sampled_from([" ", ""])), max_size=14).map(
    lambda pairs: "".join(fragment + blank for fragment, blank in pairs)
)
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("PREPROC_EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
every_language = pytest.mark.parametrize("language", ["gl", "es", "pt", "xx"])


def visible(text):
    """The characters that the filter may not drop, in a form that composing does not change."""
    text = unicodedata.normalize("NFD", re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", text))
    return sorted(
        c for c in text if not c.isspace() and unicodedata.category(c) not in ("Cc", "Cf")
    )


@every_language
@seeded
@given(text=texts)
def test_nothing_is_lost_and_every_edge_is_on_a_path(language, text):
    found = load(language).segment(text)
    assert visible("".join(t.form for s in found for t in s.tokens)) == visible(text)
    assert not found or "".join(s.before + s.text + s.after for s in found) == text
    for sentence in found:
        for form, start, end in sentence.tokens:
            assert start < end
            assert visible(text[start:end]) == visible(form)
        edges = sentence.edges
        last = max(edge.target for edge in edges)
        assert all(edge.source < edge.target for edge in edges)
        assert {edge.source for edge in edges} == set(range(last))
        assert {edge.target for edge in edges} == set(range(1, last + 1))


@every_language
@seeded
@given(text=texts)
def test_lattices_are_valid_and_read_back(language, text):
    windows = list(load(language).windows(text))
    jsonl, xml, lattice = (write(name, windows, language) for name in ("jsonl", "xml", "lattice"))
    records = [json.loads(line) for line in jsonl.encode().decode().splitlines()]
    assert len(records) == len(sentences(windows))
    SCHEMA.assertValid(etree.fromstring(xml.encode()))
    for name, written in ("jsonl", jsonl), ("xml", xml):
        back = read(name, written, language)
        assert write(name, back, language) == written
        assert [s.edges for s in sentences(back)] == [s.edges for s in sentences(windows)]
    again = write("lattice", read("lattice", lattice, language), language)
    assert set(again.split("\n")) == set(lattice.split("\n"))


@pytest.mark.parametrize("language", ["gl", "es", "pt"])
@seeded
@given(text=texts)
def test_every_format_holds_a_tagged_path(language, text):
    windows = tagged(load(language).windows(text), language, confidence=True)
    written = {name: write(name, windows, language).encode() for name in WRITERS}
    for name in ("xml", "naf", "tei", "xiada", "cqp"):
        etree.fromstring(written[name])
    terms = sum(len(sentence.edges) for sentence in sentences(windows))
    assert len(written["freeling"].decode().split()) == 4 * terms
    for name in ("tokens", "sentences"):
        assert len(written[name].decode().splitlines()) == len(sentences(windows))
    assert write("jsonl", read("jsonl", written["jsonl"].decode())).encode() == written["jsonl"]
