"""Other tools' formats, each with a real consumer where there is one."""

import io
import json
import shutil
import subprocess

import pytest
from lxml import etree

from preproc.errors import PreprocError, UsageError
from preproc.formats import WRITERS, writer_for
from preproc.lattice import Reading
from preproc.stages.terms import whole
from tests.lattices import load, read, segment, write

TEI = {"t": "http://www.tei-c.org/ns/1.0"}


@pytest.fixture(scope="module")
def path():
    """Two tagged sentences, which do not depend on what a model would choose."""
    text = "a pesar do mar.\n\nR&D"
    terms = [[(0, 10, "a pesar de", "P"), (8, 10, "o", "Ddms")], [(17, 20, "R&D", "Sp00")]]
    terms[0] += (11, 14, "mar", "Scms"), (14, 15, ".", "Q.")
    lines = []
    window = load("gl").pipeline.window_of_tokens(text, [["a", "pesar", "do", "mar", "."], ["R&D"]])
    for line, rows in zip(write("jsonl", [window]).splitlines(), terms, strict=True):
        edges = [
            {"from": at, "to": at + 1, "form": form, "start": start, "end": end}
            | {"readings": [{"tag": tag, "lemma": form}], "confidence": 0.5 if at == 1 else None}
            for at, (start, end, form, tag) in enumerate(rows)
        ]
        lines.append(json.dumps(json.loads(line) | {"edges": edges}))
    return read("jsonl", "\n".join(lines))


def run(*command, text):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(command, input=text, capture_output=True, check=True).stdout


def test_freeling(path):
    assert write("freeling", path) == (
        "a_pesar_de a_pesar_de P 1\no o Ddms 0.5\nmar mar Scms 1\n. . Q. 1\n\nR&D R&D Sp00 1\n\n"
    )


def test_cqp(path):
    assert writer_for("cqp", load("gl")).dumps(path, 'a"b') == (
        '<text id="a&quot;b">\n<s>\na pesar de\tP\ta pesar de\no\tDdms\to\nmar\tScms\tmar\n'
        ".\tQ.\t.\n</s>\n<s>\nR&amp;D\tSp00\tR&amp;D\n</s>\n</text>\n"
    )


def test_xiada(path):
    first, second = etree.fromstring(write("xiada", path).encode()).find("document_content")
    assert (first.tag, first.findtext("expresión")) == ("oración", "a pesar do mar.")
    unit = first.find("análise/análise_unidade")
    assert unit.findtext("unidade") == "a pesar do"
    assert [[(c.tag, c.text) for c in part] for part in unit.findall("constituínte")] == [
        [("forma", "a pesar de"), ("etiqueta", "P"), ("lema", "a pesar de")],
        [("forma", "o"), ("etiqueta", "Ddms"), ("lema", "o")],
    ]
    assert second.findtext(".//forma") == "R&D"


def test_tei_keeps_the_text_and_universal_tags_under_a_tag_map(path):
    root = etree.fromstring(write("tei", path, tagmap={"Ddms": "art"}).encode())
    first, second = root.findall("t:text/t:body/t:div/t:p/t:s", TEI)
    assert ["".join(s.itertext()) for s in (first, second)] == ["a pesar do mar.", "R&D"]
    assert [(w.get("norm"), w.get("pos")) for w in first[0]] == [("a pesar de", "P"), ("o", "art")]
    assert first[0][1].get("msd").startswith("UPosTag=DET|")
    assert first.findtext("t:pc", namespaces=TEI) == "."


def test_naf_is_read_by_kafnafparser_across_windows(path):
    parser = pytest.importorskip("KafNafParserPy").KafNafParser
    windows = [sentence.alone(sentence.stretches).window for sentence in path[0]]
    naf = parser(io.BytesIO(write("naf", windows).encode()))
    words = {word.get_id(): word for word in naf.get_tokens()}
    assert naf.get_raw() == path[0].text
    assert [word.get_sent() for word in words.values()] == [*"111112"]
    for word in words.values():
        assert naf.get_raw()[int(word.get_offset()) :][: int(word.get_length())] == word.get_text()
    terms = [
        (t.get_pos(), t.get_morphofeat(), [words[w].get_text() for w in t.get_span_ids()])
        for t in naf.get_terms()
    ]
    assert terms[:2] == [("P", "P", ["a", "pesar", "do"]), ("D", "Ddms", ["do"])]
    assert terms[-1] == ("R", "Sp00", ["R&D"])


def test_naf_refuses_a_second_document(path):
    with pytest.raises(PreprocError, match="one document"):
        write("naf", path + path)


def test_tokens_and_sentences():
    text = "Vén do\nmar,  si. Non."
    assert segment("tokens", text) == "Vén do mar , si .\nNon .\n"
    assert segment("sentences", text) == "Vén do mar, si.\nNon.\n"
    window = load("gl").pipeline.window_of_tokens("A Coruña si", [["A Coruña", "si"]])
    assert write("tokens", [window]) == "A_Coruña si\n"


def test_graphviz_draws_every_term_as_its_text():
    window = load("gl").pipeline.window_of_tokens('do "\\N&lt;', [["do", '"\\N&lt;']])
    svg = etree.fromstring(run("dot", "-Tsvg", text=write("dot", [window]).encode()))
    labels = svg.xpath("//*[@class='edge']/*[local-name()='text']/text()")
    assert labels == ["de", "P de", "o", "Ddms o", '"\\N&lt;']


def compiled(fst, folder):
    symbols = {"<eps>": None} | {s: None for arc in fst.splitlines() for s in arc.split()[2:4]}
    table = folder / "symbols"
    table.write_text("".join(f"{symbol} {n}\n" for n, symbol in enumerate(symbols)), "utf-8")
    return run("fstcompile", f"--isymbols={table}", f"--osymbols={table}", text=fst.encode())


def test_openfst_compiles_a_connected_acyclic_lattice(tmp_path):
    info = run("fstinfo", text=compiled(segment("fst", "polo tanto"), tmp_path)).decode()
    facts = dict(line.rsplit(None, 1) for line in info.splitlines())
    assert facts["# of states"] == facts["# of connected states"] == "5"
    assert (facts["# of arcs"], facts["cyclic"]) == ("7", "n")


def test_openfst_weights_are_negative_log_confidences(path, tmp_path):
    first, second, _ = write("fst", path).split("\n\n")
    assert second == "0\t1\tR&D\tSp00\n1"
    distances = run("fstshortestdistance", text=compiled(first, tmp_path)).split()
    assert float(distances[-1]) == pytest.approx(0.693147)


@pytest.mark.parametrize("format", WRITERS)
def test_every_writer_maps_tags(format, path):
    if format not in ("tokens", "sentences"):
        assert "Ddms" in write(format, path)
    assert "Ddms" not in write(format, path, tagmap={"Ddms": "art"})


@pytest.mark.parametrize("format", ["freeling", "naf", "cqp", "tei", "xiada"])
def test_a_format_for_paths_refuses_a_lattice(format):
    with pytest.raises(PreprocError, match="needs a tagged path"):
        segment(format, "polo")


def test_an_unknown_format_lists_the_known_ones():
    with pytest.raises(UsageError, match="choose from lattice"):
        writer_for("pdf", load("gl"))


def test_naf_maps_the_tag_of_unclassified_words_too():
    analyser = load("pt")
    stretch = whole("blá", "tokenizer", (Reading("X", "blá"),))
    window = analyser.pipeline.window("blá").with_stretches([stretch])
    assert 'morphofeat="OTHER"' in writer_for("naf", analyser, {"X": "OTHER"}).dumps([window])
