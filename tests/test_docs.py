"""The manual's examples work as shown."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CORPUS = "".join(
    f"# text = {noun} dorme.\n1\t{noun}\t{noun}\tNOUN\t_\t_\t_\t_\t_\t_\n"
    "2\tdorme\tdurmir\tVERB\t_\t_\t_\t_\t_\tSpaceAfter=No\n3\t.\t.\tPUNCT\t_\t_\t_\t_\t_\t_\n\n"
    for noun in ["can", "gato", "boi", "sapo", "lobo"] * 2
)


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def pages_with(language):
    found = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pages_with("console")
def test_commands_print_what_is_shown(page, tmp_path):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    define = f'preproc() {{ "{sys.executable}" -m preproc "$@"; }}\n'
    steps = r"(?ms)^\$ ([^\n]*<<'END'\n.*?^END|[^\n]*)\n(.*?)(?=^\$ |\Z)"
    for command, shown in re.findall(steps, "".join(blocks(page, "console"))):
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        output = subprocess.check_output(
            ["bash", "-c", define + command], cwd=tmp_path, env=environment
        )
        assert output.decode().rstrip() == shown.rstrip()


@pages_with("python")
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("train.conllu", "test.conllu", "gold.conllu"):
        Path(name).write_text(CORPUS)
    Path("corpus.vert").write_text("can\tN\ndorme\tV\n\ngato\tN\n\n" * 5)
    Path("mine.toml").write_text('learner = "unigram"')
    names = {}
    examples = blocks(page, "python")
    for example in examples:
        if "preproc.spacy" in example:
            pytest.importorskip("spacy")
        exec(example, names)
    assert "preproc" in names


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
