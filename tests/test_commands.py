import json
import os
import signal
import subprocess
import sys

import pytest

import preproc
from preproc.inputs.recognition import own_format
from tests.commands import error, output, run, start, write

TEXT = "Estou enfermo, polo tanto quedo na casa.\r\nDíxollelo a Xoán Pérez & Cía.\r\n"


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_file_pipe_and_dash_agree(tmp_path):
    path = write(tmp_path / "a.txt", TEXT)
    lattice = output("segment -l gl", path)
    assert "por&+o&tanto" in lattice
    assert output("segment -l gl", stdin=TEXT) == output("segment -l gl -", stdin=TEXT) == lattice
    assert output("segment", path, "-l", "gl", path) == lattice * 2


def test_offsets_count_the_users_line_ends_but_no_bom():
    for record in records(output("segment -l gl -f jsonl", stdin="\ufeff" + TEXT)):
        assert all(TEXT[t["start"] : t["end"]] == t["form"] for t in record["tokens"])


@pytest.mark.parametrize("format", ["lattice", "jsonl", "xml"])
def test_segment_then_tag_needs_no_flag(format):
    lattice = output(f"segment -l gl -f {format}", stdin=TEXT)
    assert output("tag -l gl", stdin=lattice) == output("tag -l gl", stdin=TEXT)


@pytest.mark.parametrize("format", ["jsonl", "xml"])
def test_documents_survive_a_lattice(format, tmp_path):
    paths = [write(tmp_path / name, TEXT) for name in ("a.txt", "b.txt")]
    lattice = output(f"segment -l gl -f {format}", *paths)
    direct = output("tag -l gl -f cqp", *paths)
    assert direct.count("</text>") == 2
    assert output("tag -l gl -f cqp", stdin=lattice) == direct


@pytest.mark.parametrize(
    ("head", "format"),
    [
        ("Ola\nmundo\n.\n\n", "lattice"),
        ("de [P de]\n+o [Ddms o]\nmar\n\n", "lattice"),
        ("Sr.\nXoán&Pérez [Sp00 Xoán&Pérez]\nveu\n\n", "lattice"),
        ("a\n\\&\nb\n\n", "lattice"),
        ("dous erros [\n<alternative>\n  <alternative1>\n", "lattice"),
        ("Ola.\n\n", None),
        ("Ola.\nAdeus.\n\n", None),
        ("Ola\n\nAdeus\n\n", None),
        ("casa\ncan\n", None),
        ("Ola [ri moito]\n", None),
        ("Dixo iso [sic] onte\n\n", None),
        ('{"text": "a", "tokens": [{"start": 0}]}\n', None),
        ("<doc>Ola</doc>", None),
    ],
)
def test_only_a_lattice_is_taken_for_one(head, format):
    assert own_format(head) == format


def test_from_text_overrides_recognition():
    assert "[\t" in output("tag -l gl --from text", stdin="de [P de]\n+o [Ddms o]\n\n")


def test_convert_changes_only_the_format():
    lattice = output("segment -l gl -f jsonl", stdin=TEXT)
    assert output("convert", stdin=lattice) == output("segment -l gl", stdin=TEXT)
    assert output("convert -f jsonl", stdin=output("convert -f xml", stdin=lattice)) == lattice
    tagged = output("tag -l gl -f jsonl", stdin=TEXT)
    assert output("convert -l gl -f conllu", stdin=tagged) == output(
        "tag -l gl -f conllu", stdin=TEXT
    )
    edited = tagged.replace('"lemma": "casa"', '"lemma": "fogar"')
    assert "\tfogar\n" in output("convert -f vertical", stdin=edited)
    assert "preproc tag" in error("convert -f vertical", stdin=lattice)
    assert "-l" in error("convert -f conllu", stdin=tagged, status=2)
    assert "-l" in error("convert", stdin="de [P de]\n+o [Ddms o]\n\n", status=2)
    assert "--from lattice" in error("convert", stdin=TEXT)


def test_confidence_nbest_and_tagmap(tmp_path):
    [sentence] = records(output("tag -l gl -f jsonl --confidence", stdin="Vou polo mar."))
    assert all(0 < edge["confidence"] <= 1 for edge in sentence["edges"])
    paths = records(output("tag -l gl -f jsonl --nbest 3", stdin="Vou polo mar."))
    assert [path["rank"] for path in paths] == [1, 2, 3]
    tagmap = write(tmp_path / "map.tsv", "P\tPREP\n")
    assert "de [PREP de]" in output("segment -l gl --tagmap", tagmap, stdin="do mar")


def test_modules_can_be_switched_off():
    for option in ("--skip contractions,enclitics", "--until tokenizer"):
        assert output(f"segment -l gl {option}", stdin="do mar") == "do\nmar\n\n"


def test_names_are_saved_and_reused(tmp_path):
    saved = tmp_path / "learned.txt"
    first = write(tmp_path / "a.txt", "Onte vin a Mesa Verde.")
    second = write(tmp_path / "b.txt", "Mesa chegou tarde.")
    output("segment -l gl --save-names", saved, first)
    assert saved.read_text().splitlines() == ["name", "Mesa", "Mesa Verde", "Verde"]
    taught = output("segment -l gl --names", saved, second)
    assert "Mesa [Sp" in taught
    assert "Mesa [Sp" not in output("segment -l gl", second)
    assert output("segment -l gl --train-names", first, second).endswith(taught)
    output("segment -l gl --train-names -o", f"{tmp_path}/out/", first, second)
    assert (tmp_path / "out" / "b.txt.lattice").read_text() == taught
    write(saved, "Mesa\tSp00\tmore\n")
    assert f"{saved}:1:" in error("segment -l gl --names", saved, second)


