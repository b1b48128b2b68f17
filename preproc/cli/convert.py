"""Write what `segment`, `tag` or `annotate` made in another format, with no new analysis.

examples:
  preproc convert -f xml lattices.jsonl
  preproc convert -f vertical --tagmap samples/corga-2002.tsv tagged.jsonl
  preproc convert -l gl -f conllu tagged.xml
"""

import argparse

from preproc.cli.job import add_output_options, run_job
from preproc.cli.options import add_input_options, add_model_option, add_pack_options
from preproc.errors import UsageError
from preproc.formats import READERS, WRITERS
from preproc.packs.store import GENERIC

_NEED_LANGUAGE = ("conllu", "naf", "tei")


def configure(parser: argparse.ArgumentParser) -> None:
    add_pack_options(parser)
    add_model_option(parser)
    add_input_options(parser, list(READERS))
    add_output_options(parser, list(WRITERS), default="lattice")


def run(options: argparse.Namespace) -> int:
    if not options.lang and not options.model:
        if options.format in _NEED_LANGUAGE:
            raise UsageError(f"{options.format} needs the language: name it with -l")
        options.lang = GENERIC
        return run_job(options, tags=False, lattices="self-contained")
    return run_job(options, tags=False, lattices="only")
