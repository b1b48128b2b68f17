"""Reading text files as people save them, and writing files whole or not at all."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import BinaryIO, cast

from preproc.errors import PreprocError

COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_ENCODINGS = ("utf_16", "utf_8", "cp1252")
_SAMPLE_BYTES = 1 << 16


def open_binary(path: Path) -> BinaryIO:
    module = COMPRESSIONS.get(path.suffix.lower())
    return cast(BinaryIO, import_module(module).open(path) if module else path.open("rb"))


def encoding_of(path: Path) -> str:
    """UTF-8, UTF-16 with a BOM or Windows-1252, judged by the first bytes that are not ASCII."""
    with open_binary(path) as stream:
        blocks = iter(lambda: stream.read(_SAMPLE_BYTES) + stream.readline(_SAMPLE_BYTES), b"")
        sample = next((block for block in blocks if not block.isascii()), b"")
    if len(sample) >= 2 * _SAMPLE_BYTES and not sample.startswith((b"\xff\xfe", b"\xfe\xff")):
        sample = sample.rstrip(bytes(range(128, 256)))  # the cut may have halved a character
    if not sample:
        return "utf-8"
    from charset_normalizer import from_bytes

    matches = from_bytes(
        sample, steps=1, cp_isolation=list(_ENCODINGS), threshold=99, preemptive_behaviour=False
    )
    possible = {name for match in matches for name in match.could_be_from_charset}
    return next((name for name in _ENCODINGS if name in possible), "utf-8")


@contextmanager
def reporting(name: object) -> Iterator[None]:
    """Turn what goes wrong with a file into a one-line error that names it."""
    try:
        yield
    except UnicodeError as error:
        encoding = getattr(error, "encoding", "text")
        raise PreprocError(f"{name}: not valid {encoding}; name it with --encoding") from None
    except BrokenPipeError:
        raise
    except Exception as error:
        if isinstance(error, OSError | EOFError) or type(error).__module__ in ("_lzma", "zlib"):
            raise PreprocError(f"{name}: {getattr(error, 'strerror', None) or error}") from None
        raise


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """A whole file, decompressed and decoded, with "\\n" for line ends and no BOM."""
    path = Path(path)
    with (
        reporting(path),
        io.TextIOWrapper(open_binary(path), encoding or encoding_of(path)) as text,
    ):
        return text.read().removeprefix("\ufeff")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes appear at `path` only if the block ends without an error."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        with reporting(path):
            with draft.open("xb") as stream:
                yield stream
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
