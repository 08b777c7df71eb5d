"""The numbers behind each chart."""

from lagwise.engine.record.part import Numbers, Part


class Timeline(Part, frozen=True):
    """Curves over the same stretch of time, with the dates to mark on its axis."""

    curves: dict[str, Numbers]
    ticks: dict[int, str]


class Correlogram(Part, frozen=True):
    """From lag 1, with the half-width of the band at each lag."""

    values: Numbers
    band: Numbers


class Scatter(Part, frozen=True):
    """Points."""

    x: Numbers
    y: Numbers


class Differenced(Part, frozen=True):
    """The series at one differencing step, with its rolling mean and standard deviation."""

    state: str
    series: Timeline
    acf: Correlogram


class Exhibits(Part, frozen=True):
    """All but the chart of the data show only the latest values of a long series."""

    data_ticks: dict[int, str]
    forecast: Timeline
    changes_acf: Correlogram
    spread: Scatter | None  # the size of the changes against the level, stretch by stretch
    differencing: tuple[Differenced, ...]
    acf: Correlogram
    pacf: Correlogram
    residuals: Timeline
    residual_acf: Correlogram
    quantiles: Scatter
