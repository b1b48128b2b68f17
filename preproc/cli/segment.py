"""Turn text into a lattice of every plausible segmentation."""

import argparse
import gc
import sys

from preproc.api import Analyser
from preproc.cli.options import add_chain_options, add_pack_options, settings_from
from preproc.files import read_text
from preproc.formats import WRITERS, writer_for


def configure(parser: argparse.ArgumentParser) -> None:
    add_pack_options(parser)
    add_chain_options(parser)
    parser.add_argument("-f", "--format", choices=WRITERS, default="lattice")
    parser.add_argument("--readings", choices=("needed", "all"), default="needed")
    parser.add_argument("files", nargs="*")


def run(options: argparse.Namespace) -> None:
    gc.disable()
    analyser = Analyser(settings_from(options))
    writer = writer_for(options.format, analyser)
    for text in map(read_text, options.files) if options.files else [sys.stdin.read()]:
        for window in analyser.windows(text):
            sys.stdout.buffer.write(writer.render(window).encode())
