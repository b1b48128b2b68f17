"""The `preproc` command. A subcommand is a file with `configure` and `run`, and a line here."""

import argparse
import io
import os
import signal
import sys
import warnings
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from preproc.errors import PreprocError, UsageError
from preproc.version import __version__

COMMANDS = {
    "segment": "text to a lattice of every plausible segmentation",
    "tag": "text or a lattice to its best path, with tags and lemmas",
    "convert": "a lattice or a tagged text to another format",
    "annotate": "text to a web page for correcting the tagger's analysis",
    "train": "learn a model from annotated corpora, or add corrections to one",
    "eval": "score the tagger, or a file, against an annotated corpus",
    "compare": "score learners, models and other tools side by side",
    "pack": "list, check, search and start language packs",
}

_EXAMPLES = """examples:
  echo "Estou enfermo, polo tanto quedo." | preproc segment -l gl
  preproc tag -l es -f conllu text.txt > text.conllu
  preproc segment --help
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"preproc: {message} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads slow the start
    warnings.showwarning = _warn_once(set())
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        status = options.run(options) or 0
        sys.stdout.flush()
    except PreprocError as error:
        report(str(error))
        status = 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    except BrokenPipeError:
        status = 0
    try:
        sys.stdout.flush()
    except OSError:  # it has been dealt with, but the flush at exit would complain again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="preproc",
        description="Segment and tag Galician, Spanish and Portuguese.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"preproc {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=parser.formatter_class)
        if name in arguments[:1]:  # the others' imports would slow every start
            module = import_module(f"{__name__}.{name}")
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.configure(command)
    options, rest = parser.parse_known_args(arguments)
    if rest and "files" in options and not any(word[:1] == "-" != word for word in rest):
        options.files += map(Path, rest)  # argparse stops reading files at the first option
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options


def _warn_once(shown: set[str]) -> Callable[..., None]:
    def show(message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in shown:
            shown.add(str(message))
            report(f"warning: {message}")

    return show


def report(message: str) -> None:
    print(f"preproc: {message}", file=sys.stderr)
