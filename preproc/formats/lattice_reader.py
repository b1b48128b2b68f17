"""Reading the `lattice` format. Each distinct entry is parsed and rebuilt once."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, chain, compress, count, pairwise
from operator import add, attrgetter, not_
from typing import TYPE_CHECKING

from preproc.errors import PreprocError
from preproc.formats.graph import LatticeError, is_word
from preproc.formats.lattice_syntax import LineError, Parser, entries_of
from preproc.formats.rebuilding import Rebuilder
from preproc.lattice import Offsets, Stretch, Window
from preproc.memo import Memo, weigh
from preproc.windows import WINDOW_LENGTH

if TYPE_CHECKING:
    from preproc.api import Analyser

_tokens = attrgetter("tokens")


def read(passages: Iterable[str], name: str, analyser: "Analyser") -> Iterator[Window]:
    """The text is made up: a space between tokens, and a sentence a line."""
    lines: list[str] = []
    forms: list[str] = []
    stretches: list[Stretch] = []
    limits = [0]
    offset = length = 0

    def window() -> Window:
        offsets = partial(_offsets, forms, offset)
        return Window("".join(lines), offset, forms, list(pairwise(limits)), offsets, stretches)

    for sentence in _sentences(passages, name, analyser):
        if length >= WINDOW_LENGTH:
            yield window()
            lines, forms, stretches, limits, offset, length = [], [], [], [0], offset + length, 0
        stretches += sentence
        forms += chain.from_iterable(map(_tokens, sentence))
        lines.append(" ".join(forms[limits[-1] :]) + "\n")
        limits.append(len(forms))
        length += len(lines[-1])
    if lines:
        yield window()


def _sentences(passages: Iterable[str], name: str, analyser: "Analyser") -> Iterator[list[Stretch]]:
    sentence: list[Stretch] = []
    for entries in _rebuilt(passages, name, analyser):
        done = 0
        for blank in compress(count(), map(not_, entries)):
            sentence += chain.from_iterable(entries[done:blank])
            if sentence:
                yield sentence
            sentence, done = [], blank
        sentence += chain.from_iterable(entries[done:])
    if sentence:
        yield sentence


def _rebuilt(
    passages: Iterable[str], name: str, analyser: "Analyser"
) -> Iterator[list[list[Stretch]]]:
    """The stretches of each entry, a list at a time. A blank line has none."""
    parser, rebuilder = Parser(), Rebuilder(analyser.pipeline)

    def rebuild(entry: str) -> list[Stretch]:
        if is_word(line := entry[:-1]) and (own := rebuilder.bare_word(line)):
            return own
        weigh(len(entry) // 100)
        blocks = parser.blocks(entry)
        return rebuilder.stretches(blocks) if blocks else []

    known = Memo(rebuild)
    line = 1
    for entries in entries_of(passages):
        rebuilt: list[list[Stretch]] = []
        try:
            rebuilt.extend(map(known.__getitem__, entries))
        except LatticeError as error:
            line += "".join(entries[: len(rebuilt)]).count("\n")
            line += error.below if isinstance(error, LineError) else 0
            raise PreprocError(f"{name}:{line}: {error}") from None
        line += "".join(entries).count("\n")
        yield rebuilt


def _offsets(forms: list[str], offset: int) -> Offsets:
    starts = list(map(add, accumulate(map(len, forms[:-1]), initial=offset), count()))
    return starts, list(map(add, starts, map(len, forms)))
