"""What was measured of one system, and of several as tables."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from preproc.corpora import GoldSentence
from preproc.evaluation.report import percent, sections, table
from preproc.evaluation.resampling import paired_bootstrap
from preproc.evaluation.score import Score
from preproc.evaluation.terms import TermAlignment
from preproc.files import replacing

_NO_SCORE = Score(0, 0, 0)


@dataclass
class Result:
    """Counts are summed over folds, and costs are those of one fold. Times are CPU seconds."""

    name: str
    tags: Score = _NO_SCORE  # extent and tag are right
    terms: Score = _NO_SCORE  # the extent is
    known: Score = _NO_SCORE
    unknown: Score = _NO_SCORE
    confusions: Counter[tuple[str, str]] = field(default_factory=Counter)  # gold tag, system's
    right_by_sentence: list[int] = field(default_factory=list)
    overlap: dict[str, float] = field(default_factory=dict)
    training_time: float | None = None
    speed: float | None = None  # terms a second
    size: int | None = None  # bytes
    order: int | None = None  # of its character models
    times: list[tuple[int, float]] = field(default_factory=list)  # terms, and the time to tag them

    @property
    def accuracy(self) -> float:
        """The share of gold terms that have the right extent and tag."""
        return self.tags.recall

    def add(
        self,
        gold: Sequence[GoldSentence],
        system: Sequence[GoldSentence],
        vocabulary: Container[str] = (),
    ) -> None:
        alignment = TermAlignment(gold, system)
        scores = alignment.scores()
        self.tags, self.terms = _sum(self.tags, scores["Tags"]), _sum(self.terms, scores["Terms"])
        if vocabulary:
            known, unknown = alignment.known_and_unknown(vocabulary)
            self.known, self.unknown = _sum(self.known, known), _sum(self.unknown, unknown)
        self.confusions += alignment.confusion_matrix()
        self.right_by_sentence += alignment.right_by_sentence()

    def __str__(self) -> str:
        return str(Comparison([self]))


def _sum(first: Score, second: Score) -> Score:
    return Score(*map(sum, zip(first, second, strict=True)))


@dataclass
class Comparison:
    results: list[Result]

    def __getitem__(self, name: str) -> Result:
        return {result.name: result for result in self.results}[name]

    def rows(self) -> list[list[str]]:
        """A header, and a row a system. A column with nothing to say is left out."""
        best = max(self.results, key=lambda result: result.accuracy)
        is_segmented_alike = all(result.terms.f1 == 1 for result in self.results)

        def chance(result: Result) -> str:
            return f"{paired_bootstrap(best.right_by_sentence, result.right_by_sentence):.4f}"

        columns: dict[str, Callable[[Result], str]] = {
            "System": lambda r: r.name,
            "Accuracy": lambda r: percent(r.accuracy),
            "Known": lambda r: percent(r.known.recall) if r.known.gold else "",
            "Unknown": lambda r: percent(r.unknown.recall) if r.unknown.gold else "",
            "Terms F1": lambda r: "" if is_segmented_alike else percent(r.terms.f1),
            "p vs best": lambda r: "" if r is best else chance(r),
            "Training s": lambda r: f"{r.training_time:.1f}" if r.training_time else "",
            "Terms/s": lambda r: f"{r.speed:,.0f}" if r.speed else "",
            "Size MB": lambda r: f"{r.size / 1e6:.2f}" if r.size else "",
        }
        cells = [[name, *map(cell, self.results)] for name, cell in columns.items()]
        filled = ([cell or "-" for cell in column] for column in cells if any(column[1:]))
        return [list(row) for row in zip(*filled, strict=True)]

    def overlap_rows(self) -> list[list[str]]:
        """A header, and a row for each of the metrics that ignore tokenization; or nothing."""
        rows = [
            [metric, *(_figure(result.overlap[metric]) for result in self.results)]
            for metric in self.results[0].overlap
        ]
        return [["Metric", *(result.name for result in self.results)], *rows] if rows else []

    def __str__(self) -> str:
        return sections(table(self.rows()), table(self.overlap_rows()))

    def write_html(self, path: str | Path) -> None:
        """A report with plots, in one file that needs no other."""
        from preproc.comparison.page import page

        with replacing(Path(path)) as stream:
            stream.write(page(self).encode(errors="replace"))


def _figure(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.4f}"
