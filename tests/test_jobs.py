import json
import multiprocessing
import os
import pty
import random
import signal
import subprocess
import sys
import termios
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import preproc
from preproc import memo
from tests.commands import error, output, run, start, wait_until, write

SENTENCES = [
    "Estou enfermo, polo tanto quedo na casa.",
    "Díxollelo a Rosa Monte o 7 de xullo de 1999.",
    "Rosa comprou mil cento vinte pesos do mellor.\n",
    "¿Vas polo camiño?\r\n\r\n",
]


def text_of(count, seed=0):
    return " ".join(random.Random(seed).choices(SENTENCES, k=count))


def corpus(folder, files, sentences):
    for number in range(files):
        write(folder / f"{number % 2}" / f"{number}.txt", text_of(sentences, number))
    return folder


def contents(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and ".preproc" not in p.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    "words", ["segment -f xml", "segment --lines sentence", "tag -f conllu", "tag -f naf"]
)
def test_processes_never_change_the_output(words, tmp_path):
    write(corpus(tmp_path, 9, 5) / "1" / "large.txt", text_of(4_500))
    rows = [json.dumps({"id": n // 2, "text": text_of(2, n)}) + "\n" for n in range(50)]
    write(tmp_path / "documents.jsonl", "".join(rows))
    path = tmp_path / "1" / "large.txt" if "naf" in words else tmp_path  # NAF holds one document
    assert output(f"{words} -l gl -j 2", path) == output(f"{words} -l gl", path)


def test_processes_give_the_same_warning_and_error(tmp_path):
    paths = write(tmp_path / "a.txt", "ola " * 5_000), write(tmp_path / "b.xml", "<a>")
    alone = run("segment -l xx", *paths)
    assert (alone.status, alone.err.count("warning"), alone.err.count("b.xml")) == (1, 1, 1)
    assert run("segment -l xx -j 2", *paths) == alone


def test_processes_may_be_spawned(tmp_path):
    path = write(tmp_path / "a.txt", text_of(9))
    script = "import multiprocessing as m, preproc.cli as c; m.set_start_method('spawn'); c.main()"
    command = [sys.executable, "-c", script, "segment", "-l", "gl", "-j", "2", path]
    assert subprocess.check_output(command).decode() == output("segment -l gl", path)


def test_a_progress_bar_shows_on_a_terminal(tmp_path):
    path = write(tmp_path / "a.txt", text_of(9))
    script = "import preproc.jobs.progress as p, preproc.cli as c; p._PATIENCE = 0; c.main()"
    command = [sys.executable, "-c", script, "segment", "-l", "xx", path]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, check=True)
    assert b"100%" in os.read(screen, 9_999)
    os.close(screen), os.close(terminal)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_job_goes_on_past_a_bad_file(jobs, tmp_path):
    files = {"a.txt": "Un", "a.html": "<b>Dous</b>", "b/a.txt": "Tres", "c": "", "bad.xml": "<a>"}
    for name, text in files.items():
        write(tmp_path / "in" / name, text)
    ran = run(f"segment -l xx -j {jobs} -o", tmp_path / "out", tmp_path / "in")
    assert ran.status == 1
    assert "bad.xml:1: broken XML" in ran.err and "4 written, 0 up to date, 1 failed" in ran.err
    assert contents(tmp_path / "out") == {
        "a.txt.lattice": b"Un\n\n",
        "a.html.lattice": b"Dous\n\n",
        "b/a.txt.lattice": b"Tres\n\n",
        "c.lattice": b"",
    }


def test_files_of_the_same_name_do_not_collide(tmp_path):
    paths = [write(tmp_path / folder / "a.txt", folder) for folder in "xy"]
    output("segment -l xx -j 3 -o", f"{tmp_path}/out/", *paths)
    assert contents(tmp_path / "out") == {"x/a.txt.lattice": b"x\n\n", "y/a.txt.lattice": b"y\n\n"}


def test_a_rerun_does_only_what_has_changed(tmp_path):
    source = corpus(tmp_path / "in", 3, 2)
    target = source / "out"  # inside the input, and never read as part of it
    tagmap, names = write(tmp_path / "map.tsv", "P\tA\n"), write(tmp_path / "names.tsv", "Ana\n")

    def skipped(*more):
        ran = run("segment -l xx -o", target, "--tagmap", tagmap, "--data", names, source, *more)
        assert ran.status == 0
        return int(ran.err.split()[3]) if ran.err else 0

    assert (skipped(), skipped(), skipped("-j", "2")) == (0, 3, 3)
    (source / "0/0.txt").touch()
    assert skipped() == 3
    write(source / "0/0.txt", "Outro")
    assert skipped() == 2
    assert (target / "0/0.txt.lattice").read_text() == "Outro\n\n"
    write(target / "1/1.txt.lattice", "damaged")
    (target / "0/2.txt.lattice").unlink()
    assert skipped() == 1
    for path, text in (tagmap, "P\tB\n"), (names, "Eva\n"):
        write(path, text)
        assert (skipped(), skipped()) == (0, 3)
    assert skipped("--lines", "sentence") == 0


def test_a_folder_job_never_writes_over_an_input(tmp_path):
    paths = write(tmp_path / "a", "Un"), write(tmp_path / "a.lattice", "Dous")
    assert "is an input" in error("segment -l xx -o", tmp_path, tmp_path, status=2)
    assert "also an input" in error("segment -l xx -o", tmp_path, *paths, status=2)
    assert "not a file" in error("segment -l xx -o", tmp_path, status=2)
    assert contents(tmp_path) == {"a": b"Un", "a.lattice": b"Dous"}


WORDS = "segment -l gl -f jsonl"


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    source, target = corpus(tmp_path_factory.mktemp("in"), 24, 1_000), tmp_path_factory.mktemp("o")
    output(f"{WORDS} --train-names -o", target, source)
    return source, contents(target)


def test_a_job_killed_and_rerun(large, tmp_path):
    source, expected = large
    with start(f"{WORDS} --train-names -j 2 -o", tmp_path, source) as process:
        wait_until(lambda: any(tmp_path.rglob("*.done")))
        process.kill()
        process.stderr.read()  # it ends once the workers have gone too
    finished = {name: data for name, data in contents(tmp_path).items() if name in expected}
    assert 0 < len(finished) < len(expected) and finished.items() <= expected.items()
    ran = run(f"{WORDS} --train-names -o", tmp_path, source)
    assert ran.status == 0 and "up to date" in ran.err
    assert contents(tmp_path) == expected


def test_ctrl_c_leaves_only_whole_outputs(large, tmp_path):
    source, expected = large
    words = f"{WORDS} --train-names -j 2 -o"
    with start(words, tmp_path, source, start_new_session=True) as process:
        wait_until(lambda: any(tmp_path.rglob("*.done")))
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert contents(tmp_path).items() < expected.items()


def test_a_dask_job_with_a_worker_killed(large, tmp_path):
    distributed = pytest.importorskip("distributed")
    source, expected = large
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with distributed.LocalCluster(n_workers=0, **options) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--nthreads", "1", "--host", "127.0.0.1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0"]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            wait_until(lambda: len(cluster.scheduler.workers) == 2)
            with start(f"{WORDS} --train-names --scheduler {address} -o", tmp_path, source) as job:
                wait_until(lambda: any(tmp_path.rglob("*.done")))
                workers[0].kill()
                assert len(list(tmp_path.rglob("*.done"))) < len(expected)
                assert job.wait() == 0, job.stderr.read()
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert contents(tmp_path) == expected


def analyses(analyser, text):
    return [
        [s.edges for s in sentences] for sentences in (analyser.segment(text), analyser.tag(text))
    ]


def test_threads_may_share_an_analyser(monkeypatch):
    sample = (Path(__file__).parent.parent / "samples" / "gl.txt").read_text(encoding="utf-8")
    texts = [f"{text_of(9, seed)} {sample[seed * 20 :]}" for seed in range(16)]
    alone, shared = preproc.load("gl"), preproc.load("gl")
    expected = [analyses(alone, text) for text in texts]
    monkeypatch.setattr(memo, "_MOST_ENTRIES", 100)  # so that caches are emptied under way
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(analyses, [shared] * len(texts), texts)) == expected
    finally:
        sys.setswitchinterval(interval)


def test_an_analyser_and_its_sentences_cross_spawn():
    gl, text = preproc.load("gl"), text_of(4)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        found = [[s.edges for s in pool.submit(f, text).result()] for f in (gl.segment, gl.tag)]
    assert found == analyses(gl, text)
