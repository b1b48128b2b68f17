"""Turning a batch of parts into output. Any process gives the same result."""

import gc
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from preproc.errors import PreprocError
from preproc.formats import WRITERS, Writer, read_tagmap, writer_for
from preproc.inputs import Part, naming
from preproc.jobs import INLINE, Job
from preproc.jobs.names import analyser_with_names
from preproc.lattice import Window
from preproc.windows import WINDOW_LENGTH

_BATCHES_BETWEEN_COLLECTIONS = 200
_LEAST_WEIGHT = 50  # an empty part costs something too


class Step(NamedTuple):
    """A part, its file's name, and whether it opens a document, closing the `previous` one."""

    name: str
    part: Part
    opens: bool
    previous: tuple[str | None, ...]


class Result(NamedTuple):
    """`output` is the parts to collate or, if the format needs no collating, their bytes."""

    output: list[str] | bytes
    names: set[str]
    last_document: str | None


def batches(parts: Iterable[tuple[str, Part]], at_once: bool) -> Iterator[list[Step]]:
    """Short documents go together, unless each part is to be answered `at_once`."""
    batch: list[Step] = []
    weight = 0
    previous: tuple[str | None, ...] = ()
    try:
        for name, part in parts:
            opens = part.offset == 0 or previous != (part.document,)
            batch.append(Step(name, part, opens, previous))
            previous = (part.document,)
            weight += len(part.text) + _LEAST_WEIGHT
            if at_once or weight >= WINDOW_LENGTH // 2:
                yield batch
                batch, weight = [], 0
    except PreprocError:
        if batch:  # what came before the fault is still written
            yield batch
        raise
    if batch:
        yield batch


class Worker:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.analyser = analyser = analyser_with_names(job.settings, job.names)
        self._tagmap = read_tagmap(job.tagmap) if job.tagmap else {}
        self.writer = Writer(analyser)
        if job.format and job.format != INLINE:
            self.writer = writer_for(job.format, analyser, self._tagmap)
        self.collates = type(self.writer).collate is not Writer.collate
        self._tagger = analyser.tagger if job.tags else None
        self._batches = 0

    def run(self, batch: list[Step]) -> Result:
        self._batches += 1
        if self._batches % _BATCHES_BETWEEN_COLLECTIONS == 0 and not gc.isenabled():
            gc.collect()  # the commands switch it off, but parsers and errors leave cycles
        pipeline = self.analyser.pipeline
        names: set[str] = set()
        windows = []
        for name, part, _, _ in batch:
            with naming(name):
                if self.job.learns_names:
                    names |= pipeline.learned_names(part.text)
                if self.job.format:
                    windows.append(part.window(pipeline))
        output: list[str] = []
        for step, found in zip(batch, self._analysed(windows), strict=False):
            if step.opens:
                output += map(self.writer.close_document, step.previous)
                output.append(self.writer.open_document(step.part.document))
            with naming(step.name):
                output += [self._render(step.part, window) for window in found]
        whole = output if self.collates else encode("".join(output))
        return Result(whole, names, batch[-1].part.document)

    def _analysed(self, windows: list[Window]) -> Iterable[list[Window]]:
        """For each window, those to write."""
        tagger, count = self._tagger, self.job.nbest
        if tagger and count:
            return (
                [path.window for path in chain.from_iterable(tagger.nbest(window, count))]
                for window in windows
            )
        alone = [[window] for window in windows]
        return tagger.tag_many(alone, self.job.confidence) if tagger else alone

    def _render(self, part: Part, window: Window) -> str:
        format = self.job.format or ""
        if format == INLINE:
            from preproc.inputs.in_place import Marked
            from preproc.jobs.inline import annotated

            assert isinstance(part, Marked)
            return annotated(part.atoms, window, self.job.tags, self._tagmap)
        if not self.job.tags and not WRITERS[format].lattice and not _is_tagged(window):
            raise PreprocError(f"a lattice, but {format} holds one tagged path: use `preproc tag`")
        return self.writer.render(window)


def _is_tagged(window: Window) -> bool:
    return all(
        len(stretch.arcs) == stretch.size and all(len(arc.readings) == 1 for arc in stretch.arcs)
        for stretch in set(window.stretches)
    )


def encode(text: str) -> bytes:
    return text.encode(errors="replace")  # a file's name may hold what UTF-8 cannot


@lru_cache(maxsize=1)
def worker_for(job: Job, run: str) -> Worker:
    """A process keeps its worker, but not for another `run`, when the job's files may differ."""
    return Worker(job)
