"""The `preproc` command. A subcommand is a file with `configure` and `run`, and a line here."""

import argparse
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from preproc.errors import PreprocError, UsageError

COMMANDS = {
    "segment": "text to a lattice of every plausible segmentation",
    "eval": "score the tagger, or a file, against an annotated corpus",
    "pack": "list, check, search and start language packs",
}

_EXAMPLES = """examples:
  echo "Estou enfermo, polo tanto quedo." | preproc segment -l gl
  preproc tag -l es -f conllu text.txt > text.conllu
  preproc segment --help
"""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(
        prog="preproc",
        description="Segment and tag Galician, Spanish and Portuguese.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=parser.formatter_class)
        if name in arguments[:1]:  # the others' imports would slow every start
            module = import_module(f"{__name__}.{name}")
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.configure(command)
    options = parser.parse_args(arguments)
    warnings.showwarning = lambda message, *_, **__: report(f"warning: {message}")
    try:
        status = options.run(options) or 0
        sys.stdout.flush()
    except PreprocError as error:
        report(str(error))
        status = 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit flush fails
        status = 0
    sys.exit(status)


def report(message: str) -> None:
    print(f"preproc: {message}", file=sys.stderr)
