"""Input formats. A new one is a file with a `read` function, and a line in `READERS`.

A reader turns text that arrives in pieces into parts. A part is a window before its analysis:
cheap to make and to send to another process.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from preproc.errors import PreprocError, UsageError
from preproc.files import COMPRESSIONS
from preproc.inputs.paths import input_files, name_of, pieces_of
from preproc.inputs.recognition import own_format, peek
from preproc.lattice import Window
from preproc.pipeline import Pipeline

if TYPE_CHECKING:
    from preproc.api import Analyser

LONGEST_LINE = 100_000_000
"""In the formats that are read by lines. A JSON Lines document is one."""

READERS = {
    "text": ("text.read", ".txt"),
    "html": ("html.read", ".html", ".htm", ".xhtml"),
    "xml": ("xml.read", ".xml", ".tei"),
    "jsonl": ("documents.read", ".jsonl", ".ndjson"),
    "tokens": ("tokens.read", ".tokens", ".vert", ".vrt"),
    "conllu": ("conllu.read", ".conllu"),
    "lattice": ("lattices.read", ".lattice"),
}
"""Each format's reader, and the extensions that name it."""


class InputOptions(NamedTuple):
    """How files are read.

    `lattices` says whether our own output is "allowed", "refused", or the "only" input; or, with
    no language to rebuild tokens by, the only input and "self-contained".
    """

    format: str | None = None
    encoding: str | None = None
    text_field: str | None = None
    id_field: str | None = None
    within: tuple[str, ...] = ()
    in_place: bool = False
    lattices: str = "allowed"


class Source(NamedTuple):
    """A file being read: `name` is for messages, `document` for the output."""

    pieces: Iterable[str]
    name: str
    format: str
    options: InputOptions = InputOptions()
    document: str | None = None


class Part(Protocol):
    @property
    def offset(self) -> int:
        """Where it starts in its document. At 0, it opens one."""

    @property
    def document(self) -> str | None: ...

    @property
    def text(self) -> str: ...

    def window(self, pipeline: Pipeline) -> Window: ...


def read_windows(
    paths: Iterable[Path], analyser: "Analyser", options: InputOptions | None = None
) -> Iterator[Window]:
    """The windows of some files and folders or, with none, of standard input."""
    for name, part in read_files(input_files(paths), analyser, options or InputOptions()):
        with naming(name):
            window = part.window(analyser.pipeline)
        yield window


def read_files(
    files: list[Path],
    analyser: "Analyser",
    options: InputOptions,
    count: Callable[[int], object] | None = None,
) -> Iterator[tuple[str, Part]]:
    """Each part with its file's name, which among several files also names the document.

    `count` is told the size of each block of bytes that is read.
    """
    for path in files:
        name, format = name_of(path), options.format or format_of(path)
        pieces = pieces_of(path, options.encoding, format in ("html", "xml"), count)
        head, pieces = peek(pieces, at_once=analyser.pipeline.lines == "sentence")
        if head:
            document = str(path) if len(files) > 1 else None
            source = Source(pieces, name, format or "text", options, document)
            with naming(name):
                for part in _read_recognised(source, head, format, analyser):
                    yield name, part


def read_source(source: Source, analyser: "Analyser", reader: str = "") -> Iterator[Part]:
    module, _, function = (reader or READERS[source.format][0]).partition(".")
    parts: Iterator[Part] = getattr(import_module(f"{__name__}.{module}"), function)(
        source, analyser
    )
    return parts


def format_of(path: Path) -> str | None:
    """The format that a file's extension names."""
    if path.suffix.lower() in COMPRESSIONS:
        path = path.with_suffix("")
    return next((name for name, row in READERS.items() if path.suffix.lower() in row[1:]), None)


def _read_recognised(
    source: Source, head: str, named: str | None, analyser: "Analyser"
) -> Iterator[Part]:
    """Our own output is known by how it opens, unless the options say what the file is."""
    options = source.options
    if options.in_place:
        if named not in (None, "xml"):
            raise UsageError(f"{source.name}: -f inline annotates XML; if it is, say --from xml")
        return read_source(source, analyser, "in_place.read")
    own = "lattice" if named == "lattice" else None
    if named in ("xml", "jsonl") or (not options.format and options.lattices != "refused"):
        own = own or own_format(head)
    if options.text_field or (options.format and own != options.format):
        own = None
    if options.text_field and not named:
        source = source._replace(format="jsonl")
    if options.within and (own or source.format not in ("html", "xml")):
        raise UsageError(f"{source.name}: --within needs HTML or XML; if it is, say so with --from")
    if own and options.lattices == "refused":
        raise PreprocError("already a lattice: give it to `preproc tag` or `preproc convert`")
    if own == "lattice" and options.lattices == "self-contained":
        raise UsageError("reading the lattice format needs the language: name it with -l")
    if own:
        return read_source(source._replace(format=own), analyser, READERS["lattice"][0])
    if options.lattices in ("only", "self-contained"):
        if head.isspace():
            return iter(())
        raise PreprocError(
            "not preproc's jsonl or xml: write it with -f jsonl or, if it is in the lattice "
            "format, say --from lattice"
        )
    return read_source(source, analyser)


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put a file's name before the errors that lack it."""
    try:
        yield
    except PreprocError as error:
        if isinstance(error, UsageError) or str(error).startswith(f"{name}:"):
            raise
        raise PreprocError(f"{name}: {error}") from None
