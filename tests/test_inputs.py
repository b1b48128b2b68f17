import bz2
import gzip
import json
import lzma

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import preproc
from preproc import PreprocError
from preproc.files import BLOCK_BYTES, lines_of, read_text
from preproc.inputs import InputOptions, read_windows
from tests.commands import error, output, run, write

TEXT = "O señor Núñez dixo “non”… e marchou á praia.\n\nCómpre ir.\n"
TOKENS = "segment -l gl -f tokens"


def records(words, *more, stdin=""):
    return [json.loads(x) for x in output(f"{words} -f jsonl", *more, stdin=stdin).splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, end, tmp_path):
    text = "\ufeff" * (encoding == "utf-16-be") + TEXT.replace("\n", end)
    path = write(tmp_path / "a.txt", text.encode(encoding))
    assert output(TOKENS, path) == output(TOKENS, stdin=TEXT)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text", ["ñ", "año", "É", "¿Qué?", "1.º €", "«AMANHÃ» não", "MAÇÃ… é", "coração", "aé" * 70_000]
)
def test_no_ordinary_text_is_garbled(text, encoding, tmp_path):
    for padding in (0, 1, BLOCK_BYTES - 1, 3 * BLOCK_BYTES):
        padded = "a" * padding + text
        assert read_text(write(tmp_path / "a", padded.encode(encoding))) == padded


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=["Cs", "Cc", "Cf"])))
def test_utf8_is_always_utf8(tmp_path_factory, text):
    assert read_text(write(tmp_path_factory.getbasetemp() / "any", text)) == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT.encode("utf-16-le"), "a.txt:1: not text"),
        (b"O\0l\0a\0", "a.txt:1: not text"),
        ("Sen acentos.".encode("utf-16-be"), "a.txt:1: not text"),
        (TEXT.encode("utf-32"), "a.txt:1: not text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.txt:1: not text"),
        (b"%PDF-1.4\n", "a.txt:1: not text"),
        (TEXT.encode() + b"a\xf1o", "a.txt:4: not valid UTF-8"),
        (b"a\xf1o\n" + b"a\n" * 100_000 + TEXT.encode(), "a.txt:100002: UTF-8 here"),
        (TEXT.encode() + b"a\n" * 100_000 + b"a\xf1o", "a.txt:100004: not valid UTF-8"),
    ],
    ids=range(9),
)
def test_what_cannot_be_decoded_is_refused(content, cause, tmp_path):
    message = error("segment -l xx --lines paragraph", write(tmp_path / "a.txt", content))
    assert cause in message and "--encoding" in message


def test_a_pipe_is_utf8_unless_told():
    assert "standard input:1: not valid UTF-8" in error(TOKENS, stdin=TEXT.encode("cp1252"))
    for encoding in ("cp1252", "utf-16-le"):
        told = output(TOKENS, "--encoding", encoding, stdin=TEXT.encode(encoding))
        assert told == output(TOKENS, stdin=TEXT)
    assert output(TOKENS, stdin="un\0dous\x01tres\x1b") == "un dous tres\n"


