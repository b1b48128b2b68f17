"""A job with an output for each input, which can be stopped and run again."""

import hashlib
import io
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from preproc.errors import PreprocError, UsageError
from preproc.files import DRAFT, replacing, reporting
from preproc.inputs.paths import is_pipe, name_of
from preproc.jobs import Job
from preproc.jobs.stream import write_stream
from preproc.jobs.worker import worker_for
from preproc.packs.store import DATA
from preproc.version import __version__

RECORDS = ".preproc"
"""The folder, inside the output folder, that says what each output was made from."""

_RECORD_VERSION = 1


class Task(NamedTuple):
    source: Path
    target: Path
    record: Path


class Outcome(NamedTuple):
    """A file's output was written or `skipped`, or its `names` learned, or it met an `error`."""

    skipped: bool = False
    error: str = ""
    names: frozenset[str] = frozenset()


class Runner(Protocol):
    """Applies a function to each task, somewhere, and gives the outcomes in any order."""

    def __call__(
        self, function: Callable[[Task], Outcome], tasks: list[Task], /
    ) -> Iterable[Outcome]: ...


def plan(job: Job, places: list[Path], files: list[Path], folder: Path) -> list[Task]:
    """An output is named by its input's whole path under the inputs' common folder.

    So `a.txt` and `a.html` never collide, and adding a file to a folder renames no output.
    """
    for path in filter(is_pipe, files):
        raise UsageError(f"{name_of(path)} is not a file, so its output has no name in {folder}")
    with reporting(folder):
        tops = [_absolute(place if place.is_dir() else place.parent) for place in places]
        root, folder = Path(os.path.commonpath(tops)), _absolute(folder)
        if any(place.is_dir() and place.resolve() == folder.resolve() for place in places):
            raise UsageError(f"{folder} is an input: choose another folder for the outputs")
        folder.mkdir(parents=True, exist_ok=True)
    tasks = []
    for source in dict.fromkeys(map(_absolute, files)):
        name = f"{source.relative_to(root)}{job.extension}"
        tasks.append(Task(source, folder / name, folder / RECORDS / f"{name}.done"))
    return tasks


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 - a link keeps its own name


def fingerprint(job: Job, run: str) -> str:
    """All that decides an output besides its input, by content: pack, model, tag map, options."""
    settings, pack = job.settings, worker_for(job, run).analyser.pack
    model = settings.model or DATA / "models" / f"{pack.language}.model"
    scripts = [
        Path(name.rpartition(":")[0]) for name in settings.extractors if isinstance(name, str)
    ]
    contents = [_digest(p) for p in (model, job.tagmap, *scripts) if p and p.is_file()]
    options = job._replace(settings=settings._replace(data=(), model=None), tagmap=None, names=())
    facts = _RECORD_VERSION, __version__, pack.folder.name, contents, options
    return hashlib.sha1(repr(facts).encode()).hexdigest()


def write_file(job: Job, run: str, mark: str, processes: int, task: Task) -> Outcome:
    """Write one output, unless its record shows it to be what this job makes of this input."""
    source, target, record = task
    try:
        made_from = f"{mark} {_digest(source)}"
        with reporting(target):
            is_there = target.is_file() and record.is_file()
            if is_there and record.read_bytes() == f"{made_from} {_digest(target)}".encode():
                return Outcome(skipped=True)
            for path in target, record:
                path.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)  # if the input has gone bad, its old output is wrong
        with replacing(target) as stream:
            write_stream(job, run, [source], stream, processes)
        with replacing(record) as stream:
            stream.write(f"{made_from} {_digest(target)}".encode())
    except PreprocError as error:
        return Outcome(error=str(error))
    return Outcome()


def learn_file(job: Job, run: str, task: Task) -> Outcome:
    try:
        return Outcome(names=frozenset(write_stream(job, run, [task.source], io.BytesIO())))
    except PreprocError as error:
        return Outcome(error=str(error))


def run_here(
    processes: int, function: Callable[[Task], Outcome], tasks: list[Task]
) -> Iterator[Outcome]:
    """The `Runner` of this machine."""
    if processes == 1:
        yield from map(function, tasks)
        return
    from concurrent.futures import as_completed

    from preproc.jobs.processes import answer, pool

    size = max(1, min(32, len(tasks) // (processes * 16)))  # a tiny file is not worth a message
    with pool(processes, has_long_tasks=True) as executor:
        groups = (tasks[at : at + size] for at in range(0, len(tasks), size))
        futures = (executor.submit(answer, partial(_each, function), group) for group in groups)
        for future in as_completed(futures):
            yield from future.result().opened()


def _each(function: Callable[[Task], Outcome], tasks: list[Task]) -> list[Outcome]:
    return list(map(function, tasks))


def remove_drafts(tasks: list[Task]) -> None:
    """What killed processes left half written."""
    finished = {path for task in tasks for path in task[1:]}
    for folder in filter(Path.is_dir, {path.parent for path in finished}):
        with reporting(folder):
            for path in folder.iterdir():
                if (draft := DRAFT.fullmatch(path.name)) and folder / draft[1] in finished:
                    path.unlink(missing_ok=True)


def _digest(path: Path) -> str:
    with reporting(path), path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha1").hexdigest()
