"""JSON Lines: a document a line."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from preproc.errors import PreprocError
from preproc.files import lines_of
from preproc.inputs import LONGEST_LINE, Source
from preproc.inputs.text import Text, parts_of

if TYPE_CHECKING:
    from preproc.api import Analyser

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def read(source: Source, analyser: "Analyser") -> Iterator[Text]:
    text_field, id_field = source.options.text_field or "text", source.options.id_field
    for number, line in enumerate(lines_of(source.pieces, source.name, LONGEST_LINE), 1):
        if line.isspace():
            continue
        where = f"{source.name}:{number}"
        record = _record(line, where)
        text = _field(record, text_field)
        if text is None and text_field in record:  # a table's empty cell
            continue
        if not isinstance(text, str):
            raise PreprocError(f"{where}: no text in {text_field!r}; name it with --text-field")
        name = _field(record, id_field or "id")
        if not isinstance(name, str | int | float):
            if id_field:
                raise PreprocError(f"{where}: no string or number in {id_field!r}")
            name = f"{source.document}:{number}" if source.document else number
        text, name = (_HALF_CHARACTER.sub("\ufffd", part) for part in (text, str(name)))
        yield from parts_of([text], name, analyser)


def _record(line: str, where: str) -> dict[str, Any]:
    try:
        record = json.loads(line.removeprefix("\ufeff"), strict=False)
    except (ValueError, RecursionError) as error:
        raise PreprocError(f"{where}: broken JSON: {getattr(error, 'msg', error)}") from None
    if not isinstance(record, dict):
        raise PreprocError(f"{where}: expected a JSON object on each line")
    return record


def _field(record: dict[str, Any], name: str) -> object:
    """A key's value. Failing that, dots in the name lead into nested objects."""
    value: object = record
    for key in [name] if name in record else name.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value
