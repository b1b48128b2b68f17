"""Reading the `lattice` format, and the cap on its blocks."""

import re
import unicodedata

import pytest
from lxml import etree

from preproc.errors import PreprocError, PreprocWarning
from preproc.formats import blocks
from preproc.lattice import NOTHING, Arc, Stretch, Window
from tests.lattices import SAMPLES, SCHEMA, load, paths, read, segment, sentences, tagged, write


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("gl", "Díxollelo a pesar do 7 de abril de 1982 , polo tanto"),
        ("gl", "DÍXOLLO NA casa de Ana Pérez con 2,5 euros e dous mil tres"),
        ("gl", r"a & b + c [ d ] < e \ f"),
        ("es", "Vámonos al cine , dáselo sin embargo"),
        ("pt", "Dá-lo-ei e disse-lho no caminho"),
    ],
)
def test_tokens_forms_stages_and_values_are_rebuilt(language, text):
    [original] = load(language).segment(text)
    [back] = sentences(read("lattice", segment("lattice", text, language), language))
    assert back.tokens == original.tokens
    assert {edge[2:] for edge in back} == {edge[2:] for edge in original}
    assert paths(back) == paths(original)


@pytest.mark.parametrize("language", ["gl", "es", "pt"])
def test_a_sample_reads_back_and_gets_the_same_tags(language):
    windows = list(load(language).windows((SAMPLES / f"{language}.txt").read_text("utf-8")))
    written = write("lattice", windows, language)
    back = read("lattice", written, language)
    assert write("lattice", back, language) == written
    assert write("freeling", tagged(back, language)) == write("freeling", tagged(windows, language))


def test_a_file_as_people_save_it_is_the_same():
    written = segment("lattice", "Díxollo. Polo tanto.")
    saved = unicodedata.normalize("NFD", written).replace("  ", "\t").replace("\n", " \r\n")
    assert write("lattice", read("lattice", f"\ufeff\n\n{saved}\n")) == written


def test_the_tagger_keeps_to_an_edited_lattice():
    edited = re.sub(
        r"(?s)<alternative[124]>.*?</alternative\d>", "", segment("lattice", "polo tanto")
    )
    [sentence] = sentences(tagged(read("lattice", edited.replace("tanto", "tanto [Scms x]"))))
    assert [edge.tag for edge in sentence] == ["Vpi20s", "Raa3ms", "Scms"]
    assert sentence.text == "polo tanto"


def test_a_split_that_the_pack_lacks_keeps_its_pieces():
    [sentence] = sentences(read("lattice", "foo\n+bar [P bar]"))
    assert (sentence.text, paths(sentence)) == ("foobar", [("foo", "bar")])


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("a||b [P]", "in:3: expected a term"),
        ("a&&b", "in:1: a literal & or"),
        ("a||+o", "in:3: a sentence cannot start with"),
        ("[P a]", "in:1: readings with no term"),
        ("<alternative>|a", "in:2: a term in a block"),
        ("<alternative>|<alternative>", "in:2: <alternative> is out of place"),
        ("<alternative>|<alternative1>|</alternative1>", "in:3: .* empty alternative"),
        ("<alternative>|<alternative1>|a", "in:3: the file ends inside"),
        (
            "<alternative>|<alternative1>|a|</alternative1>|<alternative2>|a&b|</alternative2>"
            "|</alternative>",
            "in:1: the alternatives at 'a' do not cover the same tokens",
        ),
    ],
)
def test_a_fault_is_named_with_its_line(lines, error):
    with pytest.raises(PreprocError, match=error):
        read("lattice", lines.replace("|", "\n"))


def chain_of_joins(length):
    """Every two neighbours may join, so the paths number a Fibonacci term."""
    arcs = [
        Arc(at, at + n, " ".join("a" * n), at, at + n - 1, "expressions", ())
        for at in range(length)
        for n in (1, 2)
        if at + n <= length
    ]
    stretches = [Stretch(("a",) * length, tuple(arcs), length)] + [NOTHING] * (length - 1)
    offsets = range(0, 2 * length, 2), range(1, 2 * length, 2)
    return Window(" ".join("a" * length), 0, ["a"] * length, [(0, length)], offsets, stretches)


@pytest.mark.filterwarnings("error")
def test_a_block_within_the_cap_is_whole():
    assert "<alternative233>" in write("lattice", [chain_of_joins(12)])


@pytest.mark.parametrize("format", ["lattice", "xml"])
def test_past_the_cap_the_join_over_the_middle_goes_with_a_warning(format):
    with pytest.warns(PreprocWarning, match="over 256 paths"):
        [sentence] = sentences(read(format, write(format, [chain_of_joins(14)])))
    joins = [edge.start // 2 for edge in sentence if " " in edge.form]
    assert joins == [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]


def test_capping_takes_one_pass_a_halving_and_its_output_is_linear(monkeypatch):
    counted, count = [], blocks.count_paths
    monkeypatch.setattr(blocks, "count_paths", lambda a: counted.append(len(a)) or count(a))
    with pytest.warns(PreprocWarning):
        short = write("lattice", [chain_of_joins(128)])
        counted.clear()
        long = write("lattice", [chain_of_joins(1024)])
    assert len(long) - 1 == 8 * (len(short) - 1)
    assert sum(counted) <= 8 * 2 * 1024


def test_a_chain_of_names_is_capped_in_xml_but_whole_in_jsonl():
    text = "Vin a " + " de ".join(["Xoán"] * 11)
    with pytest.warns(PreprocWarning, match="paths"):
        capped = segment("xml", text)
    SCHEMA.assertValid(etree.fromstring(capped.encode()))
    [whole], [thinned] = (
        sentences(read("jsonl", segment("jsonl", text))),
        sentences(read("xml", capped)),
    )
    assert whole.edges == load("gl").segment(text)[0].edges
    assert {edge[2:] for edge in thinned} < {edge[2:] for edge in whole}


def test_the_schema_names_as_many_alternatives_as_the_cap():
    tokens = Stretch(("a",), tuple(Arc(0, 1, f"a{n}", 0, 0, "x", ()) for n in range(300)), 1)
    with pytest.warns(PreprocWarning):
        written = write("xml", [Window("a", 0, ["a"], [(0, 1)], ([0], [1]), [tokens])])
    root = etree.fromstring(written.encode())
    SCHEMA.assertValid(root)
    assert len(root.find(".//alternative")) == blocks.MOST_PATHS
