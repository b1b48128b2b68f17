"""The kinds of lexicon file, and how a file's name gives its kind."""

from pathlib import Path

from preproc.errors import PreprocError

LEMMA_KINDS = ("verbs", "nouns", "adjectives")
EXPRESSION_KINDS = ("expressions-certain", "expressions-uncertain")

COLUMNS: dict[str, tuple[tuple[str, ...], int]] = {
    "words": (("form", "tag", "lemma"), 2),
    **dict.fromkeys(LEMMA_KINDS, (("lemma", "paradigm"), 2)),
    "abbreviations": (("form", "tag", "lemma", "ends"), 2),
    "acronyms": (("form", "tag", "lemma"), 2),
    "contractions": (("spelling", "forms", "tags", "pieces"), 3),
    **dict.fromkeys(EXPRESSION_KINDS, (("words", "tag", "lemma"), 2)),
    "names": (("name", "tag"), 1),
}
"""Each kind's columns, and how many of them a row must have."""


def kind_of(path: Path) -> tuple[str, str]:
    """A lexicon's kind, and its effect: add, override or remove."""
    name, _, effect = path.stem.lower().partition(".")
    kind = next((k for k in COLUMNS if name == k or name.startswith(f"{k}-")), None)
    if kind is None:
        raise PreprocError(f"{path}: a lexicon's name starts with one of {', '.join(COLUMNS)}")
    if effect not in ("", "override", "remove"):
        raise PreprocError(
            f"{path}: expected {name}.override or {name}.remove before the extension"
        )
    return kind, effect or "add"
