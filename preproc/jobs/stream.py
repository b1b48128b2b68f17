"""A job whose inputs give one output, in their order."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from preproc.inputs import read_files
from preproc.inputs.paths import is_pipe
from preproc.jobs import Job
from preproc.jobs.worker import Result, Step, Worker, batches, encode, worker_for


def new_run() -> str:
    return os.urandom(8).hex()


def write_stream(
    job: Job,
    run: str,
    files: list[Path],
    stream: BinaryIO,
    processes: int = 1,
    count: Callable[[int], object] | None = None,
) -> set[str]:
    """Write the output of some files, and return the names learned if the job learns them."""
    worker = worker_for(job, run)
    at_once = job.settings.lines == "sentence" and any(map(is_pipe, files))
    work = batches(read_files(files, worker.analyser, job.inputs, count), at_once)
    names: set[str] = set()
    with ExitStack() as stack:
        results: Iterator[Result] = map(worker.run, work)
        if processes > 1:
            from preproc.jobs.processes import in_order

            results = stack.enter_context(
                closing(in_order(partial(_run, job, run), work, processes))
            )
        if (first := next(results, None)) is None:
            return names  # empty input is empty output, with no header
        parts = _parts(worker, chain([first], results), names)
        for part in worker.writer.collate(parts) if worker.collates else parts:  # type: ignore[arg-type]
            stream.write(encode(part) if isinstance(part, str) else part)
            if at_once:
                stream.flush()
    return names


def _run(job: Job, run: str, batch: list[Step]) -> Result:
    return worker_for(job, run).run(batch)


def _parts(worker: Worker, results: Iterable[Result], names: set[str]) -> Iterator[str | bytes]:
    yield worker.writer.header
    for result in results:
        names |= result.names
        yield from [result.output] if isinstance(result.output, bytes) else result.output
    yield worker.writer.close_document(result.last_document)
    yield worker.writer.footer
