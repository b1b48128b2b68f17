"""Output formats. A new one is a file with a `Writer`, and a line in `WRITERS`."""

from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from preproc.errors import UsageError
from preproc.formats.tagmap import Retagger, read_tagmap
from preproc.lattice import Window

if TYPE_CHECKING:
    from preproc.api import Analyser

__all__ = ["READERS", "WRITERS", "Format", "Writer", "read_lattices", "read_tagmap", "writer_for"]


class Format(NamedTuple):
    """A format's writer, and whether it suits a lattice and a tagged path."""

    writer: str
    extension: str
    lattice: bool
    path: bool


WRITERS = {
    "lattice": Format("lattice.LatticeWriter", ".lattice", lattice=True, path=True),
    "vertical": Format("vertical.VerticalWriter", ".tsv", lattice=False, path=True),
    "conllu": Format("conllu.ConlluWriter", ".conllu", lattice=False, path=True),
    "jsonl": Format("jsonl.JsonlWriter", ".jsonl", lattice=True, path=True),
    "xml": Format("xml.XmlWriter", ".xml", lattice=True, path=True),
    "freeling": Format("freeling.FreelingWriter", ".freeling", lattice=False, path=True),
    "naf": Format("naf.NafWriter", ".naf", lattice=False, path=True),
    "cqp": Format("cqp.CqpWriter", ".vrt", lattice=False, path=True),
    "tei": Format("tei.TeiWriter", ".tei.xml", lattice=False, path=True),
    "xiada": Format("xiada.XiadaWriter", ".xiada.xml", lattice=False, path=True),
    "tokens": Format("plain.TokensWriter", ".tok", lattice=True, path=True),
    "sentences": Format("plain.SentencesWriter", ".sent", lattice=True, path=True),
    "dot": Format("dot.DotWriter", ".dot", lattice=True, path=True),
    "fst": Format("fst.FstWriter", ".fst.txt", lattice=True, path=True),
}

READERS = {"lattice": "lattice_reader", "jsonl": "jsonl_reader", "xml": "xml_reader"}
"""The module whose `read` takes each format back."""


class Writer:
    """Turns windows into text.

    An output is `collate` of: `header`; for each document `open_document`, each window's `render`
    and `close_document`; `footer`. All but `collate` keep no state, so any process may run them.
    """

    header = ""
    footer = ""
    tagmap: Mapping[str, str] = {}
    maps_tags = False
    """Set by a writer that needs the pack's own tags: it applies `tagmap` itself."""

    def __init__(self, analyser: "Analyser") -> None:
        self.analyser = analyser

    def open_document(self, name: str | None) -> str:
        return ""

    def close_document(self, name: str | None) -> str:
        return ""

    def render(self, window: Window) -> str:
        raise NotImplementedError

    def collate(self, parts: Iterable[str]) -> Iterable[str]:
        """The text of one output from its parts, for a format that reorders or numbers them."""
        return parts

    def dumps(self, windows: Iterable[Window], name: str | None = None) -> str:
        """A whole output that holds one document."""
        body = [self.open_document(name), *map(self.render, windows), self.close_document(name)]
        return "".join(self.collate([self.header, *body, self.footer]))


def writer_for(name: str, analyser: "Analyser", tagmap: Mapping[str, str] | None = None) -> Writer:
    if name not in WRITERS:
        raise UsageError(f"unknown format {name!r}: choose from {', '.join(WRITERS)}")
    module, _, class_name = WRITERS[name].writer.partition(".")
    writer: Writer = getattr(import_module(f"{__name__}.{module}"), class_name)(analyser)
    if tagmap:
        writer.tagmap = tagmap
        if not writer.maps_tags:
            render, retag = writer.render, Retagger(tagmap)
            writer.render = lambda window: render(retag(window))  # type: ignore[method-assign]
    return writer


def read_lattices(
    format: str, lines: Iterable[str], name: str, analyser: "Analyser"
) -> Iterator[Window]:
    """The windows of a file that a writer wrote and a user may have edited.

    Each of `lines` may be several whole lines, which is faster.
    """
    if format not in READERS:
        raise UsageError(f"cannot read a lattice from {format!r}: choose from {', '.join(READERS)}")
    passages = (text if text.endswith("\n") else f"{text}\n" for text in lines)
    reader = import_module(f"{__name__}.{READERS[format]}")
    windows: Iterator[Window] = reader.read(passages, name, analyser)
    return windows
