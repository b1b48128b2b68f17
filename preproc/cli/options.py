"""Options that several commands share."""

import argparse
import os
from pathlib import Path

from preproc.api import Settings
from preproc.errors import UsageError
from preproc.pipeline import MODULES
from preproc.stages.sentences import LINE_MODES


def add_pack_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-l",
        "--lang",
        default=os.environ.get("PREPROC_LANG"),
        help="gl, es, pt, or xx for no language data (default: $PREPROC_LANG)",
    )
    parser.add_argument(
        "--data",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="lay your own TSV and TOML files over the pack; may be repeated",
    )


def add_chain_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lines",
        choices=LINE_MODES,
        default="auto",
        help="a line is a sentence, a paragraph, or wrapped text (default: judge each line)",
    )
    parser.add_argument(
        "--skip",
        type=lambda names: names.split(","),
        action="extend",
        default=[],
        metavar="MODULES",
        help=f"switch modules off: {', '.join(MODULES)}",
    )
    parser.add_argument("--until", metavar="MODULE", help="stop the chain after this module")


def add_model_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, help="a model from `preproc train`")


def settings_from(options: argparse.Namespace) -> Settings:
    """The settings of whichever of the options above a command has."""
    given = vars(options)
    language = options.lang
    if not language and given.get("model"):
        from preproc.tagging.model import language_of

        language = language_of(options.model)
    if not language:
        raise UsageError("name the language with -l or PREPROC_LANG")
    return Settings(
        language=language.lower(),
        data=tuple(options.data),
        model=given.get("model"),
        lines=given.get("lines", "auto"),
        skip=tuple(given.get("skip", ())),
        until=given.get("until"),
        readings=given.get("readings", "needed"),
    )
