"""Running tasks in other processes of this machine."""

import gc
import multiprocessing
import os
import signal
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from queue import Queue
from threading import Thread
from typing import Generic, NamedTuple, TypeVar

from preproc.errors import PreprocError, PreprocWarning

A = TypeVar("A")
R = TypeVar("R")


@contextmanager
def pool(processes: int, has_long_tasks: bool = False) -> Iterator[Executor]:
    """On an error or Ctrl-C, long tasks are stopped and short ones awaited.

    Stopping a process halfway through sending a large result would hang the executor.
    """
    others = set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(processes, initializer=_start_worker)
    try:
        executor.submit(int).result()  # fork now, before there are other threads
        yield executor
        executor.shutdown()
    except BrokenExecutor:
        raise PreprocError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        if has_long_tasks:
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
        executor.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    gc.disable()
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Answer(NamedTuple, Generic[R]):
    """A task's result, and the warnings that its process could not show."""

    result: R
    messages: list[str]

    def opened(self) -> R:
        for message in self.messages:
            warnings.warn(message, PreprocWarning, stacklevel=1)
        return self.result


def answer(task: Callable[[A], R], argument: A) -> Answer[R]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PreprocWarning)
        result = task(argument)
    return Answer(result, list(dict.fromkeys(str(warning.message) for warning in caught)))


def in_order(
    task: Callable[[A], R], arguments: Iterable[A], processes: int
) -> Generator[R, None, None]:
    """`map` in other processes, reading only a little ahead.

    A thread reads the arguments, so that results come out while it waits for a slow pipe.
    """
    waiting: Queue[Future[Answer[R]] | BaseException | None] = Queue(3 * processes)

    def submit_all(executor: Executor) -> None:
        try:
            for argument in arguments:
                waiting.put(executor.submit(answer, task, argument))
            waiting.put(None)
        except BaseException as error:
            waiting.put(error)

    with pool(processes) as executor:
        Thread(target=submit_all, args=[executor], daemon=True).start()
        for item in iter(waiting.get, None):
            if isinstance(item, BaseException):
                raise item
            yield item.result().opened()
