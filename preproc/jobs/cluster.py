"""The files of a folder job on a Dask cluster, whose workers see the same paths."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from preproc.errors import PreprocError, UsageError
from preproc.jobs.folder import Outcome, Runner, Task
from preproc.jobs.processes import answer

_MOST_WAITING = 2_000


@contextmanager
def connected(address: str) -> Iterator[Runner]:
    try:
        from distributed import Client
    except ImportError:
        raise UsageError("--scheduler needs Dask: pip install 'preproc[dask]'") from None
    try:
        client = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise PreprocError(f"no Dask scheduler at {address}: {error}") from None
    with client:
        yield partial(_run, client)


def _run(client: Any, function: Callable[[Task], Outcome], tasks: list[Task]) -> Iterator[Outcome]:
    """The scheduler gives a dead worker's files to another, and writing one twice does no harm."""
    from distributed import KilledWorker, as_completed

    waiting = iter(tasks)
    running: Any = as_completed(loop=client.loop)  # type: ignore[no-untyped-call]
    sources = {}

    def submit(count: int) -> None:
        for task in islice(waiting, count):
            future = client.submit(answer, function, task, pure=False)
            sources[future.key] = task.source
            running.add(future)

    submit(_MOST_WAITING)
    for future in running:
        source = sources.pop(future.key)
        try:
            outcome = future.result().opened()
        except KilledWorker:
            outcome = Outcome(error=f"{source}: each worker that took it died")
        except Exception as error:
            raise PreprocError(f"{source}: the cluster failed: {error!r}") from None
        submit(1)
        yield outcome
