"""Reading a pack's TSV and TOML files, each fault with its file and line."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from pydantic import ValidationError

from preproc.errors import PreprocError
from preproc.files import read_text
from preproc.packs.cells import read_cells
from preproc.packs.kinds import COLUMNS, kind_of
from preproc.packs.schema import Rules


class Row(NamedTuple):
    cells: list[str]
    path: Path
    line: int
    kind: str
    effect: str

    def fail(self, cause: str) -> NoReturn:
        raise PreprocError(f"{self.path}:{self.line}: {cause}")


def read_rows(path: Path) -> Iterator[Row]:
    """A lexicon's rows, padded to the columns of its kind."""
    kind, effect = kind_of(path)
    columns, required = COLUMNS[kind]
    if effect == "remove":
        required = 1
    for line, cells in read_cells(path, header=columns):
        row = Row(cells + [""] * (len(columns) - len(cells)), path, line, kind, effect)
        if len(cells) > len(columns):
            row.fail(f"{len(cells)} columns, but {kind} has only {', '.join(columns)}")
        if not all(row.cells[:required]):
            row.fail(f"short row: {kind} needs {', '.join(columns[:required])}, separated by tabs")
        yield row


class RuleFiles:
    """TOML files merged in order, remembering which one gave each key."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._files: list[tuple[Path, str, dict[str, Any]]] = []
        merged: dict[str, Any] = {}
        for path in paths:
            text = unicodedata.normalize("NFC", read_text(path))
            try:
                self._files.append((path, text, tomllib.loads(text)))
            except tomllib.TOMLDecodeError as error:
                line = re.search(r"at line (\d+)", str(error))
                last = text.count("\n") + 1
                raise PreprocError(f"{path}:{line[1] if line else last}: {error}") from None
            merged = _merge(merged, self._files[-1][2])
        for section in ("tokens", "joins", "variation"):
            if isinstance(rules := merged.get(section), dict):
                merged[section] = {k: v for k, v in rules.items() if not _is_removed(v)}
        try:
            self.rules = Rules.model_validate(merged)
        except ValidationError as error:
            first = error.errors()[0]
            self.fail(first["loc"], first["msg"].removeprefix("Value error, "))

    def fail(self, keys: Sequence[str | int], cause: str) -> NoReturn:
        """Blame the last file that holds most of these keys, at the line that names them."""
        path, text, table = max(reversed(self._files), key=lambda file: _depth(file[2], keys))
        place = 0
        for key in keys[: _depth(table, keys)]:
            name = re.compile(rf"""(?<![\w-]){re.escape(str(key))}["']?\s*[=.\]]""")
            if isinstance(key, str) and (found := name.search(text, place)):
                place = found.start()
        line = text.count("\n", 0, place) + 1
        raise PreprocError(f"{path}:{line}: {'.'.join(map(str, keys))}: {cause}")


def _is_removed(rule: object) -> bool:
    return isinstance(rule, dict) and rule.get("pattern") == ""


def _merge(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _merge(under[key], value) if both_tables else value
    return merged


def _depth(table: Any, keys: Sequence[str | int]) -> int:
    for depth, key in enumerate(keys):
        try:
            table = table[key]
        except (LookupError, TypeError):
            return depth
    return len(keys)
