"""What `preproc.load` returns."""

import os
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from preproc.errors import UsageError
from preproc.extractor import Supplied
from preproc.inputs import Source, read_source
from preproc.lattice import Sentence, Window
from preproc.packs.store import load_pack
from preproc.pipeline import Pipeline

if TYPE_CHECKING:
    from preproc.tagging.tagger import Tagger

StrPath = str | os.PathLike[str]
Markup = Literal["html", "xml"] | None


class Settings(NamedTuple):
    """All that decides an analysis. Another process makes the same analyser from it."""

    language: str
    data: tuple[Path, ...] = ()
    model: Path | None = None
    lines: str = "auto"
    skip: tuple[str, ...] = ()
    until: str | None = None
    readings: str = "needed"
    extractors: tuple[Supplied, ...] = ()


class Analyser:
    """One language's preprocessor and tagger. Threads may share it, and it can be pickled."""

    def __init__(self, settings: Settings) -> None:
        if settings.readings not in ("needed", "all"):
            raise UsageError(f"readings is 'needed' or 'all', not {settings.readings!r}")
        self.settings = settings
        self.pack = load_pack(settings.language, settings.data)
        skip = settings.skip
        if settings.model:  # a model cannot choose among terms of a kind that its corpus lacks
            from preproc.tagging.model import read_manifest

            skip += tuple(read_manifest(settings.model)["skip"])
        self.pipeline = Pipeline(
            self.pack, settings.lines, skip, settings.until, settings.readings == "all"
        )

    def segment(self, text: str, *, markup: Markup = None) -> list[Sentence]:
        """The sentences of a text, each with its lattice.

        With `markup`, the text is HTML or XML, and offsets count in the text extracted from it.
        """
        return [sentence for window in self.windows(text, markup) for sentence in window]

    def tag(self, text: str, *, confidence: bool = False, markup: Markup = None) -> list[Sentence]:
        """The sentences of a text, each with its best path."""
        tag, windows = self.tagger.tag, self.windows(text, markup)
        return [sentence for window in windows for sentence in _own(tag(window, confidence))]

    def nbest(self, text: str, count: int) -> list[list[Sentence]]:
        """For each sentence, its best paths, with `rank` and `probability` in their `notes`."""
        return [
            paths for window in self.windows(text) for paths in self.tagger.nbest(window, count)
        ]

    def segment_many(self, texts: Iterable[str]) -> Iterator[list[Sentence]]:
        """What `segment` gives for each text."""
        return map(self.segment, _several(texts))

    def tag_many(
        self, texts: Iterable[str], *, confidence: bool = False
    ) -> Iterator[list[Sentence]]:
        """What `tag` gives for each text. Texts are decoded together, which helps short ones."""
        by_text = (list(self.windows(text)) for text in _several(texts))
        for windows in self.tagger.tag_many(by_text, confidence):
            yield [sentence for window in windows for sentence in _own(window)]

    def learn_names(self, text: str) -> set[str]:
        """The names that stand where only a name has a capital, for a `names.tsv`."""
        pipeline = self.pipeline
        return set().union(*(pipeline.learned_names(part) for part, _ in pipeline.cut([text])))

    def windows(self, text: str, markup: Markup = None) -> Iterator[Window]:
        if not isinstance(text, str):
            raise TypeError(f"text must be str, not {type(text).__name__}")
        if markup is not None:
            if markup not in ("html", "xml"):
                raise UsageError(f"markup is 'html' or 'xml', not {markup!r}")
            source = Source([text.removeprefix("\ufeff")], f"<{markup}>", markup)
            return (part.window(self.pipeline) for part in read_source(source, self))
        return (self.pipeline.window(part, offset) for part, offset in self.pipeline.cut([text]))

    @cached_property
    def tagger(self) -> "Tagger":
        from preproc.tagging.tagger import load_tagger  # NumPy and Numba are slow to import

        return load_tagger(self.pipeline, self.settings.model, self.settings.extractors)

    def __reduce__(self) -> tuple[Any, ...]:
        return Analyser, (self.settings,)


def _several(texts: Iterable[str]) -> Iterable[str]:
    if isinstance(texts, str):
        raise TypeError("texts must be an iterable of str, not one str")
    return texts


def _own(tagged: Window) -> Window:
    """A sentence that the caller keeps must not keep all the tagger's paths alive."""
    return tagged.with_stretches(tagged.stretches)


def load(
    language: str,
    *,
    data: StrPath | Iterable[StrPath] = (),
    model: StrPath | None = None,
    lines: Literal["auto", "sentence", "paragraph", "wrap"] = "auto",
    skip: Collection[str] = (),
    until: str | None = None,
    readings: Literal["needed", "all"] = "needed",
    extractors: Iterable[Supplied] = (),
) -> Analyser:
    """The analyser of a language (gl, es, pt, or xx for none).

    `data` lays folders or files of your own over the pack, and `model` replaces the shipped one.
    `lines` says what a line break means. `skip` switches modules off and `until` stops after one.
    `readings="all"` shows dictionary readings on every term of the lattice.
    `extractors` are the functions of your own that `model` was trained with.
    """
    places = [data] if isinstance(data, str | os.PathLike) else data
    skipped = (skip,) if isinstance(skip, str) else tuple(skip)
    chosen = None if model is None else Path(model)
    layers, own = tuple(map(Path, places)), tuple(extractors)
    return Analyser(Settings(language, layers, chosen, lines, skipped, until, readings, own))
