"""What the line-based readers share."""

import unicodedata
from collections.abc import Iterator


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, composed and with no blanks around it."""
    for number, line in enumerate(unicodedata.normalize("NFC", text).split("\n"), 1):
        yield number, line.strip()


def spaced(joined: str, joiner: str = "_") -> str:
    """A joined form with spaces between its words. A joiner on its own is a word."""
    return " ".join(filter(None, joined.split(joiner))) or joined
