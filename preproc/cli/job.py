"""The options and the run of `segment`, `tag` and `convert`."""

import argparse
import gc
import io
import os
import stat
import sys
import warnings
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from preproc.cli.options import input_options_from, positive, settings_from
from preproc.errors import PreprocWarning, UsageError
from preproc.files import COMPRESSIONS, reporting, writing
from preproc.formats import WRITERS
from preproc.inputs.paths import STDIN, input_files, is_pipe
from preproc.jobs import INLINE, Job
from preproc.jobs.names import save_names
from preproc.jobs.progress import progress
from preproc.jobs.stream import new_run, write_stream


def add_output_options(parser: argparse.ArgumentParser, formats: list[str], default: str) -> None:
    group = parser.add_argument_group("output")
    group.add_argument(
        "-f",
        "--format",
        choices=list(dict.fromkeys([default, *formats])),
        metavar="FORMAT",
        help=f"{default} (default), {', '.join(name for name in formats if name != default)}",
    )
    parser.set_defaults(usual_format=default)
    group.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        help="a file, or a folder (end it with /) for one output an input",
    )
    group.add_argument("--tagmap", type=Path, metavar="FILE", help="rewrite tags by this table")
    group = parser.add_argument_group("large corpora")
    group.add_argument(
        "-j", "--jobs", type=positive, default=1, metavar="N", help="use N processes (default: 1)"
    )
    group.add_argument("--scheduler", metavar="ADDRESS", help="run a folder job on a Dask cluster")


def add_name_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("proper names")
    group.add_argument("--save-names", type=Path, metavar="FILE", help="save the names learned")
    group.add_argument(
        "--names",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="use saved names; may be repeated",
    )
    group.add_argument(
        "--train-names", action="store_true", help="learn names from all the input files first"
    )


def run_job(options: argparse.Namespace, tags: bool, lattices: str) -> int:
    gc.disable()  # the analysis makes millions of objects and no cycles; `Worker` collects at times
    try:
        return _run(_job_from(options, tags, lattices), options)
    finally:
        gc.freeze()  # or the next collection, at exit if not before, would visit them all
        gc.enable()


def _format_from(options: argparse.Namespace) -> str:
    if options.format:
        return str(options.format)
    format: str = options.usual_format
    extension = Path(options.output or "").suffix.lower()
    for name, own in WRITERS.items():
        if name != format and own.extension == extension:
            message = f"writing {format} to {options.output}; for {name}, say -f {name}"
            warnings.warn(message, PreprocWarning, stacklevel=1)
    return format


def _job_from(options: argparse.Namespace, tags: bool, lattices: str) -> Job:
    given = vars(options)
    format = _format_from(options)
    in_place = format == INLINE
    if in_place and given.get("nbest"):
        raise UsageError("-f inline holds one path, so --nbest cannot go with it")
    return Job(
        settings_from(options),
        format,
        input_options_from(options)._replace(in_place=in_place, lattices=lattices),
        tags,
        given.get("confidence", False),
        given.get("nbest"),
        options.tagmap,
        tuple(given.get("names", ())),
    )


def _run(job: Job, options: argparse.Namespace) -> int:
    places: list[Path] = options.files
    output = None if options.output in (None, "-") else Path(options.output)
    saved: Path | None = vars(options).get("save_names")
    trains: bool = vars(options).get("train_names", False)
    if output and _is_folder(options.output, places, bool(options.scheduler)):
        from preproc.cli.folder import run_folder_job

        return run_folder_job(job, places, output, saved, trains, options.jobs, options.scheduler)
    if options.scheduler:
        raise UsageError("--scheduler needs input files and -o FOLDER")
    files = input_files(places)
    if job.format == INLINE and len(files) > 1:
        raise UsageError("-f inline writes a document for each input: give -o FOLDER/")
    if trains and any(map(is_pipe, files)):
        raise UsageError("--train-names reads the input twice, so it needs files")
    protect([*files, *job.files], [output or STDIN, *filter(None, [saved])])
    size = _size(files)
    is_watched = bool(output) or not sys.stdout.isatty()

    def write(job: Job, stream: BinaryIO) -> set[str]:
        with progress(size, "B", is_watched and (size is not None or not os.isatty(0))) as count:
            return write_stream(job, new_run(), files, stream, options.jobs, count)

    with _opened(output) as stream, reporting(output or "standard output"):
        if trains:
            from tempfile import TemporaryDirectory

            with TemporaryDirectory() as scratch:
                saved = saved or Path(scratch, "names.tsv")
                save_names(write(job.learning(), io.BytesIO()), saved)
                write(job._replace(names=(*job.names, saved)), stream)
        else:
            names = write(job._replace(learns_names=bool(saved)), stream)
            if saved:
                save_names(names, saved)
        stream.flush()
    return 0


def _is_folder(written: str, places: list[Path], on_cluster: bool) -> bool:
    output = Path(written)
    with reporting(output):
        if on_cluster or written.endswith(("/", os.sep)) or output.is_dir():
            return True
        return not output.suffix and not output.exists() and any(map(Path.is_dir, places))


def _opened(output: Path | None) -> AbstractContextManager[BinaryIO]:
    return writing(output) if output else nullcontext(sys.stdout.buffer)


def _size(files: list[Path]) -> int | None:
    """How many bytes there are to read, if that is known. A missing file is an error now."""
    size = 0
    for path in files:
        with reporting(path):
            size += 0 if path == STDIN else path.stat().st_size
    is_known = not any(is_pipe(path) or path.suffix.lower() in COMPRESSIONS for path in files)
    return size if is_known else None


def protect(inputs: list[Path], outputs: list[Path]) -> None:
    """Refuse an output that is an input under any name, or another output."""
    taken = {_identity(path, 0) for path in inputs} - {None}
    for path in outputs:
        if _identity(path, 1) in taken:
            name = "standard output" if path == STDIN else path
            raise UsageError(f"{name} is also an input: an output never overwrites one")
    if len({os.path.realpath(path) for path in outputs}) < len(outputs):
        raise UsageError("two outputs have the same path")


def _identity(path: Path, standard: int) -> tuple[int, int] | None:
    with suppress(OSError):
        found = os.fstat(standard) if path == STDIN else path.stat()
        if stat.S_ISREG(found.st_mode):
            return found.st_dev, found.st_ino
    return None
