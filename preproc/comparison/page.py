"""A comparison as one HTML file, with no script and nothing to fetch."""

import math
from collections import Counter
from collections.abc import Sequence
from html import escape

from preproc.comparison.plots import Axis, line_plot
from preproc.comparison.result import Comparison, Result

_MOST_TAGS = 16
_SHORTEST_TIME = 1e-5  # a coarse clock reads 0, which has no logarithm
_STYLE = """
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem }
p { opacity: .8; max-width: 46rem }
.wide { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; text-align: right; border-bottom: 1px solid #8884 }
th { white-space: nowrap }
tr > :first-child { text-align: left }
.matrix { font-size: .8rem; margin: .5rem 0 1rem }
.matrix th, .matrix td { padding: .15rem .35rem; border: 1px solid #8883; min-width: 1.8rem }
.matrix thead th + th { vertical-align: bottom; text-align: center }
.matrix thead th + th span { writing-mode: vertical-rl; rotate: 180deg }
.right { background: #8882 }
summary { cursor: pointer; padding: .2rem 0 }
figure { display: flex; flex-wrap: wrap; gap: 1rem; margin: 0 }
figure ul { list-style: none; padding: 0; margin: .5rem 0 }
.plot { width: 635px; max-width: 100%; font-size: 13px; fill: currentColor }
.grid { stroke: #8884 }
.line { fill: none; stroke-width: 2 }
"""


def page(comparison: Comparison) -> str:
    results = comparison.results
    parts = [
        f"<h1>Taggers compared on {results[0].tags.gold:,} terms</h1>",
        _table(comparison.rows()),
        "<p>Accuracy is the percentage of gold terms with the right extent and tag. Known terms "
        "occur in the training corpus. p is from a paired bootstrap against the most accurate "
        "system. Times are CPU times.</p>",
    ]
    if rows := comparison.overlap_rows():
        parts += ["<h2>Overlap, whatever the tokenization</h2>", _table(rows)]
    orders = sorted((result.order, 100 * result.accuracy) for result in results if result.order)
    if len({order for order, _ in orders}) > 1:
        plot = line_plot({"character_hmm": orders}, Axis("N-gram order"), Axis("Accuracy, %"))
        parts += ["<h2>Accuracy against n-gram order</h2>", plot]
    times = {
        result.name: [(size, max(time, _SHORTEST_TIME)) for size, time in result.times]
        for result in results
        if result.times and result.order in (None, *(order for order, _ in orders[-1:]))
    }
    if times:
        plot = line_plot(times, Axis("Terms tagged", True), Axis("Seconds", True))
        parts += ["<h2>Time against input size</h2>", plot]
    best = max(results, key=lambda result: result.accuracy)
    parts += [
        "<h2>Confusion matrices</h2>",
        f"<p>A row is a gold tag, and a column the system's, for up to {_MOST_TAGS} tags that are "
        "most often confused.</p>",
        *(_matrix(result, result is best) for result in results),
    ]
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Taggers compared</title><style>{_STYLE}</style>\n" + "\n".join(parts) + "</html>\n"
    )


def _table(rows: Sequence[Sequence[str]]) -> str:
    header, *body = ([escape(cell) for cell in row] for row in rows)
    return _grid(
        header, [(name, [f"<td>{c}</td>" for c in cells]) for name, *cells in body], "scores"
    )


def _grid(header: list[str], rows: list[tuple[str, list[str]]], kind: str) -> str:
    head = "".join(f"<th><span>{cell}</span></th>" for cell in header)
    body = "".join(f"<tr><th>{name}</th>{''.join(cells)}</tr>" for name, cells in rows)
    return f'<div class="wide"><table class="{kind}"><thead><tr>{head}</thead>{body}</table></div>'


def _matrix(result: Result, is_open: bool) -> str:
    involved: Counter[str] = Counter()
    for (gold, system), count in result.confusions.items():
        for tag in filter(None, (gold, system)):
            involved[tag] += count * (gold != system)
    tags = sorted(tag for tag, _ in involved.most_common(_MOST_TAGS))
    # The last two columns: any other tag, and a term that was segmented otherwise.
    places = {tag: place for place, tag in enumerate(tags)} | {"": len(tags) + 1}
    counts: Counter[tuple[str, int]] = Counter()
    for (gold, system), count in result.confusions.items():
        counts[gold, places.get(system, len(tags))] += count
    columns = [*map(escape, tags), "other tag", *["other extent"] * (result.terms.recall < 1)]
    worst = max((n for (tag, at), n in counts.items() if places.get(tag, at) != at), default=1)

    def cell(tag: str, place: int) -> str:
        count = counts[tag, place]
        if place == places[tag]:
            return f'<td class="right">{count}</td>'
        shade = f"rgb(213 94 0 / {0.75 * math.sqrt(count / worst):.2f})"
        return f'<td style="background:{shade}">{count}</td>' if count else "<td></td>"

    rows = [(escape(tag), [cell(tag, place) for place in range(len(columns))]) for tag in tags]
    return (
        f"<details{' open' * is_open}><summary>{escape(result.name)}</summary>"
        f"{_grid(['', *columns], rows, 'matrix')}</details>"
    )
