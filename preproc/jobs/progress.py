"""A progress bar, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_PATIENCE = 1.0  # seconds: a short job shows none


@contextmanager
def progress(
    total: int | None, unit: str, is_wanted: bool = True
) -> Iterator[Callable[[int], object]]:
    """Gives a function that takes each amount done."""
    if not (is_wanted and sys.stderr and sys.stderr.isatty()):
        yield lambda _: None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its thread would not survive a fork
    with tqdm(total=total, unit=unit, unit_scale=unit == "B", delay=_PATIENCE) as bar:
        yield bar.update
