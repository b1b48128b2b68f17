"""Write one HTML file in which a person corrects the tagger's analysis, offline.

examples:
  preproc annotate -l gl -o ana.html text.txt
  preproc annotate --model mine.model -o second-round.html more.txt
"""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from preproc.annotation.page import annotation_page
from preproc.api import Analyser
from preproc.cli.job import protect
from preproc.cli.options import (
    add_chain_options,
    add_input_options,
    add_model_option,
    add_pack_options,
    input_options_from,
    settings_from,
)
from preproc.files import reporting, writing
from preproc.inputs import read_windows
from preproc.inputs.paths import STDIN, input_files


def configure(parser: argparse.ArgumentParser) -> None:
    add_pack_options(parser)
    add_model_option(parser)
    add_chain_options(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=STDIN,
        metavar="PAGE",
        help="its name is the page's title, which keeps annotators' saved work apart",
    )
    add_input_options(parser)


def run(options: argparse.Namespace) -> None:
    output: Path = options.output
    files = input_files(options.files)
    protect([*files, *filter(None, [options.model]), *options.data], [output])
    analyser = Analyser(settings_from(options))
    windows = read_windows(files, analyser, input_options_from(options))
    is_piped = output == STDIN
    page = annotation_page(analyser, windows, "annotation" if is_piped else output.stem)
    with (
        reporting("standard output" if is_piped else output),
        nullcontext(sys.stdout.buffer) if is_piped else writing(output) as stream,
    ):
        stream.write(page.encode())
