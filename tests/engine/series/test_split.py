import io
import pickle

import numpy as np
import pandas as pd
import pytest

from lagwise.engine.errors import InputError
from lagwise.engine.series import as_series, read, split

MONTHS = pd.date_range("2020-01-31", periods=3, freq="ME")
LONG = pd.DataFrame({"unique_id": [2, 1] * 3, "ds": MONTHS.repeat(2), "y": [7.0, 1, 3, 2, 9, 4], "price": range(6)})


def loaded(source, **options):
    return {key: pickle.loads(pickle.dumps(load))()[0].tolist() for key, load in split(source, **options)}


def test_the_long_format_needs_no_options_and_keys_keep_their_type():
    assert loaded(LONG) == {2: [7, 3, 9], 1: [1, 2, 4]}
    assert loaded(io.StringIO(LONG.to_csv())) == {"2": [7, 3, 9], "1": [1, 2, 4]}


def test_several_labels_and_regressors():
    frame = LONG.rename(columns={"unique_id": "shop", "y": "units"}).assign(item="tea").set_index("ds")
    y, exog = dict(split(frame, by=["shop", "item"], exog=["price"]))[1, "tea"]()
    assert (y.name, y.index.equals(MONTHS), exog["price"].tolist()) == ("units", True, [1, 3, 5])


def test_wide_tables_in_either_direction():
    wide = pd.DataFrame({"tea": [7, 3, 9], "rice": [np.nan, 2, 4]}, MONTHS)
    across = wide.T.rename_axis("item").reset_index()
    for source in (wide, wide.T, io.StringIO(wide.to_csv()), io.StringIO(wide.T.to_csv())):
        assert loaded(source) == {"tea": [7, 3, 9], "rice": [2, 4]}
    assert loaded(across.assign(shop="A"), by=["shop", "item"]) == {("A", "tea"): [7, 3, 9], ("A", "rice"): [2, 4]}


def test_a_fault_stays_with_its_series():
    rows = ["a,2020-01,1", "a,2020-02,2", "b,2020-01,oops", "c,2020-01,1", "c,2020-01,2", "d,soon,1", "e,2020-01,"]
    loads = dict(split(io.StringIO("\n".join(["s,m,v", *rows, "a,2020-03,3"])), by="s"))
    assert loads["a"]()[0].tolist() == [1, 2, 3]
    for key, message in {"b": "Row 4", "c": "duplicate", "d": "'soon'", "e": "no observations"}.items():
        with pytest.raises(InputError, match=message):
            loads[key]()


def test_a_long_table_asks_for_by():
    with pytest.raises(InputError, match="--by.*'shop'"):
        split(LONG.rename(columns={"unique_id": "shop"}).astype({"shop": str}).replace({"1": "A", "2": "B"}))


def test_the_recorded_options_repeat_the_reading(tmp_path):
    LONG.to_csv(tmp_path / "long.csv", index=False)
    for _, load in split(tmp_path / "long.csv"):
        y = load()[0]
        assert read(tmp_path / "long.csv", **as_series(y).source.options).equals(y)


def test_labels_that_look_like_quarters_lose_no_rows():
    text = "unique_id,ds,y\n" + "".join(f"Q{n},{step},{n}\n" for n in range(1, 7) for step in (1, 2, 3))
    assert loaded(io.StringIO(text)) == {f"Q{n}": [n] * 3 for n in range(1, 7)}
