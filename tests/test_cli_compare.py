import pytest
from commands import error, output, write
from lxml import html
from toy import LINES, sentences

import preproc
from preproc.comparison.plots import Axis


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PREPROC_LANG", raising=False)
    write(tmp_path / "toy.pos", "\n".join(LINES))
    write(tmp_path / "gold.pos", "we/PRON saw/VERB the/DET saw/NOUN\n")
    return tmp_path


def rows(text):
    return [line.split() for line in text.splitlines()]


def test_learners_models_and_files_share_one_table(folder):
    output("train -o m toy.pos")
    write(folder / "other.txt", "we/X saw/X the/X saw/NOUN\n")
    systems = "--learner unigram --system other.txt,slashes --model m"
    header, *body = rows(output(f"compare gold.pos --train toy.pos {systems}"))
    assert " ".join(header) == "System Accuracy Known p vs best Training s Terms/s Size MB"
    assert [" ".join(row[:2]) for row in body] == ["unigram 75.00", "other.txt 25.00", "m 100.00"]
    assert body[1][-3:] == ["-", "-", "-"]


def test_by_default_every_learner_runs():
    names = [row[0] for row in rows(output("compare gold.pos --train toy.pos"))[1:]]
    assert names == ["perceptron", "crf", "maxent", "trigram_hmm", "character_hmm", "unigram"]


def test_tools_that_tokenize_differently_meet_in_universal_tags(folder):
    write(
        folder / "g.vert", "sal\tNCFS000\tsal\nde\tSPS00\tde\nel\tDA0MS0\tel\nmar\tNCMS000\tmar\n"
    )
    write(folder / "o.tt", "sal\tNC\tsal\ndel\tPDEL\tdel\nmar\tNC\tmar\n")
    write(folder / "wn.tab", "1-n\tspa:lemma\tmar\n")
    found = rows(output("compare g.vert --system o.tt --tagset eagles --wordnet wn.tab"))
    assert found[1][:2] == ["o.tt", "50.00"]
    for expected in ("Matching PoS, overall 0.7500", "Token ratio 0.7500", "Wordnet hits, both 1"):
        assert expected.split() in found


def test_a_shipped_model_segments_from_the_text():
    gold = sentences(["vén/Vpi30s de/P o/Ddms mar/Scms"])
    gold[0].text = "Vén do mar"
    result = preproc.evaluate(gold, preproc.load("gl"), training=sentences(["de/P"]))
    assert (result.accuracy, result.known.gold, result.unknown.gold) == (1, 1, 3)
    assert result.confusions["P", "P"] == 1


def test_the_report_stands_alone_and_keeps_tags_as_text(folder):
    write(folder / "odd.pos", "a/<script> b/<b>\n" * 30)
    output("compare odd.pos --folds 2 --orders 2 --learner unigram --html r.html")
    page = html.parse(folder / "r.html")
    assert page.xpath("//h2/text()") == [
        *("Accuracy against n-gram order", "Time against input size", "Confusion matrices")
    ]
    assert not page.xpath("//script | //b | //*[@src or @href]")
    assert "<script>" in page.xpath("//table[@class='matrix']//th/text()")
    assert len(page.xpath("//figure[1]//circle")) == 2


def test_ticks_enclose_the_values():
    assert Axis("").ticks([1, 2, 3]) == [1, 2, 3]
    assert Axis("").ticks([86.2, 96.7]) == [86, 88, 90, 92, 94, 96, 98]
    assert Axis("", True).ticks([4, 300]) == [1, 10, 100, 1000]


def test_faults(folder):
    write(folder / "other.pos", "something/X quite/X different/X\n")
    assert "gold.pos:1: the sentences differ" in error("compare gold.pos --system other.pos")
    assert "give a training corpus" in error("compare gold.pos --learner crf", status=2)
    assert "too few for 5 folds" in error("compare gold.pos --folds 5")
    assert "name the gold's tagset" in error("compare gold.pos --wordnet w", status=2)
