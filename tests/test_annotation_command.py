"""`preproc annotate`, and the tool that measures the page's doubts."""

import pytest

import preproc
from preproc.cli import main
from preproc.corpora import GoldSentence, GoldTerm
from tools.doubt import judged_terms


def annotate(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(["annotate", "-l", "gl", *map(str, arguments)])
    return ended.value.code


def test_the_same_text_gives_the_same_page_in_any_encoding(tmp_path):
    text, page = tmp_path / "in.txt", tmp_path / "ana.html"
    pages = set()
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        text.write_text("Mañá choverá na cidade.", encoding=encoding)
        assert annotate("-o", page, text) == 0
        pages.add(page.read_text(encoding="utf-8"))
    assert len(pages) == 1
    assert "<title>ana</title>" in pages.pop()


def test_an_empty_text_gives_no_page(tmp_path, capsys):
    (tmp_path / "in.txt").write_text(" \n")
    assert annotate("-o", tmp_path / "page.html", tmp_path / "in.txt") == 1
    assert "nothing to annotate" in capsys.readouterr().err
    assert not (tmp_path / "page.html").exists()


def test_the_input_is_never_overwritten(tmp_path):
    path = tmp_path / "news.html"
    path.write_text("<p>Chove.</p>")
    assert annotate("-o", path, path) == 2
    assert path.read_text() == "<p>Chove.</p>"


def test_a_wrong_tag_or_extent_is_an_error_at_its_own_confidence():
    (path,) = preproc.load("gl").tag("Ela mira o mar azul", confidence=True)
    she, looks, the, *_ = (GoldTerm(edge.form, edge.tag, edge.lemma) for edge in path)
    gold = [she, looks._replace(tag="X"), the, GoldTerm("mar azul", "Scms", "")]
    judged = judged_terms([GoldSentence(gold, path.text)], [path])
    wrong = [False, True, False, True, True]
    assert sorted(judged) == sorted(zip([edge.confidence for edge in path], wrong, strict=True))
    assert [confidence for confidence, _ in judged] == sorted(edge.confidence for edge in path)
