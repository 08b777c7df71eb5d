"""Other programs' names for coefficients and transforms, in lagwise's words."""

import re
from collections.abc import Iterable

from lagwise.engine.errors import InputError
from lagwise.engine.review.submission.values import claim, is_absent

ARMA_NAME = re.compile(r"(ar|ma)\.(S\.)?L\d+")
CONSTANT_NAME = re.compile(r"intercept|mean|drift|trend\d")
_R_NAME = re.compile(r"(s?)(ar|ma)(\d{1,4})")
_SYNONYMS = {"const": "mean", "sigma^2": "sigma2", "trend.2": "trend2", "trend.3": "trend3"}
_OTHER_TRANSFORMS = re.compile(r"\b(diff|sqrt|log10|log2|log1p|boxcox|scale)\(", re.IGNORECASE)
_BOX_COX = re.compile(r"(?:forecast::)?BoxCox\([^,]+, (?:lambda = )?(-?[\d.]+)\)")
_LOG = re.compile(r"\b(?:log|ln)\(", re.IGNORECASE)
_MORE_THAN_LOG = re.compile(r"[+*/^]| - |\bbase\b|\blog\([^,()\[\]]++, \d")


def rename(name: str, period: int) -> str:
    if match := _R_NAME.fullmatch(name):
        seasonal, part, lag = match.groups()
        return f"{part}.S.L{int(lag) * period}" if seasonal else f"{part}.L{lag}"
    return _SYNONYMS.get(name, name)


def regressors_among(names: Iterable[str]) -> list[str]:
    """The names in a program's table of coefficients that are not the model's own."""
    return [
        name
        for name in names
        if not (ARMA_NAME.fullmatch(own := rename(name, 1)) or CONSTANT_NAME.fullmatch(own) or own == "sigma2")
    ]


def by_name(names: Iterable[str], values: Iterable[object]) -> dict[str, object]:
    table: dict[str, object] = {}
    for name, value in zip(names, values, strict=True):
        if name in table:
            raise InputError(f"coefficients: {name!r} is given twice. Give each its own name.")
        table[name] = value
    return table


def transform_of(response: str, box_cox: object = None) -> str:
    """The transform, from the modelled series' printed name and the Box-Cox lambda, if there is one."""
    if is_absent(box_cox) and (call := _BOX_COX.fullmatch(response)):
        response, box_cox = "", call[1]
    if not is_absent(box_cox) and claim("transform", box_cox).value != 0:
        raise InputError(
            f"transform: the model has a Box-Cox lambda of {box_cox}, and only lambda 0 (logs) can be reviewed. "
            "Submit its orders and coefficients as YAML, with the transformed series as the data."
        )
    logs = len(_LOG.findall(response)) + (not is_absent(box_cox))
    if logs > 1 or _OTHER_TRANSFORMS.search(response) or (_LOG.search(response) and _MORE_THAN_LOG.search(response)):
        raise InputError(
            f"transform: the model is of {response[:100]!r}, and only a series or its natural log can be reviewed. "
            "State differences in the order; or rename the series in the summary, and give its values as the data."
        )
    return "log" if logs else "none"


def held_fixed() -> InputError:
    return InputError(
        "coefficients: some were held fixed, and a review estimates them all. Submit the model without the constraint."
    )
