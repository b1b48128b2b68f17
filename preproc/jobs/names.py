"""Saving the names that training learns, and using them again."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from preproc.api import Analyser, Settings
from preproc.errors import PreprocError
from preproc.files import read_text, replacing, writing
from preproc.packs.store import cache_folder


def save_names(names: Iterable[str], path: Path) -> None:
    with writing(path) as stream:
        stream.write("".join(f"{row}\n" for row in ["name", *sorted(names)]).encode())


def analyser_with_names(settings: Settings, paths: Iterable[Path]) -> Analyser:
    """A lexicon's file name gives its kind, so each file joins the pack as a copy, so named."""
    copies = {}
    for path in paths:
        content = read_text(path).encode()
        extension = ".csv" if path.suffix.lower() == ".csv" else ".tsv"
        copy = cache_folder() / f"names-{hashlib.sha1(content).hexdigest()}{extension}"
        if not copy.exists():
            with replacing(copy) as stream:
                stream.write(content)
        copies[copy] = path
    try:
        return Analyser(settings._replace(data=(*settings.data, *copies)))
    except PreprocError as error:
        message = str(error)
        for copy, path in copies.items():
            message = message.replace(str(copy), str(path))
        raise type(error)(message) from None
