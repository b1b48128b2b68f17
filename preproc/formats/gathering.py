"""Gathering the sentences of `jsonl` or `xml` into windows."""

import unicodedata
from collections.abc import Iterable, Iterator

from preproc.errors import PreprocError
from preproc.formats.columns import Columns
from preproc.formats.cutting import Cutter
from preproc.formats.offsets import Places
from preproc.formats.records import Heading, notes_of
from preproc.lattice import Window
from preproc.windows import WINDOW_LENGTH


def windows_of(sentences: Iterable[Columns]) -> Iterator[Window]:
    cutter = Cutter()
    gathered = None
    try:
        for sentence in map(_recomposed, sentences):
            if gathered and not gathered.continues_with(sentence.heading):
                yield gathered.window(cutter)
                gathered = None
            gathered = gathered or _Gathered(sentence.heading)
            gathered.add(sentence)
        if gathered:
            yield gathered.window(cutter)
    except PreprocError:
        # Each check covers a whole window, so a later check may know of an earlier fault.
        for held in gathered.sentences if gathered else ():
            cutter.stretches(Places([held], held.heading["text"], held.heading["start"]))
        raise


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

    def continues_with(self, heading: Heading) -> bool:
        """Within a window, `after` runs to the first line end and `before` is the rest."""
        before = heading.get("before", "")
        return (
            self._end - self._offset < WINDOW_LENGTH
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

    def window(self, cutter: Cutter) -> Window:
        text = "".join(self._texts)
        places = Places(self.sentences, text, self._offset)
        parts = places.forms, places.bounds, places.offsets(), cutter.stretches(places)
        return Window(text, self._offset, *parts, self._document, self._notes)
