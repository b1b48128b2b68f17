"""`jsonl` and `xml`: what they hold, that they read back, and what an edit does."""

import json
import re
import unicodedata

import pytest
from lxml import etree

from preproc.errors import PreprocError
from preproc.formats import read_lattices
from tests.lattices import SAMPLES, SCHEMA, load, paths, read, segment, sentences, tagged, write

both = pytest.mark.parametrize("format", ["jsonl", "xml"])

CONTRACT = """{"text": "do mar", "start": 0, "end": 6,
 "tokens": [{"form": "do", "start": 0, "end": 2}, {"form": "mar", "start": 3, "end": 6}],
 "edges": [
  {"from": 0, "to": 1, "form": "de", "start": 0, "end": 2, "stage": "contractions",
   "readings": [{"tag": "P", "lemma": "de"}]},
  {"from": 1, "to": 2, "form": "o", "start": 0, "end": 2, "stage": "contractions",
   "readings": [{"tag": "Ddms", "lemma": "o"}]},
  {"from": 2, "to": 3, "form": "mar", "start": 3, "end": 6, "stage": "tokenizer", "readings": []}]}
""".replace("\n", "")


def test_jsonl_is_the_contract_plus_words_spacing_and_version():
    expected = json.loads(CONTRACT) | {"before": "", "after": "\n", "version": 1}
    expected["edges"][0]["words"] = [{"form": "de", "piece": "de", "token": 0}]
    expected["edges"][1]["words"] = [{"form": "o", "piece": "+o", "token": 0}]
    assert json.loads(segment("jsonl", "do mar\n")) == expected


def test_the_contracts_keys_are_enough_to_read():
    assert write("jsonl", read("jsonl", CONTRACT)) == segment("jsonl", "do mar\n")


@both
def test_values_keep_their_type(format):
    [sentence] = sentences(read(format, segment(format, "12 ; 2,5 ; 7 de abril de 1982")))
    values = [repr(edge.value) for edge in sentence if edge.value is not None]
    assert values == ["12", "2.5", "'1982-04-07'"]


@both
@pytest.mark.parametrize("language", ["gl", "es", "pt"])
def test_a_sample_reads_back_and_tags_as_its_text_does(format, language):
    text = (SAMPLES / f"{language}.txt").read_text("utf-8")
    windows = list(load(language).windows(text))
    written = write(format, windows, language)
    back = read(format, written, language)
    assert write(format, back, language) == written
    assert write("jsonl", back) == write("jsonl", windows)
    assert write("jsonl", tagged(back, language, True)) == write(
        "jsonl", tagged(windows, language, True)
    )


@both
def test_spacing_documents_and_notes_survive(format):
    text = " \x0cUn.  Dous. \r\n\r\n\tTres\x00 e\u0301.\u2028"
    window = load("gl").pipeline.window(text, 0, 'a "b" & <c>')
    window.notes = {1: {"rank": 2, "probability": 0.25, "reviewed": False}}
    back = sentences(read(format, write(format, [window, load("gl").pipeline.window("Fin")])))
    assert "".join(s.before + s.text + s.after for s in back) == text + "Fin"
    assert [s.window.document for s in back] == ['a "b" & <c>'] * 3 + [None]
    assert [s.notes for s in back] == [{}, window.notes[1], {}, {}]


@both
def test_the_best_paths_read_back_with_their_ranks(format):
    windows = [path.window for ways in load("gl").nbest("Ben. Polo tanto.", 3) for path in ways]
    assert write("jsonl", read(format, write(format, windows))) == write("jsonl", windows)


@both
def test_equal_stretches_are_one_object(format):
    [window] = read(format, segment(format, "polo tanto e polo tanto"))
    assert window.stretches[0] is window.stretches[3]


@both
def test_reading_streams_in_windows(format, monkeypatch):
    monkeypatch.setattr("preproc.formats.gathering.WINDOW_LENGTH", 50)
    lines = iter(segment(format, "Vén do mar. " * 50).split("\n"))
    first = next(read_lattices(format, lines, "in", load("gl")))
    assert len(first.bounds) == 5
    assert len(list(lines)) > 40


@both
def test_a_file_as_people_save_it_is_the_same(format):
    written = segment(format, "Vén do mar.\nPolo tanto.")
    saved = "\ufeff" + unicodedata.normalize("NFD", written).replace("\n", "\r\n\r\n")
    assert write(format, read(format, saved)) == written


@pytest.mark.parametrize("format", ["jsonl", "xml", "lattice"])
def test_an_empty_file_has_no_sentences(format):
    assert read(format, "") == read(format, segment(format, "")) == []


def test_deleting_edges_may_leave_gaps_among_the_nodes():
    record = json.loads(segment("jsonl", "polo tanto"))
    record["edges"] = [edge for edge in record["edges"] if edge["stage"] == "tokenizer"][::-1]
    [sentence] = sentences(read("jsonl", json.dumps(record)))
    assert [edge[:3] for edge in sentence] == [(0, 1, "polo"), (1, 2, "tanto")]


