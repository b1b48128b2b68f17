"""Output formats. A new one is a file with a `Writer`, and a line in `WRITERS`."""

from importlib import import_module
from typing import TYPE_CHECKING

from preproc.lattice import Window

if TYPE_CHECKING:
    from preproc.api import Analyser

WRITERS = {
    "lattice": "lattice.LatticeWriter",
    "jsonl": "jsonl.JsonlWriter",
}


class Writer:
    """Turns windows into text. What it makes of a window depends on that window alone."""

    header = ""
    footer = ""

    def __init__(self, analyser: "Analyser") -> None:
        self.analyser = analyser

    def render(self, window: Window) -> str:
        raise NotImplementedError


def writer_for(name: str, analyser: "Analyser") -> Writer:
    module, _, class_name = WRITERS[name].partition(".")
    writer: Writer = getattr(import_module(f"{__name__}.{module}"), class_name)(analyser)
    return writer
