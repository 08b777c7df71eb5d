"""Where things lie in a chart. The templates draw them."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from lagwise.reports.figures import beside

Values = Sequence[float | None]
CHARACTER = 1 / 64  # of a chart's width: the room for one character of a label, as enlarged on a phone
TOP, BOTTOM, RIGHT = 10, 26, 8


def round_ticks(low: float, high: float, most: int = 5) -> dict[float, str]:
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(power * factor for factor in (1, 2, 5, 10) if (high - low) / (power * factor) <= most)
    unit, suffix = next(
        ((u, s) for u, s in ((1e12, "tn"), (1e9, "bn"), (1e6, "m"), (1e3, "k")) if u <= step < 1e15), (1, "")
    )
    values = (k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1))
    return {value: beside(value / unit, step / unit * 1.001, 1) + suffix if value else "0" for value in values}


def _extent(curves: Sequence[Values]) -> tuple[float, float]:
    values = np.concatenate([np.array(curve, float) for curve in curves])
    values = values[np.isfinite(values)]
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 1.0)
    room = max(0.05 * (high - low), 1e-14 * abs(high)) or 1.0
    return low - room, high + room


class Frame:
    """Two scales. Along x lie either `across` equal steps from 0, or the range of those values."""

    def __init__(self, width: int, height: int, across: int | Values, *curves: Values) -> None:
        self.width, self.height = width, height
        self._x = (-0.5, across - 0.5) if isinstance(across, int) else _extent([across])
        self._y = _extent(curves)
        ticks = round_ticks(*self._y, 6 if height > 150 else 5)
        self.left = round(max(map(len, ticks.values()), default=1) * CHARACTER * width + 10)
        self.right, self.top, self.bottom = width - RIGHT, TOP, height - BOTTOM
        self.y_ticks = [(self.y(value), label) for value, label in ticks.items()]

    def _place(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        across = self.left + (x - self._x[0]) / (self._x[1] - self._x[0]) * (self.right - self.left)
        up = self.bottom - (y - self._y[0]) / (self._y[1] - self._y[0]) * (self.bottom - self.top)
        return across.round(1), up.clip(self.top, self.bottom).round(1)

    def x(self, value: float) -> float:
        return float(self._place(np.array(value), np.array(0.0))[0])

    def y(self, value: float) -> float:
        return float(self._place(np.array(0.0), np.array(value))[1])

    def x_ticks(self, labels: Mapping[int, str] | None = None) -> list[tuple[float, str]]:
        """Round numbers unless labels are given. A label that would not fit is left out."""
        ticks, free = [], 0.0
        for value, label in (round_ticks(*self._x, 6) if labels is None else labels).items():
            x, half = self.x(value), len(label) * CHARACTER * self.width / 2
            if free <= x - half and x + half <= self.width + RIGHT and (labels is not None or x >= self.left):
                ticks.append((x, label))
                free = x + half + 4
        return ticks

    def points(self, x: Values, y: Values) -> list[tuple[float, float]]:
        across, up = self._place(np.array(x, float), np.array(y, float))
        return [(a, b) for a, b in zip(across.tolist(), up.tolist(), strict=True) if not math.isnan(a + b)]

    def line(self, values: Values, start: int = 0) -> str:
        """An SVG path, broken at gaps. A long series keeps the least and the greatest value in each pixel."""
        x, y = start + np.arange(len(values), dtype=float), np.array(values, float)
        if len(y) > 3 * self.width:
            edges = np.linspace(0, len(y), self.width, endpoint=False).astype(int)
            x, y = x[edges].repeat(2), np.column_stack((np.fmin.reduceat(y, edges), np.fmax.reduceat(y, edges))).ravel()
        path, drawing = [], False
        for a, b in zip(*(axis.tolist() for axis in self._place(x, y)), strict=True):
            if not math.isnan(b):
                path.append(f"L{a} {b}" if drawing else f"M{a} {b}h0.01")  # so that a lone value shows as a dot
            drawing = not math.isnan(b)
        return "".join(path)

    def band(self, lower: Values, upper: Values, start: int = 0) -> str:
        """An SVG path around the space between two curves."""
        x = list(range(start, start + len(lower)))
        stride = len(x) // (2 * self.width) + 1
        outline = [*self.points(x, upper)[::stride], *self.points(x, lower)[::stride][::-1]]
        return "M" + "L".join(f"{a} {b}" for a, b in outline) + "Z" if outline else ""


def shifted(values: Values, by: Values, sign: int) -> list[float]:
    return (np.array(values, float) + sign * np.array(by, float)).tolist()


def negated(values: Values) -> list[float]:
    return (-np.array(values, float)).tolist()


def multiples(stride: int, last: int) -> dict[int, str]:
    return {value: str(value) for value in range(stride, last + 1, stride)}


TOOLS = {tool.__name__: tool for tool in (Frame, shifted, negated, multiples)}
