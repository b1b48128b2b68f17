import re
import sys
from pathlib import Path

import pytest
from commands import error, output, write
from toy import sentences, tagged

import preproc
from preproc.tagging.extractors.ready import READY

MANUAL = (Path(__file__).parent.parent / "docs" / "training.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(from preproc import Context.*?)```", MANUAL, re.DOTALL)[1]
NAMES = ["".join(letters) for letters in zip("bcdfghjklmnp" * 3, "aeiou" * 7, strict=False)]
BARE = '[features]\nset = "none"\n'


def only(*extractors):
    return {"features": {"set": "none", "extractors": list(extractors)}}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Words that nothing but an extractor can tell apart: none is seen twice."""
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "mine.py", EXAMPLE)
    write(tmp_path / "bare.toml", BARE)
    write(tmp_path / "t.pos", "".join(f"@{name}/USR\nx{name}/N\n" for name in NAMES))
    return tmp_path


def test_the_manuals_mention_extractor(folder):
    own = "--extractor mine.py:is_mention"
    output(f"train {own} --config bare.toml -o m t.pos")
    lines = output(f"tag {own} --model m", stdin="@zz\n\nzz").split("\n")
    assert [line.split("\t")[1] for line in lines if line] == ["USR", "N"]
    assert "needs the extractor 'is_mention': give --extractor" in error("tag --model m", stdin="a")


def test_an_extractor_sees_its_neighbours(tmp_path):
    def two_back(term: preproc.Context) -> list[str]:
        return [term[-2], f"last {not term[1]}"]

    corpus = sentences(["a/W m/W x/P", "b/W m/W x/Q"] * 10)
    with_it = preproc.train(corpus, tmp_path / "m", config=only(), extractors=[two_back])
    without = preproc.train(corpus, tmp_path / "n", config=only())
    assert [tagged(with_it, text)[-1] for text in ("a m x", "b m x")] == ["P", "Q"]
    assert tagged(without, "a m x")[-1] == tagged(without, "b m x")[-1]


def test_an_installed_plug_in_is_found_by_name(folder, monkeypatch):
    write(folder / "mine-1.dist-info/METADATA", "Name: mine\nVersion: 1\n")
    points = "[preproc.extractors]\nis_mention = mine:is_mention\n"
    write(folder / "mine-1.dist-info/entry_points.txt", points)
    monkeypatch.syspath_prepend(folder)
    assert tagged(preproc.train("t.pos", "m", config=only("is_mention")), "@zz") == "@zz/USR"
    del sys.modules["mine"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(term):\n    return 1 / 0\n", "bad.py:2: f failed on '@ba': ZeroDivisionError"),
        ("\ndef f(:\n", "bad.py:2: SyntaxError"),
        ("f = 1", "bad.py: it defines no function 'f'"),
    ],
)
def test_a_faulty_extractor_is_blamed(folder, source, message):
    write(folder / "bad.py", source)
    assert message in error("train --extractor bad.py:f -o m t.pos")
    assert not (folder / "m").exists()


@pytest.mark.parametrize(
    ("name", "yes", "no"),
    [
        ("mention", "@ana_1", "@"),
        ("hashtag", "#2día", "#1"),
        ("url", "HTTPS://example.org/a", "a.m."),
        ("url", "example.org", "ana@example.org"),
        ("email", "ana.b@example.org", "@example.org"),
    ],
)
def test_patterns(name, yes, no):
    assert READY[name].extract(yes, None) and not READY[name].extract(no, None)


@pytest.mark.parametrize(
    ("name", "row", "classes"),
    [
        ("brown", "{1}\t{0}\t7", ("0110", "1011")),
        ("brown", "{0} {1}", ("6", "13")),
        ("word_classes", "{0}\t{1}", ("sport", "food")),
        ("tag_dictionary", "{0} {1}", ("N V", "ADJ")),
    ],
)
def test_a_resource_is_kept_in_the_model(tmp_path, name, row, classes):
    words = [(f"{word}q", number % 2) for number, word in enumerate(NAMES)]
    file = write(tmp_path / "words.txt", "\n".join(row.format(w, classes[n]) for w, n in words))
    corpus = sentences([f"{word}/T{n}" for word, n in words[2:]])
    model = preproc.train(corpus, tmp_path / "m", config=only({"name": name, "file": file}))
    file.unlink()
    assert [tagged(model, word)[-2:] for word in ("baq", "ceq", "CEEEQ")] == ["T0", "T1", "T1"]


def test_cluster_numbers_have_their_first_bit_lowest(tmp_path):
    assert READY["brown"].read(write(tmp_path / "c", "word 6"))["word"].startswith("0110")
    with pytest.raises(preproc.PreprocError, match="c:2: expected a word and a cluster number"):
        READY["brown"].read(write(tmp_path / "c", "word 6\nword six"))


def test_flextag_learns_from_character_ngrams(tmp_path):
    corpus = sentences([f"o{mark}{name}oooo/{mark}" for name in NAMES for mark in ("xy", "zw")])
    model = preproc.train(corpus, tmp_path / "m", config={"features": {"set": "flextag"}})
    assert tagged(model, "axyaaaaaaa azwaaaaaaa") == "axyaaaaaaa/xy azwaaaaaaa/zw"
