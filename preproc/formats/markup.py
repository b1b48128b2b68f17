"""Keeping users' text as text in XML."""

import re

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

# A parser would turn the blanks into spaces or line feeds. XML 1.0 cannot hold the rest at all.
_SPECIAL = re.compile('[&<>"\x00-\x1f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]')
_REFERENCES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_REFERENCES |= {blank: f"&#{ord(blank)};" for blank in "\t\n\r\x85\u2028\u2029"}


def escape(text: str) -> str:
    """For content or a double-quoted attribute. What XML cannot hold becomes a blank or U+FFFD."""
    return text if text.isalnum() else _SPECIAL.sub(_stand_in, text)


def escape_exactly(text: str) -> str:
    """For content, with `<char code="N"/>` for what XML cannot hold."""
    return _SPECIAL.sub(_exact, text)


def _stand_in(match: re.Match[str]) -> str:
    return _REFERENCES.get(match[0]) or (" " if match[0] < " " else "\ufffd")


def _exact(match: re.Match[str]) -> str:
    return _REFERENCES.get(match[0]) or f'<char code="{ord(match[0])}"/>'
