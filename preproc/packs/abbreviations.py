"""Which spellings keep their marks, and which abbreviations may be written with blanks."""

import re

from preproc.packs.sources import Row

_PARTS = re.compile(r"(?:\w+\. ?){2,}")


def kept_spellings(abbreviations: list[Row], others: list[Row]) -> dict[str, str]:
    """Each spelling that holds marks, yet is one token, with how it ends."""
    kept = {row.cells[0]: "acronym" for row in others if not row.cells[0].isalnum()}
    for row in abbreviations:
        form, _, _, ends = row.cells
        if ends.lower() not in ("", "never", "maybe", "word"):
            row.fail(f"the last column is never, maybe or word, not {ends!r}")
        if not form.isalpha():
            kept[closed_up(form)] = ends.lower() or "never"
    return kept


def closed_up(abbreviation: str) -> str:
    return abbreviation.replace(". ", ".")


def spaced_out(abbreviation: str) -> str | None:
    """With a blank after each inner dot. Capitals written so are initials, unless listed so."""
    if _PARTS.fullmatch(abbreviation) and (abbreviation[0].islower() or " " in abbreviation):
        return closed_up(abbreviation).replace(".", ". ").rstrip()
    return None
