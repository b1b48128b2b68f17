import json

import pytest

import preproc
from preproc.cli import main
from preproc.corpora import conllu, read_corpus
from preproc.errors import PreprocError
from preproc.evaluation.recall import lattice_recall
from preproc.evaluation.running import tagged
from preproc.evaluation.text import raw_text
from preproc.formats import writer_for

ROWS = """1 Vai ir VERB Vpi30s _
2 a a ADP P MWE=a_pesar_de
3 pesar pesar NOUN Scms _
4-5 do _ _ _ _
4 de de ADP P _
5 o o DET Ddms _
6 frío frío NOUN Scms SpaceAfter=No
7 . . PUNCT Q. _"""


def treebank(rows=ROWS):
    cells = map(str.split, rows.split("\n"))
    return "".join("\t".join([*row[:5], *"____", row[5]]) + "\n" for row in cells) + "\n"


def record(terms, start=0, **more):
    """A tagged sentence from "form/tag form/tag"."""
    pairs = [term.split("/") for term in terms.split()]
    text, tokens, edges, place = " ".join(form for form, _ in pairs), [], [], start
    for node, (form, tag) in enumerate(pairs):
        tokens.append({"form": form, "start": place, "end": place + len(form)})
        readings = [{"tag": tag, "lemma": form}]
        edges.append({"from": node, "to": node + 1, **tokens[-1], "readings": readings})
        place += len(form) + 1
    fields = {"text": text, "start": start, "end": place - 1, "tokens": tokens, "edges": edges}
    return json.dumps(fields | more) + "\n"


@pytest.fixture(scope="module")
def gl():
    return preproc.load("gl")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(arguments, files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, "utf-8")
        with pytest.raises(SystemExit) as stop:
            main(["eval", *arguments.split()])
        out, err = capsys.readouterr()
        return stop.value.code, [" ".join(line.split()) for line in out.split("\n")], err

    return run


def recall_of(analyser, rows, **options):
    gold = conllu.read(treebank(rows), "gold")
    text = raw_text(gold)
    return lattice_recall(gold, text, analyser.segment(text), **options)


def test_a_word_inside_a_joined_edge_is_in_the_lattice(gl):
    recall = recall_of(gl, ROWS)
    assert [(kind.held, kind.total) for kind in recall[:3]] == [(1, 1), (4, 4), (1, 1)]
    assert recall.edges_per_word == len(gl.segment("Vai a pesar do frío.")[0].edges) / 7


def test_what_the_lattice_lacks_is_named(gl):
    rows = "1-2 mesa _ _ _ _\n1 me _ X _ _\n2 sa _ X _ _\n"
    rows += "3 dunha _ X _ MWE=dunha_pedra\n4 pedra _ X _ _"
    recall = recall_of(gl, rows)
    missed = [list(kind.missed) for kind in recall[:3]]
    assert missed == [["mesa = me sa"], ["dunha"], ["dunha pedra [X]"]]


def test_hyphenated_tokens_count_on_request():
    pt, rows = preproc.load("pt"), "1-2 vendê-lo _ _ _ _\n1 vendê _ X _ _\n2 lo _ X _ _"
    assert recall_of(pt, rows).splits.total == 0
    assert recall_of(pt, rows, hyphenated=True).splits.held == 1


def test_jsonl_is_a_corpus(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text(
        record("a/X b/Y", rank=1)
        + record("a/Y b/Y", rank=2)
        + record("c/X", 4, after="\n")
        + record("d/X", 7, before="\n")
    )
    sentences = read_corpus(path)
    assert sentences[0].terms == [("a", "X", "a"), ("b", "Y", "b")]
    assert raw_text(sentences) == "a b c\n\nd\n"


def test_a_lattice_is_no_corpus(gl, tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text("".join(map(writer_for("jsonl", gl).render, gl.windows("polo"))), "utf-8")
    with pytest.raises(PreprocError, match=r"a\.jsonl:1: .*one path"):
        read_corpus(path)


def test_scoring_a_file(run):
    files = {"g.conllu": treebank(), "s.conllu": treebank(ROWS.replace("frío NOUN", "frío ADJ"))}
    status, lines, _ = run("g.conllu --system s.conllu", files)
    assert status == 0
    assert {"Words 100.00 100.00 100.00", "UPOS 85.71 85.71 85.71", "NOUN -> ADJ 1"} <= set(lines)


def test_agreement_between_annotators(run):
    files = {"a.jsonl": record("a/X b/X c/Y d/Y"), "b.jsonl": record("a/X b/Y c/Y d/Y")}
    _, lines, _ = run("a.jsonl --system b.jsonl", files)
    assert {"Same tag 75.00", "Cohen's kappa 0.500", "X -> Y 1"} <= set(lines)


def test_different_texts_are_an_error(run):
    files = {"a.jsonl": record("a/X") + record("b/X"), "b.jsonl": record("a/X c/X")}
    status, _, error = run("a.jsonl --system b.jsonl", files)
    assert status == 1
    assert "a.jsonl:2" in error and "b.jsonl:1" in error


def test_scoring_the_tagger_from_raw_text(run):
    status, lines, _ = run("-l gl g.conllu", {"g.conllu": treebank()})
    assert status == 0
    assert {"Words 100.00 100.00 100.00", "Gold splits 100.00 1/1"} <= set(lines)


def test_a_corpus_without_words_is_scored_by_terms(run):
    status, lines, error = run("-l gl g.vert", {"g.vert": "Nós\tnone\nsomos\tVpi10p\n"})
    assert status == 0 and "no raw text" in error
    assert {"Terms 100.00 100.00 100.00", "Tags 50.00 50.00 50.00"} <= set(lines)


def test_dates_can_be_scored_by_their_words(gl):
    text = "Chegou o 3 de maio do 2001."
    (joined,), (unjoined,) = tagged(gl, text), tagged(gl, text, unjoin={"Data"})
    assert "Data" in [term.tag for term in joined.terms]
    assert [term.form for term in unjoined.terms][2:-1] == ["3", "de", "maio", "de", "o", "2001"]
    assert unjoined.terms[3] == ("de", "P", "de")


def test_agreement_counts_only_what_both_annotators_reviewed(tmp_path, capsys):
    for name, tag, reviewed in (("a", "N", True), ("b", "V", False)):
        lines = record("can/N", reviewed=True) + record(f"sal/{tag}", 4, reviewed=reviewed)
        (tmp_path / f"{name}.jsonl").write_text(lines)
    with pytest.raises(SystemExit):
        main(["eval", str(tmp_path / "a.jsonl"), "--system", str(tmp_path / "b.jsonl")])
    assert "Agreement on shared terms 1 Same tag 100.00" in " ".join(
        capsys.readouterr().out.split()
    )
