"""Choose the best segmentation of a text or a lattice, with a tag and a lemma for each term.

examples:
  echo "Estou enfermo, polo tanto quedo." | preproc tag -l gl
  preproc tag -l es -f conllu -o text.conllu text.txt
  preproc segment -l gl -f jsonl text.txt | preproc tag -l gl --confidence
  preproc tag -l gl -f inline --within p,head novel.xml
  preproc tag -l pt -f conllu -j 4 -o tagged/ corpus/
"""

import argparse

from preproc.cli.job import add_name_options, add_output_options, run_job
from preproc.cli.options import (
    add_chain_options,
    add_input_options,
    add_model_option,
    add_pack_options,
    positive,
)
from preproc.formats import WRITERS
from preproc.jobs import INLINE


def configure(parser: argparse.ArgumentParser) -> None:
    add_pack_options(parser)
    add_model_option(parser)
    add_chain_options(parser)
    doubt = parser.add_mutually_exclusive_group()
    doubt.add_argument("--confidence", action="store_true", help="give each term's probability")
    doubt.add_argument("--nbest", type=positive, metavar="N", help="give the best N paths")
    add_input_options(parser)
    formats = [name for name, format in WRITERS.items() if format.path]
    add_output_options(parser, [*formats, INLINE], default="vertical")
    add_name_options(parser)


def run(options: argparse.Namespace) -> int:
    return run_job(options, tags=True, lattices="allowed")
