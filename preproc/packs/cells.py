"""Rows of cells from a TSV or CSV file, as a person or a spreadsheet saved it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from preproc.files import read_text

_SEPARATOR_LINE = re.compile("sep=.\n?")  # Excel's
_INVISIBLE = re.compile("[\x00\xad\u200b\u2060\ufeff]")


def read_cells(path: Path, header: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """The line number and cells of each row that is not blank, a comment or the header.

    Under a header, the columns may come in any order, and others are left out.
    """
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", read_text(path)))
    separator = "\t"
    if path.suffix.lower() == ".csv":
        separator = max("\t;,", key=text[:10_000].count)
    opening = True
    places: list[int | None] = []
    for number, line in enumerate(io.StringIO(text), 1):
        cells = line.split(separator)
        # A lone quotation mark is a word; only a spreadsheet's quoting comes in pairs.
        if '"' in line and not any(cell.strip() == '"' for cell in cells):
            cells = next(csv.reader([line], delimiter=separator))
        cells = [" ".join(cell.split()) for cell in cells]
        if (
            not any(cells)
            or _SEPARATOR_LINE.fullmatch(line)
            or "".join(cells) == "#"
            or cells[0].startswith("# ")
        ):
            continue
        if opening:
            opening, names = False, [cell.lower() for cell in cells]
            if header[0] in names and len(set(header) & set(names)) >= min(
                2, len([*filter(None, names)])
            ):
                places = [names.index(name) if name in names else None for name in header]
                continue
        if places:
            cells = ["" if at is None or at >= len(cells) else cells[at] for at in places]
        while cells and not cells[-1]:
            cells.pop()
        yield number, cells