@pytest.mark.parametrize("words", ["segment", "segment -f xml", "tag -f naf", "convert"])
def test_empty_input_is_empty_output(words):
    assert output(f"{words} -l gl") == ""


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("segment", "-l"),
        ("segment -l zz", "zz"),
        ("segment -l gl -f vertical", "vertical"),
        ("segment -l gl -j 0", "from 1 up"),
        ("segment -l gl --encoding hex", "hex"),
        ("segment -l gl --skip nothing", "nothing"),
        ("segment -l gl --nothing", "--nothing"),
        ("segment -l gl --within p", "--from"),
        ("segment -l gl --train-names", "needs files"),
        ("segment -l gl --scheduler tcp://127.0.0.1:1", "-o FOLDER"),
        ("tag -l gl -f inline --nbest 2", "--nbest"),
    ],
)
def test_bad_usage(words, cause, monkeypatch):
    monkeypatch.delenv("PREPROC_LANG", raising=False)
    assert cause in error(words, stdin="Ola", status=2)


def test_version_and_help():
    assert output("--version") == f"preproc {preproc.__version__}\n"
    for command in ("segment", "tag", "convert"):
        assert f"  preproc {command} " in output(f"{command} --help").partition("examples:")[2]


def test_output_is_whole_or_absent(tmp_path):
    good, bad = write(tmp_path / "a.txt", TEXT), write(tmp_path / "b.xml", "<a>")
    target = write(tmp_path / "out", "as it was")
    assert "b.xml:1: broken XML" in error("segment -l gl -o", target, good, bad)
    assert "c.txt: No such file" in error("segment -l gl -o", target, good, tmp_path / "c.txt")
    assert target.read_text() == "as it was"
    assert len(list(tmp_path.iterdir())) == 3
    assert run("segment -l gl", good, bad).out == output("segment -l gl", good)


def test_output_never_replaces_an_input(tmp_path):
    path = write(tmp_path / "a.txt", TEXT)
    (tmp_path / "link").symlink_to(path)
    for option in ("-o", "--save-names"):
        assert "also an input" in error("segment -l gl", option, tmp_path / "link", path, status=2)
    with path.open("ab") as appended, start("segment -l gl", path, stdout=appended) as process:
        assert process.wait() == 2
    assert path.read_bytes() == TEXT.encode()


def test_output_may_be_compressed_or_a_pipe(tmp_path):
    packed, pipe = tmp_path / "out.jsonl.gz", tmp_path / "pipe"
    output("segment -l gl -f jsonl -o", packed, stdin=TEXT)
    assert packed.read_bytes()[:2] == b"\x1f\x8b"
    assert output("convert", packed) == output("segment -l gl", stdin=TEXT)
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    output("segment -l xx -o", pipe, stdin="ola")
    assert os.read(reader, 99) == b"ola\n\n" and pipe.is_fifo()
    os.close(reader)


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_line_is_answered_at_once_and_ctrl_c_is_quiet(jobs):
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    words = f"segment -l xx -f tokens --lines sentence -j {jobs}"
    with start(words, env=ascii_locale, start_new_session=True) as process:
        for line in ("Xoán ven\n".encode(), b"e marcha\n"):
            process.stdin.write(line)
            process.stdin.flush()
            assert process.stdout.readline() == line
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_is_quiet(jobs, tmp_path):
    with start(f"segment -l xx -j {jobs}", write(tmp_path / "a.txt", TEXT * 20_000)) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_segment_imports_nothing_slow():
    output("segment -l gl", stdin=TEXT)  # compiling the pack needs pydantic
    command = [sys.executable, "-X", "importtime", "-m", "preproc", "segment", "-l", "gl"]
    ran = subprocess.run(command, input=TEXT.encode(), capture_output=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.decode().splitlines()}
    assert "preproc.pipeline" in imported
    assert not imported & {"numpy", "numba", "pydantic", "lxml", "tqdm", "multiprocessing"}


def test_an_output_named_as_another_format_is_pointed_out(tmp_path):
    ran = run("segment -l gl -o", tmp_path / "a.jsonl", stdin=TEXT)
    assert ran.status == 0 and "for jsonl, say -f jsonl" in ran.err
    assert output("segment -l gl -f lattice -o", tmp_path / "a.jsonl", stdin=TEXT) == ""


def test_another_languages_lattice_is_pointed_out():
    tagged = output("tag -l gl -f jsonl", stdin=TEXT)
    assert "not those of -l es" in run("convert -l es -f conllu", stdin=tagged).err


def test_cqp_output_reads_back_as_the_same_tokens():
    text = "Pan & viño < 3"
    vertical = output("tag -l gl -f cqp", stdin=text)
    assert output("segment -l gl --from tokens -f tokens", stdin=vertical).split() == text.split()
