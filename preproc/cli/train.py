"""Learn a model from annotated corpora, in any tagset; `preproc tag --model` then uses it.

examples:
  preproc train -o mine.model corpus.conllu
  preproc train -l gl -o mine.model --dev dev.vert train.vert
  preproc train -l gl --base shipped -o mine.model corrected.jsonl
  preproc train --config tweets.toml --folds 10 tweets.vert
  preproc train -l gl --learner dictionary -o dictionary.model
"""

import argparse
from pathlib import Path
from typing import Any

from preproc import learning
from preproc.cli.options import add_extractor_option, add_pack_options, positive
from preproc.corpora import READERS
from preproc.corpora.conllu import TAG_CHOICES
from preproc.errors import UsageError
from preproc.tagging.learners import LEARNERS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="CORPUS", help="annotated corpora")
    parser.add_argument("-o", "--output", type=Path, metavar="MODEL", help="the file to write")
    parser.add_argument("--learner", choices=LEARNERS, help="default: perceptron")
    parser.add_argument(
        "--config", type=Path, metavar="TOML", help="the learner, features and parameters"
    )
    parser.add_argument(
        "--dev",
        type=Path,
        action="append",
        default=[],
        metavar="CORPUS",
        help="score this after each epoch, and calibrate the confidences on it",
    )
    parser.add_argument(
        "--base", metavar="MODEL", help="add the corpora to this model, or to the `shipped` one"
    )
    add_learning_options(parser)


def add_learning_options(parser: argparse.ArgumentParser) -> None:
    add_pack_options(parser)
    add_extractor_option(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="default: 1")
    parser.add_argument("--folds", type=positive, metavar="K", help="cross-validate")
    parser.add_argument(
        "--from",
        dest="format",
        choices=READERS,
        help="the corpora's format (default: by extension)",
    )
    parser.add_argument("--encoding", help="default: UTF-8, UTF-16 or Windows-1252")
    parser.add_argument(
        "--tags",
        choices=TAG_CHOICES,
        default="auto",
        help="a term's tag in CoNLL-U (default: xpos if it is the pack's, else upos+feats)",
    )


def learning_arguments(options: argparse.Namespace) -> dict[str, Any]:
    """What `add_learning_options` gives both `preproc.train` and `preproc.compare`."""
    names = ("data", "extractors", "seed", "format", "encoding", "tags")
    given = {name: getattr(options, name) for name in names}
    return given | {"language": options.lang.lower() if options.lang else None, "progress": True}


def run(options: argparse.Namespace) -> None:
    if not options.output and not options.folds:
        raise UsageError("name the model with -o, or cross-validate with --folds")
    if options.output and options.output.exists():
        inputs = [*options.files, *options.dev, options.config]
        if any(path and path.exists() and path.samefile(options.output) for path in inputs):
            raise UsageError(f"{options.output}: the model would overwrite an input")
    if options.output:
        learning.train(
            options.files,
            options.output,
            learner=options.learner,
            config=options.config,
            dev=options.dev,
            base=options.base,
            **learning_arguments(options),
        )
