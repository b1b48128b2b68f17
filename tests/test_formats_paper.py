"""Every example of Graña, Barcala and Vilares (2002), in the paper's shape."""

import re

import pytest

from preproc.errors import PreprocError
from preproc.formats import read_tagmap
from tests.lattices import SAMPLES, paths, read, segment, sentences, write

SIN_EMBARGO = """\
<alternative>
  <alternative1>
    sin
    embargo
  </alternative1>
  <alternative2>
    sin&embargo
  </alternative2>
</alternative>"""

POLO_TANTO = """\
<alternative>
  <alternative1>
    polo [Scms polo]
    tanto
  </alternative1>
  <alternative2>
    por [P por]
    +o [Ddms o]
    tanto
  </alternative2>
  <alternative3>
    po [Vpi2s0 pór] [Vpi2s0 poñer]
    +o [Raa3ms o]
    tanto
  </alternative3>
  <alternative4>
    por&+o&tanto
  </alternative4>
</alternative>"""

TENSELO = """\
<alternative>
  <alternative1>
    ténse [V2spm0 tensar]
    +lo [Re3sam él]
  </alternative1>
  <alternative2>
    tén [V2spm0 tener]
    +se [Re3yyy se]
    +lo [Re3sam él]
  </alternative2>
</alternative>"""

COMELO = "come [V0f000 comer] [V0f1s0 comer] [V0f3s0 comer] [Vfs1s0 comer] [Vfs3s0 comer]"

# The last column turns the paper's tags into today's, in the order in which they stand.
EXAMPLES = [
    ("gl", "7 de abril de 1982", "7&de&abril&de&1982 [Data 7&de&abril&de&1982]", ""),
    ("gl", "7/4/82", "7/4/82 [Data 7/4/82]", ""),
    ("gl", "1982", "1982 [Cifra 1982]", ""),
    ("gl", "do", "de [P de]\n+o [Ddms o]", ""),
    ("gl", "comelo", f"{COMELO}\n+o [Raa3ms o]", "V0f000 V0f10s V0f30s Vfs10s Vfs30s Raa3ms"),
    ("gl", "polo tanto", POLO_TANTO, "Scms P Ddms Vpi20s Vpi20s Raa3ms"),
    ("es", "sin embargo", SIN_EMBARGO, ""),
    ("es", "mil ciento veinticinco", "mil&ciento&veinticinco [Z mil&ciento&veinticinco]", ""),
    ("es", "ténselo", TENSELO, "VMM03S0 PP3MSA00 VMM02S0 PP3CN000 PP3MSA00"),
]
TAGMAPS = {"gl": "corga-2002.tsv", "es": "galena.tsv"}


def shape(lattice):
    """Each line, with its readings in any order."""
    lines = lattice.split("\n")
    return [(line.partition(" [")[0], sorted(re.findall(r"\[.*?\]", line))) for line in lines]


@pytest.mark.parametrize(("language", "text", "printed", "_"), EXAMPLES)
def test_with_the_tag_map_an_example_is_as_printed(language, text, printed, _):
    tagmap = read_tagmap(SAMPLES / TAGMAPS[language])
    assert shape(segment("lattice", text, language, tagmap)) == shape(f"{printed}\n\n")


@pytest.mark.parametrize(("language", "text", "printed", "tags"), EXAMPLES)
def test_without_it_only_the_tags_differ(language, text, printed, tags):
    todays = iter(tags.split())
    expected = re.sub(r"(?<=\[)\S+", lambda tag: next(todays, tag[0]), printed)
    assert shape(segment("lattice", text, language)) == shape(f"{expected}\n\n")


@pytest.mark.parametrize(("language", "text", "printed", "_"), EXAMPLES)
def test_a_printed_example_reads_back_as_its_text(language, text, printed, _):
    windows = read("lattice", printed, language)
    assert [sentence.text for sentence in sentences(windows)] == [text]
    assert write("lattice", windows, language) == f"{printed}\n\n"


def test_readings_may_continue_on_the_next_lines_as_in_the_paper():
    [sentence] = sentences(read("lattice", COMELO.replace("] ", "]\n      ") + "\n+o   [Raa3ms o]"))
    assert [(edge.form, len(edge.readings)) for edge in sentence] == [("comer", 5), ("lo", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "Coméche-lo polo tanto, que non quedaron nin os osos",
        "Gañaron o partido polo tanto da estrela do equipo",
        "Pois agora, polo tanto ti coma el",
        "Estou enfermo, polo tanto quédome na casa",
    ],
)
def test_each_sense_of_polo_tanto_is_in_the_lattice_of_its_sentence(text):
    lattice = segment("lattice", text, tagmap=read_tagmap(SAMPLES / TAGMAPS["gl"]))
    blocks = re.findall(r"(?s)<alternative>.*?</alternative>", lattice)
    assert shape(POLO_TANTO) in map(shape, blocks)
    assert len(paths(sentences(read("lattice", lattice))[0])) % 4 == 0


def test_a_tag_map_leaves_other_tags_and_merges_equal_readings():
    tagmap = dict.fromkeys(["V0f000", "V0f10s", "V0f30s", "Vfs10s", "Vfs30s"], "V")
    assert segment("lattice", "comelo", tagmap=tagmap) == "come [V comer]\n+o [Raa3ms o]\n\n"


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("map.tsv", b"P\tADP\n"),
        ("map.TSV", "\ufeffFrom\tTo\r\n\r\nP\tADP\t\r\n".encode()),
        ("map.txt", "# a comment\nP  ADP".encode("utf-16")),
        ("map.csv", b'"P";"ADP"\r\n;\r\n'),
    ],
)
def test_a_tag_map_reads_as_people_save_it(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved)
    assert read_tagmap(tmp_path / name) == {"P": "ADP"}


@pytest.mark.parametrize(
    ("rows", "error"),
    [("P\tADP\nC\n", "map.tsv:2: expected two"), ("P\tA\nP\tB", "map.tsv:2: P is already")],
)
def test_a_bad_tag_map_names_its_line(tmp_path, rows, error):
    (tmp_path / "map.tsv").write_text(rows)
    with pytest.raises(PreprocError, match=error):
        read_tagmap(tmp_path / "map.tsv")
