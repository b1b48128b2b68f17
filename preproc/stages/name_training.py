"""Module 6: learn names where a capital letter can only mean a name."""

import re
from typing import NamedTuple

_LONGEST_RUN = 24
# The letters are the tokenizer's shapes.
_RUN = re.compile(r"[UFKIE](?:(?:(?:[kj]r?)?[UFKIE])++n?|(?<!F)n|(?<=U))")
_OPENERS = '(-:¿…"!s'


class Run(NamedTuple):
    """Capitalised tokens and the links between them. `opens`: the first has a capital anyway."""

    tokens: tuple[str, ...]
    shapes: str
    opens: bool


def capitalised_runs(forms: list[str], shapes: str, starts: set[int]) -> list[tuple[int, Run]]:
    """Each run with its place, given where sentences start."""
    runs = []
    for match in _RUN.finditer(shapes):
        start, end = match.span()
        opens = start in starts or shapes[start - 1] in _OPENERS
        if end - start <= _LONGEST_RUN:
            runs.append((start, tuple.__new__(Run, (tuple(forms[start:end]), match[0], opens))))
    return runs


def names_in(run: Run) -> list[str]:
    """What a run teaches: each capitalised word that is not its doubtful first, and the whole."""
    tokens, shapes, opens = run
    if "U" not in shapes:
        return []
    if len(tokens) == 1:
        return [] if opens else [*tokens]
    names = [token for token, shape in zip(tokens, shapes, strict=True) if shape == "U"]
    if opens:
        return names[shapes[0] == "U" :]
    length = len(shapes.rstrip("n"))
    return [*names, " ".join(tokens[:length])] if length > 1 else names
