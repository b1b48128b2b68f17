"""Timing a whole process, for the benchmarks."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: Sequence[object]) -> Cost:
    """The memory is that of its largest process."""
    words = list(map(str, command))
    with tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        if status:
            messages.seek(0)
            sys.exit(f"{' '.join(words)} failed:\n{messages.read().decode()}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def preproc_command(*arguments: object) -> list[object]:
    return [sys.executable, "-m", "preproc", *arguments]
