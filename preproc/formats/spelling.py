"""From the pieces of a split token back to the token, which the `lattice` format does not print."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from preproc.lattice import Arc, Reading
from preproc.packs.table import Table
from preproc.pipeline import Pipeline
from preproc.stages.terms import splits_of

Pieces = tuple[str, ...]


def shared_readings(chain: list[Arc], readings: tuple[Reading, ...]) -> int:
    return sum([reading in chain[0].readings for reading in readings])


class Speller:
    """Pieces are given without their `+`."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pack = pipeline.pack
        self._analysed = pipeline.tokens

    def spell(self, pieces: Pieces, readings: tuple[Reading, ...]) -> str:
        """The spelling that splits so and has most of the first word's readings."""
        best, most = "".join(pieces), -1
        for spelling in self._candidates(pieces):
            for chain in self.chains(spelling, pieces):
                if (shared := shared_readings(chain, readings)) > most:
                    best, most = spelling, shared
            if most == len(readings):
                break
        return best

    def chains(self, token: str, pieces: Pieces) -> list[list[Arc]]:
        """The pipeline's splits of a token into these pieces."""
        wanted = [pieces[0], *[f"+{piece}" for piece in pieces[1:]]]
        chains = splits_of(self._analysed[token])
        return [chain for chain in chains if [arc.words[0].piece for arc in chain] == wanted]

    def _candidates(self, pieces: Pieces) -> Iterator[str]:
        lower = tuple([piece.lower() for piece in pieces])
        clitics = self._pack.rules["clitics"]
        endings = [clitics["joiner"] + e for rule in clitics["infixes"] for e in rule["endings"]]
        verbs = [lower[0] + tail + e for e in ("", *endings) for tail in self._tails[lower[1:]]]
        for spelling in self._contractions[lower] + verbs:
            if pieces[-1].isupper():
                yield spelling.upper()
            else:
                yield spelling if pieces[0] == lower[0] else spelling.capitalize()

    @cached_property
    def _contractions(self) -> dict[Pieces, list[str]]:
        spellings = defaultdict(list)
        for spelling, splits in self._pack.compiled["contractions"].items():
            for words in splits:
                spellings[tuple([piece for _, piece, _ in words])].append(spelling)
        return spellings

    @cached_property
    def _tails(self) -> dict[Pieces, list[str]]:
        """How each run of pronouns is spelled after a verb, shortest first."""
        table = Table(self._pack.folder / "clusters")
        tails = defaultdict(list)
        for tail in sorted(table.keys.keys(), key=lambda tail: (len(tail), tail)):
            clusters = json.loads(table.get(tail) or "[]")
            for pieces in {tuple([piece for _, piece, _ in words]) for *_, words in clusters}:
                tails[pieces].append(tail[::-1])
        return tails
