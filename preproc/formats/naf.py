"""The NLP Annotation Format, version 3: the layers `raw`, `text` and `terms`.

Each layer is whole before the next begins, and sentences are numbered. So `render` gives labelled
records, which `collate` numbers and sorts into temporary files.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import sub
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from preproc.errors import PreprocError
from preproc.formats import Writer
from preproc.formats.markup import DECLARATION, escape
from preproc.formats.paths import tagged_terms
from preproc.formats.templates import Templates, by_sentence, digits_of, start_of
from preproc.lattice import Stretch, Window
from preproc.memo import Memo
from preproc.version import __version__

if TYPE_CHECKING:
    from preproc.api import Analyser

# XML cannot hold these two characters, so no escaped text has them.
_RECORD, _SENTENCE_NUMBER = "\1", "\2"
_CLASSES = {"NOUN": "N", "PROPN": "R", "ADJ": "G", "VERB": "V", "AUX": "V", "ADV": "A"}
_CLASSES |= {"ADP": "P", "CCONJ": "C", "SCONJ": "C", "DET": "D"}
_OPEN_CLASSES = "NRGVA"


class NafWriter(Writer):
    maps_tags = True

    def __init__(self, analyser: "Analyser") -> None:
        super().__init__(analyser)
        self._forms = Memo(escape)
        self._tags = Memo(self._describe)
        self._terms = Templates(self._template, lattices=False)

    def render(self, window: Window) -> str:
        if not window.bounds:
            return ""
        starts, ends = window.offsets
        digits = digits_of(window)
        forms = map(self._forms.__getitem__, window.forms)
        words = [
            f'<wf id="w{at}" sent="{_SENTENCE_NUMBER}" offset="{at}" length="{size}">{form}</wf>\n'
            for form, at, size in zip(forms, digits[0], map(sub, ends, starts), strict=True)
        ]
        layers = by_sentence(window, words), self._terms.fill(window, digits)
        span = f"{window.offset} {window.offset + len(window.text)}"
        records = [f"{_RECORD}w{w}{_RECORD}t{t}" for w, t in zip(*layers, strict=True)]
        return "".join([f"{_RECORD}r{span} {escape(window.text)}", *records])

    def collate(self, parts: Iterable[str]) -> Iterator[str]:
        language = escape(self.analyser.pack.language)
        yield f'{DECLARATION}<NAF xml:lang="{language}" version="v3">\n<nafHeader>\n'
        for name in ("text", "terms"):
            maker = f'<lp name="preproc" version="{__version__}"/>'
            yield f'<linguisticProcessors layer="{name}">{maker}</linguisticProcessors>\n'
        yield "</nafHeader>\n<raw>"
        spool = partial(TemporaryFile, "w+", encoding="utf-8", newline="")
        with spool() as words, spool() as terms:
            sentences = reached = 0
            for record in (record for part in parts for record in part.split(_RECORD)[1:]):
                if record[0] == "r":
                    start, end, text = record[1:].split(" ", 2)
                    if int(start) < reached:
                        raise PreprocError(
                            "a NAF file holds one document, with one path a sentence"
                        )
                    yield " " * (int(start) - reached) + text
                    reached = int(end)
                elif record[0] == "w":
                    sentences += 1
                    words.write(record[1:].replace(_SENTENCE_NUMBER, str(sentences)))
                else:
                    terms.write(record[1:])
            yield "</raw>\n"
            for name, layer in (("text", words), ("terms", terms)) if sentences else ():
                layer.seek(0)
                yield f"<{name}>\n"
                yield from iter(partial(layer.read, 1 << 20), "")
                yield f"</{name}>\n"
        yield "</NAF>\n"

    def _template(self, stretch: Stretch) -> str:
        """Ids come from offsets, which a window knows without counting those before it."""
        lines = []
        for number, (arc, (tag, lemma)) in enumerate(tagged_terms(stretch), 1):
            targets = [f'<target id="w{start_of(at)}"/>' for at in range(arc.first, arc.last + 1)]
            lines.append(
                f'<term id="t{start_of(0)}_{number}" lemma="{escape(lemma)}" '
                f"{self._tags[tag]}><span>{''.join(targets)}</span></term>\n"
            )
        return "".join(lines)

    def _describe(self, tag: str) -> str:
        pos = _CLASSES.get(self.analyser.pack.tagset.info(tag).upos, "O")
        written = escape(self.tagmap.get(tag, tag))
        kind = "open" if pos in _OPEN_CLASSES else "close"
        return f'type="{kind}" pos="{pos}" morphofeat="{written}"'
