"""A command's run when its output is a folder."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from preproc.cli import report
from preproc.cli.job import protect
from preproc.files import reporting
from preproc.inputs.paths import input_files
from preproc.jobs import Job
from preproc.jobs.cluster import connected
from preproc.jobs.folder import (
    RECORDS,
    Outcome,
    Runner,
    Task,
    fingerprint,
    learn_file,
    plan,
    remove_drafts,
    run_here,
    write_file,
)
from preproc.jobs.names import save_names
from preproc.jobs.progress import progress
from preproc.jobs.stream import new_run
from preproc.jobs.worker import worker_for


def run_folder_job(
    job: Job,
    places: list[Path],
    folder: Path,
    saved: Path | None,
    trains: bool,
    processes: int,
    scheduler: str | None,
) -> int:
    job, run = job.absolute(), new_run()
    worker_for(job, run)  # a fault in the options is one error, not one a file
    files = input_files(places, without=folder)
    tasks = plan(job, places, files, folder)
    protect([*files, *job.files], [*(task.target for task in tasks), *filter(None, [saved])])
    # With fewer files than processes, the processes share each file instead.
    across, within = (processes, 1) if scheduler or len(tasks) >= processes else (1, processes)
    here: Runner = partial(run_here, across)
    with ExitStack() as stack:
        stack.callback(remove_drafts, tasks)
        runner = stack.enter_context(connected(scheduler)) if scheduler else here
        if saved or trains:
            saved = (saved or folder / RECORDS / "names.tsv").absolute()
            _learn_names(runner, partial(learn_file, job.learning(), run), tasks, saved)
            job = job._replace(names=(*job.names, saved)) if trains else job
        write = partial(write_file, job, run, fingerprint(job, run), within)
        skipped = failed = 0
        with progress(len(tasks), "file") as count:
            for outcome in runner(write, tasks):
                count(1)
                skipped += outcome.skipped
                if outcome.error:
                    failed += 1
                    report(outcome.error)
    if skipped or failed:
        report(f"{len(tasks) - skipped - failed} written, {skipped} up to date, {failed} failed")
    return 1 if failed else 0


def _learn_names(
    runner: Runner, learn: Callable[[Task], Outcome], tasks: list[Task], path: Path
) -> None:
    """A bad file teaches nothing, and is reported when its output is due."""
    names: set[str] = set()
    with progress(len(tasks), "file") as count:
        for outcome in runner(learn, tasks):
            count(1)
            names |= outcome.names
    with reporting(path):
        path.parent.mkdir(exist_ok=True)
    save_names(names, path)
