"""Abbreviations that are written with blanks inside, whose dots must not end a sentence."""

import re
from collections.abc import Mapping

INNER_DOT, FINAL_DOT = "\1", "\2"
"""Stand in the text, and among the shapes, for their dots. Only a final one may end a sentence."""


class SpacedAbbreviations:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        """`spellings` maps each to how it ends."""
        ordered = sorted(spellings, key=len, reverse=True)
        self._last_dots = [INNER_DOT if spellings[s] == "never" else FINAL_DOT for s in ordered]
        choices = [
            rf"(?<=\b{first})(\s" + r"\s".join(rest) + ")"
            for first, *rest in (map(re.escape, spelling.split()) for spelling in ordered)
        ]
        # It opens with the first dot, as `re` scans quickest for one character.
        self._pattern = re.compile(rf"\.(?=\s\w+\.)(?:{'|'.join(choices) or '(?!)'})")

    def mark_dots(self, text: str) -> str:
        return self._pattern.sub(self._marked, text)

    def _marked(self, match: re.Match[str]) -> str:
        return match[0][:-1].replace(".", INNER_DOT) + self._last_dots[(match.lastindex or 1) - 1]
