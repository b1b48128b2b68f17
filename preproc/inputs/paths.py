"""From the paths that a user names to the text of each file."""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from preproc.errors import PreprocError
from preproc.files import blocks_of, decode, encoding_of, open_binary, reporting

STDIN = Path("-")

_DECLARATION = re.compile(rb"""(?i)<(?:\?xml[^>]*encoding|meta[^>]*charset)\s*=\s*["']?([\w.-]+)""")
_DECLARED_WITHIN = 4096
# The first is Windows-1252 in practice, and the bytes themselves tell the others.
_NOT_TRUSTED = ("iso8859-1", "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")


def input_files(paths: Iterable[Path], without: Path | None = None) -> list[Path]:
    """The paths, each folder giving way to its files in order, but hidden ones and `without`."""
    files = []
    for path in list(paths) or [STDIN]:
        with reporting(path):
            files += _walk(path, without) if path != STDIN and path.is_dir() else [path]
    return files


def _walk(folder: Path, without: Path | None) -> list[Path]:
    def fail(error: OSError) -> None:
        raise PreprocError(f"{error.filename}: {error.strerror}")

    left_out = without and without.resolve()
    files = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [n for n in folders if n[0] != "." and Path(parent, n).resolve() != left_out]
        files += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(files)


def name_of(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def is_pipe(path: Path) -> bool:
    """Whether its text may still be on its way, and can be read only once."""
    return path == STDIN or (path.exists() and not path.is_file())


def pieces_of(
    path: Path, encoding: str | None, is_markup: bool, count: Callable[[int], object] | None = None
) -> Iterator[str]:
    """A file's text, as it arrives."""

    def blocks(stream: BinaryIO) -> Iterator[bytes]:
        for block in blocks_of(stream):
            if count:
                count(len(block))
            yield block

    name = name_of(path)
    with reporting(name), _standard_input() if path == STDIN else open_binary(path) as stream:
        found = encoding or ("utf_8" if is_pipe(path) else encoding_of(path))
        if is_markup and not encoding and not is_pipe(path):
            found = _declared_encoding(path, found)
        yield from decode(blocks(stream), found, name, sure=bool(encoding))


def _standard_input() -> AbstractContextManager[BinaryIO]:
    if sys.stdin is None:
        raise PreprocError("standard input is closed")
    # Unbuffered: a thread left waiting on a buffered one would hold its lock at exit.
    return nullcontext(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))


def _declared_encoding(path: Path, found: str) -> str:
    """Which one-byte encoding a document declares. Text that is valid UTF-8 is UTF-8."""
    with open_binary(path) as stream:
        head = stream.read(_DECLARED_WITHIN)
    if found == "cp1252" and (declared := _DECLARATION.search(head)):
        with suppress(LookupError, UnicodeError):
            name = codecs.lookup(declared[1].decode()).name
            if name not in _NOT_TRUSTED and declared[0].decode(name) == declared[0].decode(found):
                return name
    return found
