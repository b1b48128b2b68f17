"""A user's own feature extractor: what it sees, and how a model finds it again by name."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from preproc.errors import PreprocError, UsageError

PLUG_INS = "preproc.extractors"
_MOST_VALUES = 64


class Context:
    """A term in its sentence. `term[-1]` is the form before it, and "" past either end."""

    __slots__ = ("_edge", "_forms", "_left", "_right", "form")

    def __init__(self, forms: list[str], left: list[int], right: list[int], edge: int) -> None:
        self.form = forms[edge]
        self._forms, self._left, self._right, self._edge = forms, left, right, edge

    def __getitem__(self, place: int) -> str:
        edge, step = self._edge, self._left if place < 0 else self._right
        for _ in range(abs(place)):
            if (edge := step[edge]) < 0:
                return ""
        return self._forms[edge]

    __iter__ = None  # indexing never fails, so iterating by it would never end


Extractor = Callable[[Context], bool | int | str | Iterable[str] | None]
"""Gives one feature, several, or none (False, None or "")."""
Supplied = Extractor | str
"""The function itself, or FILE.py:FUNCTION."""


def name_of(supplied: Supplied) -> str:
    if isinstance(supplied, str):
        file, _, name = supplied.rpartition(":")
        if not file or not name.isidentifier():
            raise UsageError(f"give an extractor as FILE.py:FUNCTION, not {supplied!r}")
        return name
    name = getattr(supplied, "__name__", "")
    if not name.isidentifier():
        raise UsageError("a model records an extractor by its name, so define it with `def`")
    return name


def plug_in(name: str) -> Callable[[], Extractor] | None:
    from importlib.metadata import entry_points  # slow to import

    return next((point.load for point in entry_points(group=PLUG_INS, name=name)), None)


def find_own(name: str, supplied: Sequence[Supplied]) -> Extractor:
    """The name comes from a model file, so it only ever selects among what the user provided."""
    for item in supplied:
        if name_of(item) == name:
            return _run_file(*item.rsplit(":", 1)) if isinstance(item, str) else item
    if load := plug_in(name):
        return load()
    raise PreprocError(
        f"the model needs the extractor {name!r}: give --extractor FILE.py:{name} "
        f"(in Python, extractors=[{name}]), or install it as a {PLUG_INS} plug-in"
    )


def _run_file(file: str, name: str) -> Extractor:
    import runpy

    try:
        function: Extractor | None = runpy.run_path(file).get(name)
    except Exception as error:
        raise _blaming(file, error) from error
    if not callable(function):
        raise PreprocError(f"{file}: it defines no function {name!r}")
    return function


def values_of(name: str, function: Extractor, term: Context) -> list[str]:
    try:
        found = function(term)
        if found is None or found is False or found == "":
            return []
        values = found if isinstance(found, Iterable) and not isinstance(found, str) else [found]
        return [f"own {name} {value}".replace("\0", "") for value in islice(values, _MOST_VALUES)]
    except Exception as error:
        file = getattr(getattr(function, "__code__", None), "co_filename", name)
        raise _blaming(file, error, f"{name} failed on {term.form!r}: ") from error


def _blaming(file: str, error: Exception, context: str = "") -> PreprocError:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if Path(frame.filename) == Path(file)]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    cause = getattr(error, "strerror", None) or f"{type(error).__name__}: {error}"
    return PreprocError(f"{file}{f':{line}' if line else ''}: {context}{cause}")
