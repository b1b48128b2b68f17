"""Gathering the sentences of `jsonl` or `xml` into windows."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from preproc.errors import PreprocError
from preproc.formats.columns import Columns
from preproc.formats.cutting import Cutter
from preproc.formats.offsets import Places, joined
from preproc.formats.records import Heading, notes_of
from preproc.lattice import Stretch, Window
from preproc.windows import WINDOW_LENGTH


def windows_of(sentences: Iterable[Columns]) -> Iterator[Window]:
    """Short windows wait for one another, as columns are quick only when they are long."""
    cutter = Cutter()
    batch: list[_Gathered] = []
    length = 0
    try:
        for sentence in map(_recomposed, sentences):
            if not (batch and batch[-1].continues_with(sentence.heading)):
                if batch and (length := length + batch[-1].length) >= WINDOW_LENGTH:
                    yield from _windows(batch, cutter)
                    batch, length = [], 0
                batch.append(_Gathered(sentence.heading))
            batch[-1].add(sentence)
        if batch:
            yield from _windows(batch, cutter)
    except PreprocError:
        # Each check covers a whole batch, so a later check may know of an earlier fault.
        for held in joined(gathered.sentences for gathered in batch):
            cutter.stretches(Places([held]))
        raise


def _windows(batch: list["_Gathered"], cutter: Cutter) -> Iterator[Window]:
    places = Places(joined(gathered.sentences for gathered in batch))
    stretches = cutter.stretches(places)
    bounds = iter(places.bounds)
    for gathered in batch:
        yield gathered.window(places, stretches, list(islice(bounds, len(gathered.sentences))))


def _recomposed(sentence: Columns) -> Columns:
    """Undo an editor's decomposing of accents, which makes the text longer than its offsets say."""
    heading = sentence.heading
    if len(heading["text"]) <= heading["end"] - heading["start"]:
        return sentence
    heading["text"] = unicodedata.normalize("NFC", heading["text"])
    return sentence._replace(tokens=[unicodedata.normalize("NFC", f) for f in sentence.tokens])


class _Gathered:
    """Sentences that follow one another in one text."""

    def __init__(self, first: Heading) -> None:
        self._offset = self._end = first["start"] - len(first.get("before", ""))
        self._document = first.get("document")
        self._after = ""
        self._texts: list[str] = []
        self.sentences: list[Columns] = []
        self._notes: dict[int, dict[str, object]] = {}

    @property
    def length(self) -> int:
        return self._end - self._offset

    def continues_with(self, heading: Heading) -> bool:
        """Within a window, `after` runs to the first line end and `before` is the rest."""
        before = heading.get("before", "")
        return (
            self.length < WINDOW_LENGTH
            and heading.get("document") == self._document
            and heading["start"] - len(before) == self._end
            and (self._after + before).partition("\n")[2] == before
        )

    def add(self, sentence: Columns) -> None:
        heading = sentence.heading
        start, end, length = heading["start"], heading["end"], len(heading["text"])
        if end - start != length:
            cause = f"offsets {start}-{end} for a text of length {length}"
            raise PreprocError(f"{sentence.where}: {cause}")
        if notes := notes_of(heading):
            self._notes[len(self.sentences)] = notes
        self._after = heading.get("after", "\n")
        self._texts += heading.get("before", ""), heading["text"], self._after
        self._end = end + len(self._after)
        self.sentences.append(sentence)

    def window(
        self, places: Places, stretches: list[Stretch], bounds: list[tuple[int, int]]
    ) -> Window:
        """`bounds` are those of its own sentences among the tokens of a batch."""
        own = slice(opening := bounds[0][0], bounds[-1][1])
        bounds = [(first - opening, stop - opening) for first, stop in bounds]
        parts = places.forms[own], bounds, places.offsets(own), stretches[own]
        return Window("".join(self._texts), self._offset, *parts, self._document, self._notes)
