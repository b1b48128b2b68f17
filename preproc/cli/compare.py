"""Score learners, models and other tools' output on one corpus, in one table.

examples:
  preproc compare test.conllu --train train.conllu --html report.html
  preproc compare corpus.vert --folds 10 --learner crf --config tweets.toml
  preproc compare test.vert --train train.vert --orders 10 --learner unigram
  preproc compare -l es gold.conllu --tagset eagles --model shipped --system out.txt,treetagger
"""

import argparse
from pathlib import Path

from preproc import learning
from preproc.api import load
from preproc.cli.options import positive
from preproc.cli.train import add_learning_options, check_output, learning_arguments
from preproc.comparison.contestants import Output, System
from preproc.errors import UsageError
from preproc.evaluation.universal import tagsets
from preproc.packs.store import GENERIC
from preproc.tagging.learners import LEARNERS
from preproc.tagging.model import SHIPPED, language_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="GOLD", help="the corpus to score")
    group = parser.add_argument_group("systems (each may be repeated; default: every learner)")
    group.add_argument("--learner", action="append", default=[], choices=LEARNERS)
    for name, kind, metavar, help in (
        ("--config", Path, "TOML", "a learner with its features and parameters"),
        ("--model", str, "MODEL", "a trained model, or the `shipped` one"),
        ("--system", _output, "FILE[,FORMAT[,TAGSET]]", "another tool's output"),
    ):
        group.add_argument(name, type=kind, action="append", default=[], metavar=metavar, help=help)
    group.add_argument(
        "--orders", type=positive, metavar="N", help="character_hmm, in each order from 1 to N"
    )
    parser.add_argument(
        "--train",
        type=Path,
        action="append",
        default=[],
        metavar="CORPUS",
        help="what learners learn from, and which words are known",
    )
    parser.add_argument(
        "--gold-terms", action="store_true", help="tag the gold terms; do not segment the text"
    )
    parser.add_argument(
        "--tagset",
        help=f"the gold's ({', '.join(tagsets())}, or a map file): compare the 12 universal tags",
    )
    parser.add_argument("--wordnet", type=Path, metavar="FILE", help="count hits in this .tab file")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a report with plots")
    add_learning_options(parser)


def _output(written: str) -> Output:
    return Output(written) if Path(written).exists() else Output(*written.split(",", 2))


def run(options: argparse.Namespace) -> None:
    outputs = [Path(output.path) for output in options.system]
    check_output(options.html, [*options.files, *options.train, *options.config, *outputs])
    arguments = learning_arguments(options)
    systems: list[System] = [*options.learner, *options.config, *options.system]
    for order in range(options.orders or 0):
        systems.append({"learner": "character_hmm", "parameters": {"order": order + 1}})
    for model in options.model:
        path = None if model == SHIPPED else Path(model)
        language = arguments["language"] or (path and language_of(path))
        if not language:
            raise UsageError("name the shipped model's language with -l")
        systems.append(load(language, data=options.data, model=path, extractors=options.extractors))
    if not systems:
        has_dictionary = arguments["language"] not in (None, GENERIC)
        systems += [name for name in LEARNERS if has_dictionary or name != "dictionary"]
    comparison = learning.compare(
        options.files,
        systems,
        training=options.train,
        folds=options.folds,
        gold_terms=options.gold_terms,
        tagset=options.tagset,
        wordnet=options.wordnet,
        timing=bool(options.html),
        **arguments,
    )
    print(comparison)
    if options.html:
        comparison.write_html(options.html)
