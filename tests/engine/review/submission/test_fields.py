import gzip
import json
import pickle
from dataclasses import asdict, replace

import numpy as np
import pandas as pd
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lagwise.engine.errors import InputError
from lagwise.engine.limits import MAX_SUBMISSION_BYTES
from lagwise.engine.review.submission import read_submission

FULL = {
    "order": (1, 1, 0),
    "seasonal_order": (0, 0, 1, 4),
    "transform": "log",
    "regressors": ["price"],
    "software": "SAS",
    "coefficients": {"ar.L1": 0.51, "ma.S.L4": -0.3, "drift": 1.5e-05, "price": -2.25},
    "standard_errors": {"ar.L1": 0.08},
    "loglik": -12.5,
    "forecasts": [101.5, 102.25],
    "expected_signs": {"price": "-"},
}


@pytest.mark.parametrize(
    ("fields", "constant"),
    [
        ({"order": [1, 0, 0]}, True),
        ({"order": "(1, 1, 0)"}, False),
        ({"order": [1, 0, 0], "seasonal_order": [0, 1, 0, 12]}, False),
        ({"order": [1, 0, 0], "seasonal_order": [0, 0, 0, 0], "constant": "no"}, False),
        ({"order": [1, 0, 0], "seasonal_order": "None", "regressors": "none"}, True),
        ({"order": [1, 0, 0], "coefficients": {"ar1": 0.5}}, False),
        ({"order": [0, 1, 0], "coefficients": {"intercept": 0.5}}, True),
        ({"order": [1, 1, 0], "coefficients": {"ar.L1": 0.5}, "constant": True}, True),
    ],
)
def test_the_constant_and_other_defaults(fields, constant):
    read = read_submission(fields)
    assert (read.constant, read.transform, read.regressors, read.loglik) == (constant, "none", (), None)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.yaml", yaml.dump(FULL)), ("a.json", json.dumps(FULL, indent="\t")), ("a.txt", yaml.safe_dump(FULL))],
)
def test_files_say_what_the_mapping_says(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    read, expected = read_submission(str(tmp_path / name)), read_submission(FULL)
    assert replace(read, source=expected.source) == expected
    assert (read.coefficients, read.expected_signs, read.source.file) == (FULL["coefficients"], {"price": -1}, name)


def test_numpy_and_pandas_values_become_primitives():
    arrays = {"order": np.array(FULL["order"]), "constant": np.True_}
    read = read_submission(FULL | arrays | {key: pd.Series(FULL[key]) for key in ("coefficients", "forecasts")})
    assert json.dumps(asdict(read)) == json.dumps(asdict(read_submission(FULL)))


@pytest.mark.parametrize("form", ["order: [0, 0, 0]\nloglik: {}\n", '{{"order": [0, 0, 0],\n"loglik": {}}}'])
@given(value=st.floats(-1e6, 1e6), places=st.integers(0, 8))
def test_precision_follows_the_printed_digits(form, value, places):
    text = f"{value:.{places}f}"
    read = read_submission(form.format(text))
    assert (read.loglik, read.precision.loglik) == (float(text), float(f"0.5e-{places}"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"order": None}, "order: it is missing"),
        ({"seasonal": 1}, "Did you mean 'seasonal_order'"),
        ({"order": [1, 1]}, "order: expected three"),
        ({"order": [1, -1, 0]}, "order: .*whole numbers"),
        ({"order": [1.5, 0, 0]}, "order: .*whole numbers"),
        ({"order": 1}, "order: expected"),
        ({"order": [10**9, 0, 0]}, "order: p is"),
        ({"seasonal_order": [0, 1, 1]}, "seasonal_order: it needs a period"),
        ({"seasonal_order": [0, 1, 1, 1]}, "seasonal_order: it needs a period"),
        ({"seasonal_order": [0, 1, 1, 8760]}, "seasonal_order: .*limit"),
        ({"coefficients": {"ar.L1": 0.5, "ma.L1": 0.1}}, "coefficients: .* has no ma.L1"),
        ({"coefficients": {"mean": 0.5}}, "coefficients: the model has ar.L1"),
        ({"coefficients": {"ar.L1": 0.5, "ar1": 0.5}}, "given twice"),
        ({"coefficients": {"ar.L1": 0.5, "price": 1}}, "coefficients: .*`regressors`"),
        ({"coefficients": {"ar.L1": 0.5}, "regressors": "price"}, "coefficients: the model has price"),
        ({"coefficients": {"ar.L1": "0,5"}}, "coefficients: 'ar.L1': expected a number"),
        ({"coefficients": {"ar.L1": float("nan")}}, "coefficients: 'ar.L1'"),
        ({"coefficients": {"ar.L1": "1e999"}}, "finite"),
        ({"coefficients": [0.5]}, "coefficients: expected"),
        ({"coefficients": {"ar.L1": 0.5, "sigma2": -1}}, "sigma2"),
        ({"coefficients": {"ar.L1": 0.5, "mean": 1}, "constant": False}, "constant: it is false"),
        ({"coefficients": {"ar.L1": 0.5, "mean": 1, "intercept": 1}}, "Keep one"),
        ({"coefficients": {"mean": 1}, "order": [0, 1, 0]}, "called drift or intercept"),
        ({"standard_errors": {"ar.L1": 0.1}}, "standard_errors: .*without coefficients"),
        ({"coefficients": {"ar.L1": 0.5}, "standard_errors": {"ar.L1": -1}}, "standard_errors"),
        ({"constant": "maybe"}, "constant: expected"),
        ({"transform": "sqrt"}, "transform: .*sqrt"),
        ({"regressors": ["a", "a"]}, "regressors: .*twice"),
        ({"regressors": list(range(51))}, "regressors: .*limit"),
        ({"expected_signs": {"price": "+"}}, "expected_signs: unknown"),
        ({"expected_signs": {"ar.L1": "up"}}, "expected_signs"),
        ({"forecasts": [1, None]}, "forecasts: number 2"),
    ],
)
def test_the_faulty_field_is_named(change, cause):
    with pytest.raises(InputError, match=cause):
        read_submission({"order": [1, 0, 0]} | change)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("absent.pkl", None, "never loads one.*summary"),
        ("absent.RDS", None, "never loads one.*capture.output"),
        ("absent.yaml", None, "cannot be read"),
        ("model.yaml", pickle.dumps(FULL), "never loads one"),
        ("model.txt", gzip.compress(b"X\n", mtime=0), "compressed"),
        ("model.txt", bytes(range(256)), "not a text file"),
        ("model.yaml", b"", "order: it is missing"),
        ("model.yaml", b"ordr: [1, 0, 0]", "Did you mean 'order'"),
        ("model.yaml", b"order: [1, 0, 0]\norder: [2, 0, 0]", "line 2.*twice"),
        ("model.yaml", b"order: !!python/name:len", "tags"),
        ("model.json", b'{"order": [1, 0, 0], "order": [2, 0, 0]}', "twice"),
        ("model.json", b'{"order": [1, 0, 0]\n"constant": true}', "line 2"),
        ("model.json", b'{"order": ' + b"[" * 100_000, "not valid JSON"),
        ("model.json", b'{"format_version": 1}', "model: the record has none"),
        ("model.txt", b" " * (MAX_SUBMISSION_BYTES + 1), "larger than"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_unusable_files(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read_submission(tmp_path / name)
