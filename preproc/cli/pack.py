"""List the packs, check one, look words up, or start a new language.

examples:
  preproc pack lookup -l gl polo díxollelo
  preproc pack check -l es --data my-words/
  preproc pack new asturian/
"""

import argparse
import shutil
from pathlib import Path

from preproc.api import Analyser
from preproc.cli.options import add_pack_options, settings_from
from preproc.errors import PreprocError
from preproc.files import reporting
from preproc.lattice import Reading
from preproc.packs.store import DATA, languages, load_pack
from preproc.stages.terms import splits_of


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    actions.add_parser("list", help="list the packs").set_defaults(action=_list)
    check = actions.add_parser("check", help="compile a pack and count its entries")
    check.set_defaults(action=_check)
    add_pack_options(check)
    lookup = actions.add_parser("lookup", help="each analysis of a word, and what gave it")
    lookup.set_defaults(action=_lookup)
    add_pack_options(lookup)
    lookup.add_argument("words", nargs="+", metavar="WORD")
    new = actions.add_parser("new", help="copy a minimal pack into a new folder")
    new.set_defaults(action=_new)
    new.add_argument("folder", type=Path, metavar="DIR")


def run(options: argparse.Namespace) -> None:
    options.action(options)


def _list(_: argparse.Namespace) -> None:
    for language in languages():
        print(f"{language}\t{load_pack(language).rules['name']}")


def _check(options: argparse.Namespace) -> None:
    pack = Analyser(settings_from(options)).pack
    print(f"{pack.rules['name']}: {len(pack.compiled['sources'])} files, no mistakes")
    for kind, count in sorted(pack.compiled["counts"].items()):
        print(f"{count:9,}  {kind}")


def _lookup(options: argparse.Namespace) -> None:
    analyser = Analyser(settings_from(options))
    pack = analyser.pack

    def show(indent: str, form: str, reading: Reading, source: str) -> None:
        print(f"{indent}{form}\t{reading.tag}\t{reading.lemma}\t{source}")

    for word in options.words:
        print(word)
        sentences = analyser.segment(word)
        for stretch in (stretch for sentence in sentences for stretch in sentence.stretches):
            for arc in stretch.arcs:
                if arc.stage in ("tokenizer", "expressions"):
                    entries = pack.explain(arc.form)
                    for entry in entries:
                        show("  ", arc.form, Reading(entry.tag, entry.lemma), entry.source)
                    if not entries:
                        print(f"  {arc.form}\tunknown: the tagger guesses")
                elif len(arc.words) != 1:
                    for reading in arc.readings:
                        show("  ", arc.form, reading, arc.stage)
            for chain in splits_of(stretch) if len(stretch.tokens) == 1 else ():
                print(f"  {' + '.join(arc.form for arc in chain)}\t{chain[0].stage}")
                for arc in chain:
                    sources = {entry[1:3]: entry.source for entry in pack.explain(arc.form)}
                    for reading in arc.readings:
                        show("    ", arc.form, reading, sources.get(reading, "[clitics]"))


def _new(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    with reporting(folder):
        if folder.exists() and any(folder.iterdir()):
            raise PreprocError(f"{folder}: not empty")
        folder.mkdir(parents=True, exist_ok=True)
        for path in (DATA / "rules" / "template").iterdir():
            shutil.copyfile(path, folder / path.name)
    print(f"Edit the files in {folder}, then run: preproc segment -l xx --data {folder}")
