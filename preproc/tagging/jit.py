"""Numba kernels, compiled once into the user's cache."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, event
from numba.core.runtime.nrt import rtsys

from preproc.packs.store import cache_folder

F = TypeVar("F", bound=Callable[..., Any])
_config: Any = numba.config
_FunctionCache: Any = caching.FunctionCache


class _Cache(_FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first import all that only compiling needs, a quarter of our start.
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def kernel(function: F) -> F:
    # Numba picks the folder when it decorates, so other users of Numba keep their own.
    usual = _config.CACHE_DIR
    _config.CACHE_DIR = usual or str(cache_folder() / "numba")
    try:
        dispatcher: Any = numba.njit(nogil=True)(function)
        dispatcher._cache = _Cache(function)
        return cast(F, dispatcher)
    finally:
        _config.CACHE_DIR = usual


@cache
def _say_compiling() -> None:
    print("preproc: compiling the tagger's inner loops; this happens once", file=sys.stderr)


class _Notice(event.Listener):
    def on_start(self, compilation: Any) -> None:
        if compilation.data["dispatcher"].__module__.startswith("preproc."):
            _say_compiling()

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _Notice())  # type: ignore[no-untyped-call]
