"""Reading text files as people save them, and writing files whole or not at all."""

import codecs
import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import BinaryIO, cast

from preproc.errors import PreprocError

COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
DRAFT = re.compile(r"(?s)\.(.+)\.[0-9a-f]{8}\.part")
"""The name of a file that `replacing` is still writing. The group is its name to be."""

BLOCK_BYTES = 1 << 16
_ENCODINGS = ("utf_16", "utf_8", "cp1252")
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# An accented letter of UTF-8 inside a word, which no Windows-1252 text spells by chance.
_UTF8_LETTER = re.compile(rb"\xc3(?:(?<=[a-z]\xc3)[\xa0-\xbc]|[\xa1-\xba][a-z])")
_NOT_TEXT = re.compile(r"\0(?:[^\0]\0){5}|\0{32}|\A(?:%PDF-|PK\x03\x04|\x7fELF)")
_WIDE_TEXT = re.compile(r"(?:[^\0]\0){2,}|(?:\0[^\0]){2,}")


def open_binary(path: Path) -> BinaryIO:
    module = COMPRESSIONS.get(path.suffix.lower())
    return cast(BinaryIO, import_module(module).open(path) if module else path.open("rb"))


def blocks_of(stream: BinaryIO) -> Iterator[bytes]:
    """A stream's bytes, without waiting for a block to fill."""
    return iter(partial(getattr(stream, "read1", stream.read), BLOCK_BYTES), b"")


def encoding_of(path: Path) -> str:
    """UTF-8, UTF-16 with a BOM or Windows-1252, judged by the first bytes that are not ASCII."""
    if not path.is_file():  # a pipe can be read only once
        return "utf_8"
    with open_binary(path) as stream:
        blocks = iter(lambda: stream.read(BLOCK_BYTES), b"")
        sample = next((block for block in blocks if not block.isascii()), b"")
        sample += stream.read(BLOCK_BYTES)
        if sample.startswith(_UTF16_MARKS):
            sample = sample[:4]
        elif stream.read(1):
            sample = sample.rstrip(bytes(range(128, 256)))  # the cut may have halved a character
    if not sample or _UTF8_LETTER.search(sample):  # a stray byte in UTF-8 is an error
        return "utf_8"
    from charset_normalizer import from_bytes

    matches = from_bytes(
        sample, steps=1, cp_isolation=list(_ENCODINGS), threshold=99, preemptive_behaviour=False
    )
    possible = {name for match in matches for name in match.could_be_from_charset}
    return next((name for name in _ENCODINGS if name in possible), "utf_8")


def decode(blocks: Iterable[bytes], encoding: str, name: object, sure: bool) -> Iterator[str]:
    """Text with no BOM and its line ends kept. An encoding that is not `sure` is watched."""
    decoder = codecs.getincrementaldecoder(encoding)()
    line, opening = 1, True

    def refuse(before: bytes, cause: str) -> PreprocError:
        place = line + (before.count(b"\n") or before.count(b"\r"))
        return PreprocError(f"{name}:{place}: {cause}; name the encoding with --encoding")

    for block in chain(blocks, [b""]):
        if not sure and encoding == "cp1252" and (found := _UTF8_LETTER.search(block)):
            raise refuse(block[: found.start()], "UTF-8 here, but Windows-1252 before")
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeError as error:
            before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
            raise refuse(before, f"not valid {codecs.lookup(encoding).name.upper()}") from None
        if opening and text:
            opening, text = False, text.removeprefix("\ufeff")
            is_binary = encoding == "cp1252" and "\0" in text
            if not sure and (is_binary or _is_not_text(text)):
                raise refuse(b"", "not text, or UTF-16 without a byte order mark")
        if text:
            line += text.count("\n") or text.count("\r")
            yield text


def _is_not_text(opening: str) -> bool:
    return bool(_NOT_TEXT.search(opening, 0, 4096) or _WIDE_TEXT.fullmatch(opening))


def lines_of(pieces: Iterable[str], name: object, longest: int) -> Iterator[str]:
    """The lines of a text that arrives in pieces, each with "\\n" for its end."""
    for passage in passages_of(pieces, name, longest):
        yield from [f"{line}\n" for line in passage[:-1].split("\n")]


def passages_of(pieces: Iterable[str], name: object, longest: int) -> Iterator[str]:
    """The same lines, with those that arrive together left in one string."""
    translate = io.IncrementalNewlineDecoder(None, translate=True).decode
    held: list[str] = []
    number, length = 1, 0
    for piece in chain(filter(None, pieces), [""]):
        whole, end, rest = (text := translate(piece, not piece)).rpartition("\n")
        if length + (text.index(end) if end else len(rest)) > longest:
            raise PreprocError(f"{name}:{number}: a line of more than {longest:,} characters")
        if end:
            yield "".join([*held, whole, end])
            held, length, number = [], 0, number + whole.count(end) + 1
        held.append(rest)
        length += len(rest)
    if length:
        yield "".join([*held, "\n"])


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
    with reporting(path), open_binary(path) as stream:
        pieces = decode(blocks_of(stream), encoding or encoding_of(path), path, bool(encoding))
        return "".join(pieces).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes appear at `path` only if the block ends without an error."""
    with reporting(path):
        if path.exists() and not path.is_file():  # a device or a pipe must stay what it is
            with path.open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
        try:
            with draft.open("xb") as stream:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """`replacing`, compressed if the extension says so."""
    module = COMPRESSIONS.get(path.suffix.lower())
    with replacing(path) as stream:
        if module is None:
            yield stream
            return
        library = import_module(module)
        # With no name and no date in it, the same text gives the same gzip file.
        with (
            library.GzipFile("", "wb", 6, stream, 0)
            if module == "gzip"
            else library.open(stream, "wb")
        ) as packed:
            yield packed
