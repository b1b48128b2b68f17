"""Line plots as inline SVG."""

import math
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import NamedTuple

Points = Sequence[tuple[float, float]]

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#777777")
_DASHES = ("none", "7 3", "2 3")
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 600, 12, 290


class Axis(NamedTuple):
    title: str
    is_logarithmic: bool = False

    def ticks(self, values: Sequence[float]) -> list[float]:
        """Round values, of which the first and last enclose these."""
        low, high = min(values), max(values)
        if self.is_logarithmic:
            first = math.floor(math.log10(low))
            return [10.0**n for n in range(first, max(math.ceil(math.log10(high)), first + 1) + 1)]
        span = high - low or 1
        unit = 10.0 ** math.floor(math.log10(span / 10))
        step = next(unit * n for n in (1, 2, 5, 10, 20) if span / (unit * n) <= 10)
        if all(isinstance(value, int) for value in values):
            step = max(step, 1)
        first = math.floor(low / step)
        return [step * n for n in range(first, max(math.ceil(high / step), first + 1) + 1)]

    def scale(self, ticks: Sequence[float], start: int, end: int) -> Callable[[float], float]:
        warp: Callable[[float], float] = math.log10 if self.is_logarithmic else float
        low, high = warp(ticks[0]), warp(ticks[-1])
        return lambda value: round(start + (end - start) * (warp(value) - low) / (high - low), 1)


def line_plot(series: Mapping[str, Points], x: Axis, y: Axis) -> str:
    """A figure with its legend."""
    xs, ys = zip(*(point for points in series.values() for point in points), strict=True)
    x_ticks, y_ticks = x.ticks(xs), y.ticks(ys)
    across, up = x.scale(x_ticks, _LEFT, _RIGHT), y.scale(y_ticks, _BOTTOM, _TOP)
    parts = [
        f'<path class="grid" d="M{across(tick)} {_TOP}V{_BOTTOM}"/>'
        f'<text x="{across(tick)}" y="{_BOTTOM + 18}" text-anchor="middle">{_label(tick)}</text>'
        for tick in x_ticks
    ] + [
        f'<path class="grid" d="M{_LEFT} {up(tick)}H{_RIGHT}"/>'
        f'<text x="{_LEFT - 6}" y="{up(tick) + 4}" text-anchor="end">{_label(tick)}</text>'
        for tick in y_ticks
    ]
    parts.append(
        f'<text x="{(_LEFT + _RIGHT) / 2}" y="{_BOTTOM + 40}" text-anchor="middle">{x.title}</text>'
        f'<text transform="translate(14 {(_TOP + _BOTTOM) / 2}) rotate(-90)" text-anchor="middle">'
        f"{y.title}</text>"
    )
    legend = []
    for number, (name, points) in enumerate(series.items()):
        dashes, colour = divmod(number, len(_COLOURS))
        pen = f'stroke="{_COLOURS[colour]}" stroke-dasharray="{_DASHES[dashes % len(_DASHES)]}"'
        line = " ".join(f"{across(a)},{up(b)}" for a, b in points)
        parts.append(f'<polyline class="line" points="{line}" {pen}/>')
        parts += [
            f'<circle cx="{across(a)}" cy="{up(b)}" r="3.5" fill="{_COLOURS[colour]}">'
            f"<title>{escape(name)}: {_label(a)}, {b:.4g}</title></circle>"
            for a, b in points
        ]
        sample = f'<svg width="24" height="8"><path class="line" d="M0 4H24" {pen}/></svg>'
        legend.append(f"<li>{sample} {escape(name)}</li>")
    return (
        f'<figure><svg class="plot" viewBox="0 0 635 {_BOTTOM + 48}" role="img" '
        f'aria-label="{y.title} against {x.title}">{"".join(parts)}</svg>'
        f"<ul>{''.join(legend)}</ul></figure>"
    )


def _label(value: float) -> str:
    return f"{value:,.6f}".rstrip("0").rstrip(".")
