"""Learn a model from annotated corpora, in any tagset; `preproc tag --model` then uses it.

examples:
  preproc train -o mine.model corpus.conllu
  preproc train -l gl -o mine.model --dev dev.vert train.vert
  preproc train -l gl --base shipped -o mine.model corrected.jsonl
  preproc train --config tweets.toml --folds 10 tweets.vert
  preproc train -l gl --learner dictionary -o dictionary.model
"""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from preproc import learning
from preproc.cli.options import add_extractor_option, add_pack_options, positive
from preproc.comparison.result import Result
from preproc.comparison.trial import Trial
from preproc.corpora import READERS
from preproc.corpora.conllu import TAG_CHOICES
from preproc.errors import UsageError
from preproc.tagging.learners import LEARNERS
from preproc.tagging.training.course import prepare
from preproc.tagging.training.material import Material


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


def check_output(output: Path | None, inputs: Iterable[Path]) -> None:
    """Before the training, which may be long."""
    if output and (output.is_dir() or not output.parent.is_dir()):
        raise UsageError(f"{output}: name a file in a folder that exists")
    if output and output.resolve() in map(Path.resolve, inputs):
        raise UsageError(f"{output}: this would overwrite an input")


def _cross_validated(options: argparse.Namespace, language: str | None) -> Result:
    chosen = options.learner, options.config, options.extractors, options.seed, options.base
    pack, recipe, base = prepare(language, options.data, *chosen)
    gold = Material(pack, options.format, options.tags, options.encoding).read(options.files)
    trial = Trial(pack, gold, folds=options.folds, progress=True)
    return trial.of_recipe(recipe.learner, recipe, base)


def run(options: argparse.Namespace) -> None:
    if not options.output and not options.folds:
        raise UsageError("name the model with -o, or cross-validate with --folds")
    check_output(options.output, filter(None, [*options.files, *options.dev, options.config]))
    arguments = learning_arguments(options)
    chosen = {"learner": options.learner, "config": options.config, "base": options.base}
    if options.folds:
        print(_cross_validated(options, arguments["language"]))
    if options.output:
        learning.train(options.files, options.output, dev=options.dev, **chosen, **arguments)