def test_deleting_any_xml_alternative_removes_just_that_path():
    written = segment("xml", "a Universidade de Vigo e a Xunta de Galicia")
    everything = paths(*sentences(read("xml", written)))
    alternatives = re.findall(r"(?s)<alternative\d+>.*?</alternative\d+>", written)
    assert len(alternatives) == len(everything) > 4
    for alternative in alternatives:
        left = paths(*sentences(read("xml", written.replace(alternative, ""))))
        assert len(left) == len(everything) - 1
        assert set(left) < set(everything)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"from": 1, "to": 2', '"from": 1, "to": 1', "must go to a higher node"),
        ('"from": 0, "to": 1', '"from": 0, "to": 2', "'o' .* is on no complete path"),
        ('"from": 2, "to": 3', '"from": 1, "to": 3', "'o' .* is on no complete path"),
        ('3, "end": 6, "stage"', '4, "end": 6, "stage"', "offsets 4-6, which no tokens have"),
        ('3, "end": 6, "stage"', '0, "end": 2, "stage"', "no term covers the token 'mar'"),
        ('"de", "start": 0, "end": 2', '"de", "start": 3, "end": 6', "does not start where"),
        ('"do", "start": 0, "end": 2', '"do", "start": 0, "end": 1', "which hold 'd'"),
        ('"do", "start": 0, "end": 2', '"do", "start": 0, "end": 0', "empty or out of order"),
        ('"text": "do mar"', '"text": "do mare"', "for a text of length 7"),
        ('{"text"', '{"version": 2, "text"', "format version 2, but this preproc reads 1"),
        ('"tag": "P"', '"tag": 5', "edges.0.readings.0.tag: .* string"),
        ('"tag": "P"', '"tag": "P Q"', "a tag with a blank"),
        ('"lemma": "de"', r'"lemma": "d\te"', "control character"),
        ('"readings": []', '"words": [{"form": "a", "piece": "a", "token": 0}]', "must cover its"),
        ('"tokens"', '"token"', "tokens: Field required"),
        ("}]}", "}]", "Invalid JSON"),
    ],
)
def test_a_faulty_jsonl_line_is_named(old, new, error):
    assert old in CONTRACT
    with pytest.raises(PreprocError, match=f"^in:3: .*{error}"):
        read("jsonl", f"{CONTRACT}\n\n{CONTRACT.replace(old, new, 1)}")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('version="1">', 'version="7">', "in:2: format version 7"),
        ("lattices", "html", "in:2: not a preproc lattice"),
        ('<term form="mar"', "<term", "in:9: .*'form' is required"),
        ("lemma=", "análise=", "in:6: .*'análise' is not allowed"),
        ('6" stage', '5" stage', "in:3: .*offsets 3-5"),
        ('"tokenizer"', '"tokenizer" value="x" value-type="number"', "in:3: .*not a number"),
        ("</sentence>", "</sentence><note/>", r"in:\d+: .*note"),
        ("</lattices>", "", r"in:\d+: broken XML"),
        ("<lattices", '<!DOCTYPE lattices [<!ENTITY a "b">]><lattices', "in:2: .*DOCTYPE"),
    ],
)
def test_faulty_xml_is_named(old, new, error):
    written = segment("xml", "do mar")
    assert old in written
    with pytest.raises(PreprocError, match=error):
        read("xml", written.replace(old, new))


@both
def test_the_first_of_several_faults_is_named(format):
    written = segment(format, "Ben. Vén do mar. Vai ao sur. Fin.")
    damaged = written.replace('"P"', '"P Q"', 1).replace('"sur"', '"su"').replace('"Fin"', '"Fin')
    with pytest.raises(PreprocError, match="a tag with a blank"):
        read(format, damaged)


def test_xml_lines_are_counted_past_65535():
    written = segment("xml", "do mar").replace("<sentence", "\n" * 70_000 + "<sentence")
    with pytest.raises(PreprocError, match="in:70009: "):
        read("xml", written.replace('<term form="mar"', "<term"))


def test_xml_has_the_alternatives_of_the_paper():
    root = etree.fromstring(segment("xml", "polo tanto").encode())
    SCHEMA.assertValid(root)
    [block] = root.iter("alternative")
    assert [path.tag for path in block] == [f"alternative{n}" for n in (1, 2, 3, 4)]
    assert [word.get("piece") for word in block[3].iter("word")] == ["por", "+o", "tanto"]


def test_a_malformed_attribute_name_is_an_error():
    damaged = segment("xml", "do mar. do sur.").replace(' start="3"', ' :tart="3"', 1)
    with pytest.raises(PreprocError, match=r":\d+: "):
        read("xml", damaged)