@pytest.mark.parametrize(("extension", "module"), [("GZ", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files(extension, module, tmp_path):
    packed = module.compress("<p>Un a\xf1o</p>".encode("cp1252"))
    path = write(tmp_path / f"A.HTML.{extension}", packed)
    assert output(TOKENS, path) == "Un año\n"
    for damaged in (packed[:-9], b"plain text, " * 9):
        assert path.name in error(TOKENS, write(path, damaged))


def test_a_folder_is_read_in_order_without_hidden_files(tmp_path):
    for name in ("b/c.txt", "a.txt", ".hidden", ".git/x"):
        write(tmp_path / name, "Ola")
    expected = [str(tmp_path / "a.txt"), str(tmp_path / "b/c.txt")]
    assert [record["document"] for record in records("segment -l xx", tmp_path)] == expected
    assert [w.document for w in read_windows([tmp_path], preproc.load("xx"))] == expected


@settings(derandomize=True, max_examples=100, database=None)
@given(st.lists(st.text("ab\r\n\x85")))
def test_lines_do_not_depend_on_the_pieces(pieces):
    whole = "".join(pieces).replace("\r\n", "\n").replace("\r", "\n")
    expected = whole.removesuffix("\n").split("\n") if whole else []
    assert list(lines_of(pieces, "f", 999)) == [f"{line}\n" for line in expected]


def test_limits_name_the_file(tmp_path):
    with pytest.raises(PreprocError, match="f:2: a line of more than 4"):
        list(lines_of(["a\nbcd", "ef"], "f", 4))
    path = write(tmp_path / "a.txt", "a" * 1_300_000)
    assert "a.txt: more than 1,000,000 characters" in error("segment -l xx", path)


def test_documents_keep_their_ids(tmp_path):
    rows = [{"id": "x", "text": "Un. Dous."}, {"text": None}, {"text": "Tres \ud800"}]
    path = write(tmp_path / "a.jsonl", "\n".join(map(json.dumps, rows)) + "\n\n")
    found = [(r["document"], r["start"], r["text"]) for r in records("segment -l gl", path)]
    assert found == [("x", 0, "Un."), ("x", 4, "Dous."), ("3", 0, "Tres \ufffd")]
    line = '{"meta": {"n": 7}, "body": "Ola"}\n'
    [record] = records("segment -l gl --text-field body --id-field meta.n", stdin=line)
    assert (record["document"], record["text"]) == ("7", "Ola")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "broken JSON"),
        ("[" * 100_000, "broken JSON"),
        ("[]", "object"),
        ('{"id": 1, "body": "a"}', "--text-field"),
        ('{"text": "a"}', "'id'"),
    ],
    ids=range(5),
)
def test_bad_documents(line, cause):
    message = error(
        "segment -l xx --from jsonl --id-field id", stdin=f'{{"id": 0, "text": "a"}}\n{line}'
    )
    assert "standard input:2: " in message and cause in message


def test_tokens_are_kept_and_still_split():
    given = "<text>\n<s>\nVou\tV\ndo\na.C.-x\nNova York\n</s>\n<\n.\nOla\r\n\r\n\r\ndíxollo\n"
    found = records("segment -l gl --from tokens", stdin=given)
    assert [[token["form"] for token in record["tokens"]] for record in found] == [
        ["Vou", "do", "a.C.-x", "Nova York"],
        ["<", ".", "Ola"],
        ["díxollo"],
    ]
    assert "contractions" in {edge["stage"] for edge in found[0]["edges"]}
    assert "enclitics" in {edge["stage"] for edge in found[2]["edges"]}


def test_tokens_with_no_blank_line_are_cut():
    ran = run("segment -l xx -f tokens --from tokens", stdin="a\n" * 2_001)
    assert [len(line.split()) for line in ran.out.splitlines()] == [2_000, 1]
    assert "warning: no blank line" in ran.err


def test_conllu_gives_its_tokens_and_documents(tmp_path):
    rows = ["1\tVén", "2-3\tdo", "2\tde", "3\to", "4\tmar", "4.1\tx", "5\t."]
    lines = [row + "\t_" * 7 + ("\tSpaceAfter=No" if "mar" in row else "\t_") for row in rows]
    text = "".join(f"# newdoc id = {name}\n" + "\n".join(lines) + "\n\n" for name in "ab")
    path = write(tmp_path / "a.conllu", text)
    found = [(r["document"], r["start"], r["text"]) for r in records("segment -l gl", path)]
    assert found == [("a", 0, "Vén do mar."), ("b", 0, "Vén do mar.")]
    [window, _] = read_windows([path], preproc.load("gl"), InputOptions("conllu"))
    assert [edge.form for sentence in window for edge in sentence][1:3] == ["de", "o"]
    assert "a.conllu:20: expected 10" in error(TOKENS, write(path, text + "# c\n1\tx\n"))
