import json
import subprocess
import sys

import pytest
from commands import error, output, run, write
from toy import LINES, tagged

import preproc


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PREPROC_LANG", raising=False)
    write(tmp_path / "toy.pos", "\n".join(LINES))
    return tmp_path


def test_train_then_tag_with_no_language():
    assert output("train -o m toy.pos") == ""
    assert output("tag --model m", stdin="we saw the saw").split()[1::3] == [
        *("PRON", "VERB", "DET", "NOUN")
    ]


def test_the_seed_decides_the_bytes(folder):
    for name, seed in (("a", 5), ("b", 5), ("c", 6)):
        output(f"train --seed {seed} -o {name} toy.pos")
    first, second, third = ((folder / name).read_bytes() for name in "abc")
    assert first == second != third


def test_dev_is_scored_after_each_epoch(folder):
    write(folder / "c.toml", '\ufefflearner = "crf"\r\n[parameters]\r\nepochs = 2\r\n')
    ran = run("train --config c.toml --dev toy.pos -o m toy.pos")
    assert ran.err.splitlines()[1:] == ["epoch 2/2: dev accuracy 100.00%"]


def test_folds_score_only_held_out_sentences(folder):
    write(folder / "two.pos", "a/X b/Y\nc/Z b/Y\n")
    header, row = output("train --folds 2 --learner unigram two.pos").splitlines()
    assert header.split()[:4] == ["System", "Accuracy", "Known", "Unknown"]
    assert row.split()[:4] == ["unigram", "50.00", "100.00", "0.00"]


@pytest.mark.parametrize(
    ("option", "columns"),
    [("", ["NOUN", "Number=Plur"]), ("--tags xpos", ["NOUN", "_"])],
)
def test_a_treebanks_columns_come_back(folder, option, columns):
    rows = "1 dogs dog NOUN NNS Number=Plur _ _ _ _\n2 bark bark VERB VBP Tense=Pres _ _ _ _\n\n"
    write(folder / "t.conllu", rows.replace(" ", "\t") * 5)
    output(f"train {option} -o m t.conllu")
    cells = output("tag --model m -f conllu", stdin="dogs bark").splitlines()[2].split("\t")
    assert [cells[2], cells[3], cells[5]] == ["dog", *columns]


def test_reviewed_corrections_are_added_to_the_shipped_model(folder):
    text, other = "Mercou un chisme novo.", "Onte os veciños falaron do prezo do leite."
    records = output("tag -l gl -f jsonl", stdin=f"{text}\n\nVen o can.").splitlines()
    corrected, unreviewed = map(json.loads, records)
    corrected["edges"][3]["readings"][0]["tag"], corrected["reviewed"] = "Scms", True
    unreviewed["edges"][2]["readings"][0]["tag"] = "JUNK"
    write(folder / "c.jsonl", f"{json.dumps(corrected)}\n{json.dumps(unreviewed)}\n")
    output("train -l gl --base shipped -o m c.jsonl")
    old, new = preproc.load("gl"), preproc.load("gl", model="m")
    assert "novo/Scms" in tagged(new, text) and "novo/Scms" not in tagged(old, text)
    assert "JUNK" not in new.tagger.tags
    assert tagged(new, other) == tagged(old, other)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("\nlearner = 'svm'", "c.toml:2: learner: unknown learner 'svm'"),
        ("seed = 1\nlerner = 'crf'", "c.toml:2: lerner: Extra inputs"),
        ("seed = 1\nseed", "c.toml:2: "),
        ("[parameters]\n\nepochs = 0", "c.toml:3: parameters.epochs: epochs is a whole number"),
        ("[parameters]\ndropout = 'x'", "c.toml:2: parameters.dropout: dropout is a number"),
        ("[parameters]\norder = 3", "c.toml:2: parameters.order: perceptron has no parameter"),
        ("[features]\nset = 'all'", "c.toml:2: features.set: choose from default, flextag"),
        ("[features]\ntemplates = ['colour[0]']", "c.toml:2: features.templates: bad feature"),
        ("[features]\nextractors = ['os.system']", "c.toml:2: features.extractors: unknown"),
        ("[features]\nextractors = ['brown']", "c.toml:2: features.extractors: brown takes a file"),
        ("[features]\nextractors = [{name='brown', file='no'}]", "extractors: no: "),
    ],
)
def test_a_bad_config_is_blamed_by_line(folder, config, message):
    write(folder / "c.toml", config)
    assert message in error("train --config c.toml -o m toy.pos")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("toy.pos", 2, "name the model with -o"),
        ("-o nowhere/m toy.pos", 2, "a folder that exists"),
        ("-o m", 2, "perceptron learns from a tagged corpus"),
        ("-o toy.pos toy.pos", 2, "would overwrite an input"),
        ("-o m --base shipped toy.pos", 2, "language with -l"),
        ("-o m --seed -1 toy.pos", 2, "must not be negative"),
        ("-o m --base toy.pos toy.pos", 1, "toy.pos: not a preproc model"),
        ("-o m -l gl --base shipped toy.pos", 1, "toy.pos:1: most tags, such as 'PRON', are not"),
        ("-o m empty.pos", 1, "empty.pos: the corpus is empty"),
        ("-o m bad.pos", 1, "bad.pos:2: "),
    ],
)
def test_faults_leave_no_model(folder, arguments, status, message):
    write(folder / "empty.pos", "")
    write(folder / "bad.pos", "a/X\nb\n")
    assert message in error(f"train {arguments}", status=status)
    assert not (folder / "m").exists()


def test_importing_preproc_stays_light():
    code = "import preproc, sys; preproc.train; print({'numpy', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
