"""A file means the same in any layout, and however its lines arrive."""

import json
import re

import pytest

from preproc.errors import PreprocError
from preproc.formats import read_lattices
from tests.lattices import load, read, segment, sentences, write

TEXT = 'Ben. Polo tanto, di "A & B" <xa> \\ 2 e 2,0. A pesar do mar, díxollelo.\n'


def in_passages(format, written, size):
    lines = written.splitlines(keepends=True)
    passages = ["".join(lines[at : at + size]) for at in range(0, len(lines), size)]
    return list(read_lattices(format, passages, "in", load("gl")))


@pytest.mark.parametrize("format", ["lattice", "jsonl", "xml"])
@pytest.mark.parametrize("size", [1, 2, 7, 10_000])
def test_lines_may_arrive_in_passages_of_any_size(format, size):
    written = segment(format, TEXT)
    assert write(format, in_passages(format, written, size)) == written


@pytest.mark.parametrize(
    "options", [{"separators": (",", ":")}, {"sort_keys": True}, {"ensure_ascii": True}]
)
def test_jsonl_in_another_layout_is_the_same(options):
    written = segment("jsonl", TEXT)
    lines = [json.dumps(json.loads(line), **options) for line in written.splitlines()]
    assert write("jsonl", read("jsonl", "\n".join(lines))) == written


def test_an_edge_may_be_added_at_the_end_of_its_list():
    record = json.loads(segment("jsonl", "un bo tempo"))
    join = {"from": 0, "to": 2, "form": "un bo", "start": 0, "end": 5, "stage": "mine"}
    record["edges"].append(join)
    [sentence] = sentences(read("jsonl", json.dumps(record)))
    assert [edge.form for edge in sentence] == ["un", "un bo", "bo", "tempo"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", ""),
        ("\n  ", "\n\t"),
        ('"', "'"),
        ("/>", " />"),
        ("&quot;", "&#34;"),
        ("</sentence>\n", "</sentence>\n<!-- seen -->\n"),
    ],
)
def test_xml_in_another_layout_is_the_same(old, new):
    written = segment("xml", TEXT.strip())
    assert write("xml", read("xml", written.replace(old, new))) == written


def test_xml_sentences_in_a_comment_are_not_read():
    written = segment("xml", "Un. Dous. Tres. Catro. Cinco.")
    _, second, _, fourth, _ = re.findall(r"(?s)<sentence.*?</sentence>\n", written)
    edited = written.replace(second, f"<!--\n{second}").replace(fourth, f"{fourth}-->\n")
    assert [sentence.text for sentence in sentences(read("xml", edited))] == ["Un.", "Cinco."]


@pytest.mark.parametrize(
    ("format", "old", "new"),
    [
        ("lattice", "sur", "sur ["),
        ("jsonl", '"form": "sur"', '"form": sur'),
        ("xml", '<term form="sur"', "<term form=sur"),
        ("xml", '<term form="sur"', '<term of="me" form="sur"'),
    ],
)
@pytest.mark.parametrize("size", [1, 10_000])
def test_a_fault_after_many_sound_sentences_has_its_line(format, old, new, size):
    damaged = segment(format, TEXT * 9 + "Vai ao sur.").replace(old, new)
    line = damaged[: damaged.index(new)].count("\n") + 1
    with pytest.raises(PreprocError, match=f"^in:{line}: "):
        in_passages(format, damaged, size)


@pytest.mark.parametrize("key", ["from", "to", "start", "end", "token"])
def test_a_huge_number_is_a_fault(key):
    damaged = re.sub(rf'"{key}": \d+', f'"{key}": {10**30}', segment("jsonl", "do mar"))
    with pytest.raises(PreprocError, match=r"^in:1: "):
        read("jsonl", damaged)


@pytest.mark.parametrize("key", ["start", "end", "token"])
def test_a_huge_number_is_a_fault_in_xml_too(key):
    damaged = re.sub(rf'{key}="\d+"', f'{key}="{10**20}"', segment("xml", "do mar"))
    with pytest.raises(PreprocError, match=r"^in:3: "):
        read("xml", damaged)
