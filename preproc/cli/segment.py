"""Turn text into a lattice of every plausible segmentation.

examples:
  echo "Estou enfermo, polo tanto quedo." | preproc segment -l gl
  preproc segment -l es -f jsonl -o lattices.jsonl.gz news.txt page.html
  preproc segment -l gl --until sentences -f sentences text.txt
  preproc segment -l gl -j 4 -o lattices/ corpus/
"""

import argparse

from preproc.cli.job import add_name_options, add_output_options, run_job
from preproc.cli.options import add_chain_options, add_input_options, add_pack_options
from preproc.formats import WRITERS
from preproc.jobs import INLINE


def configure(parser: argparse.ArgumentParser) -> None:
    add_pack_options(parser)
    add_chain_options(parser)
    parser.add_argument(
        "--readings",
        choices=("needed", "all"),
        default="needed",
        help="show dictionary readings only where a word competes with a split, or on every term",
    )
    add_input_options(parser)
    formats = [name for name, format in WRITERS.items() if format.lattice]
    add_output_options(parser, [*formats, INLINE], default="lattice")
    add_name_options(parser)


def run(options: argparse.Namespace) -> int:
    return run_job(options, tags=False, lattices="refused")
