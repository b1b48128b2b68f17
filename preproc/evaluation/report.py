"""Scores as plain-text tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from preproc.evaluation.recall import LatticeRecall
from preproc.evaluation.score import Score


def table(rows: Iterable[Sequence[str]]) -> str:
    """The first column flush left, and the others flush right."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in lines)


def percent(share: float) -> str:
    return f"{100 * share:.2f}"


def score_table(scores: Mapping[str, Score]) -> str:
    rows = ([name, *map(percent, (s.precision, s.recall, s.f1))] for name, s in scores.items())
    return table([["Metric", "Precision", "Recall", "F1"], *rows])


def recall_table(recall: LatticeRecall) -> str:
    kinds = {
        "Gold splits": recall.splits,
        "Unsplit tokens": recall.unsplit,
        "Multiword terms": recall.joins,
    }
    rows = [[name, percent(r.share), f"{r.held}/{r.total}"] for name, r in kinds.items() if r.total]
    cost = ["Edges per gold word", f"{recall.edges_per_word:.3f}", ""]
    return table([["In the lattice", "Recall", "Count"], *rows, cost])


def commonest(title: str, counts: Counter[str], most: int) -> str:
    """A list of errors; "" if there are none to show."""
    rows = [[error, str(count)] for error, count in counts.most_common(most)]
    return table([[title, "Count"], *rows]) if rows else ""


def sections(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
