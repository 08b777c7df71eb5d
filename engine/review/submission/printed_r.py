"""What R prints for `arima`, `forecast::Arima` and `auto.arima`."""

import re
from collections.abc import Iterator

from lagwise.engine.errors import InputError
from lagwise.engine.review.submission.naming import (
    ARMA_NAME,
    by_name,
    held_fixed,
    regressors_among,
    rename,
    transform_of,
)
from lagwise.engine.review.submission.submission import Draft
from lagwise.engine.review.submission.values import claim, wholes

_FIT = re.compile(r"^ *+sigma\^2 ++(?:estimated as|=) *+([^:\s]++)(.*(?:\n *+AIC=.*)?)", re.MULTILINE)
_MEASURE = re.compile(r"(log likelihood|aicc|aic|bic) *+= *+([^\s,]+)", re.IGNORECASE)
_HEADING = re.compile(
    r"^ *+(?:Regression with )?ARIMA(\([\d,]++\))(?:\(([\d,]++)\)\[(\d++)\])?[a-z -]*+$", re.MULTILINE
)
_CALL = re.compile(r"^ *+(?:Call: *+)?(?:\w++::)?arima\((?=x =)", re.MULTILINE)
_SERIES = re.compile(r"^ *+Series: (.*)", re.MULTILINE)
_LAMBDA = re.compile(r"Box Cox transformation: lambda *+= *+(\S+)")
_TOKEN = re.compile(r""""[^"]*+"|`[^`]*+`|[^"`()\[\],]++|.""")


def read_r(text: str, period: float | None) -> Iterator[Draft]:
    """Each model in `text`. R ends a model with the line that gives sigma^2."""
    start = 0
    for fit in _FIT.finditer(text):
        above, start = text[start : fit.start()], fit.end()
        head, heading, table = above.rpartition("Coefficients:") if "Coefficients:" in above else (above, "", "")
        fields, notes = _specification(head, period)
        coefficients, errors = _table(table) if heading else ({}, {})
        measures = {name.lower().replace("log likelihood", "loglik"): value for name, value in _MEASURE.findall(fit[2])}
        if "part log likelihood" in fit[2]:
            measures = {}
            notes.append(
                "R fitted this model by conditional sum of squares, so its likelihood is not taken as a claim."
            )
        fields |= {"coefficients": {**coefficients, "sigma2": fit[1]}, "standard_errors": errors, **measures}
        yield Draft(fields | {"regressors": regressors_among(coefficients)}, notes=tuple(notes))


def _specification(head: str, period: float | None) -> tuple[dict[str, object], list[str]]:
    if calls := list(_CALL.finditer(head)):
        return _from_call(_arguments(head[calls[-1].end() :]), period)
    if not (headings := _HEADING.findall(head)):
        raise InputError("order: the summary has lost its first lines, which give it. Save the whole of R's output.")
    order, seasonal, printed_period = headings[-1]
    series, box_cox = _SERIES.findall(head), _LAMBDA.findall(head)
    fields: dict[str, object] = {
        "software": "R forecast",
        "order": order,
        "seasonal_order": f"{seasonal},{printed_period}",
        "transform": transform_of(series[-1].strip() if series else "", box_cox[-1] if box_cox else None),
    }
    return fields, []


def _from_call(arguments: dict[str, str], period: float | None) -> tuple[dict[str, object], list[str]]:
    if arguments.get("fixed", "NULL") != "NULL":
        raise held_fixed()
    seasonal = arguments.get("seasonal", "c(0, 0, 0)")
    parts = _arguments(seasonal.removeprefix("list(")) if seasonal.startswith("list(") else {"order": seasonal}
    seasonal_order = _literal("seasonal_order", parts.get("order", seasonal))
    notes = []
    if any(seasonal_order):
        printed = parts.get("period", "").removesuffix("L")
        if not printed.isdecimal():
            if period is None or period < 2:
                raise InputError(
                    "seasonal_order: R's summary does not print the seasonal period. Give `period` (--period)."
                )
            notes.append(f"R's summary does not print the seasonal period, so it was taken to be {int(period)}.")
            printed = str(int(period))  # R drops the fraction too
        seasonal_order.append(int(claim("seasonal_order", printed).value))
    fields: dict[str, object] = {
        "software": "R arima",
        "order": _literal("order", arguments.get("order", "c(0, 0, 0)")),
        "seasonal_order": seasonal_order,
        "transform": transform_of(arguments["x"]),
    }
    return fields, notes


def _literal(field: str, code: str) -> list[int]:
    try:
        return list(wholes(field, code, "numbers"))
    except InputError:
        raise InputError(
            f"{field}: R's summary shows {code[:100]!r} in place of the numbers. Write them there, as in c(1, 1, 0)."
        ) from None


def _arguments(code: str) -> dict[str, str]:
    """The named arguments of an R call, given the code that follows its opening bracket."""
    arguments: list[list[str]] = [[]]
    depth = 0
    for token in _TOKEN.findall(" ".join(code.split())):
        depth += (token in "([") - (token in ")]")
        if depth < 0:
            break
        if depth == 0 and token == ",":
            arguments.append([])
        else:
            arguments[-1].append(token)
    named = ("".join(tokens).partition("=") for tokens in arguments)
    return {name.strip(): value.strip() for name, _, value in named}


def _table(text: str) -> tuple[dict[str, object], dict[str, object]]:
    """Coefficients and standard errors. A wide table is wrapped into several blocks of three lines."""
    lines = text.strip("\n").split("\n")
    names: list[str] = []
    estimates: list[str] = []
    errors: list[str] = []
    for header, row, last in zip(lines, lines[1:], lines[2:], strict=False):
        if last.split()[:1] == ["s.e."]:
            names += _column_names(header, row)
            estimates += row.split()
            errors += last.split()[1:]
            if len(errors) != len(estimates):
                raise InputError(f"standard_errors: {last.strip()[:100]!r} does not have one for each coefficient.")
    if not names:
        raise InputError("coefficients: the table is not whole. Save R's output as printed, with its s.e. rows.")
    zeroed = [name for name, *cells in zip(names, estimates, errors, strict=True) if cells == ["0", "0"]]
    if any(ARMA_NAME.fullmatch(rename(name, 1)) for name in zeroed):
        raise held_fixed()
    return by_name(names, estimates), by_name(names, errors)


def _column_names(header: str, row: str) -> list[str]:
    ends = [number.end() for number in re.finditer(r"\S+", row)]
    if len(header.split()) == len(ends):
        return header.split()
    # A name holds a space. R aligns each name with the right edge of its number.
    if not set(ends) <= {word.end() for word in re.finditer(r"\S+", header)} or header[ends[-1] :].strip():
        raise InputError(
            f"coefficients: the names {header.strip()[:100]!r} do not line up with the numbers below them. "
            "Save R's output with its spacing intact."
        )
    return [header[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]
