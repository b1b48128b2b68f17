"""Running the command in tests: in this process, which is quick, or in one of its own."""

import io
import subprocess
import sys
import time
import warnings
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from preproc.cli import main

COMMAND = [sys.executable, "-m", "preproc"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(words, *more, stdin=""):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    out, err = io.TextIOWrapper(io.BytesIO()), io.StringIO()
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data))),
        redirect_stdout(out),
        redirect_stderr(err),
        warnings.catch_warnings(),
        pytest.raises(SystemExit) as ended,
    ):
        main([*words.split(), *map(str, more)])
    out.flush()
    messages = [line for line in err.getvalue().splitlines(True) if "compiling" not in line]
    return Ran(ended.value.code, out.buffer.getvalue().decode(), "".join(messages))


def output(words, *more, stdin=""):
    ran = run(words, *more, stdin=stdin)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


def error(words, *more, stdin="", status=1):
    ran = run(words, *more, stdin=stdin)
    assert ran.status == status, ran
    assert ran.err.startswith("preproc: ") and ran.err.count("\n") == 1
    return ran.err


def start(words, *more, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *words.split(), *map(str, more)], **pipes | options)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def wait_until(condition):
    """The limit only keeps a failure from hanging."""
    for _ in range(12_000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("the condition never held")
