"""Options that several commands share."""

import argparse
import os
from pathlib import Path

from preproc.api import Settings
from preproc.errors import UsageError
from preproc.inputs import READERS, InputOptions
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
        type=_listed,
        action="extend",
        default=[],
        metavar="MODULES",
        help=f"switch modules off: {', '.join(MODULES)}",
    )
    parser.add_argument("--until", metavar="MODULE", help="stop the chain after this module")


def add_model_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, help="a model from `preproc train`")
    add_extractor_option(parser)


def add_extractor_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--extractor",
        dest="extractors",
        action="append",
        default=[],
        metavar="FILE.py:NAME",
        help="run this file for a feature function of your own; may be repeated",
    )


def add_input_options(parser: argparse.ArgumentParser, formats: list[str] | None = None) -> None:
    """FILE..., and how to read them. `formats` limits them to these, which hold no raw text."""
    group = parser.add_argument_group("input")
    group.add_argument(
        "files",
        type=Path,
        nargs="*",
        metavar="FILE",
        help="files, also .gz, .bz2 or .xz, and folders; none or - is standard input",
    )
    group.add_argument(
        "--from",
        dest="input_format",
        choices=formats or READERS,
        metavar="FORMAT",
        help=f"{', '.join(formats or READERS)} (default: by extension)",
    )
    group.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="default: UTF-8, UTF-16 or Windows-1252 in a file, UTF-8 in a pipe",
    )
    if formats:
        return
    group.add_argument("--text-field", metavar="KEY", help="in JSON Lines (default: text)")
    group.add_argument("--id-field", metavar="KEY", help="(default: id, or the line number)")
    group.add_argument(
        "--within",
        type=_listed,
        action="extend",
        metavar="ELEMENTS",
        help="in HTML and XML, read only these elements, as in p,head",
    )


def input_options_from(options: argparse.Namespace) -> InputOptions:
    """For `preproc.inputs.read_windows(options.files, analyser, ...)`."""
    given = vars(options)
    fields = given.get("text_field"), given.get("id_field")
    within = tuple(given.get("within") or ())
    return InputOptions(options.input_format, options.encoding, *fields, within)


def positive(written: str) -> int:
    if not written.isdecimal() or int(written) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {written!r}")
    return int(written)


def _listed(names: str) -> list[str]:
    return names.replace(",", " ").split()


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None
    return name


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
        extractors=tuple(given.get("extractors", ())),
    )
