"""Tables whose columns already have names and types: DataFrames and Parquet files."""

import numpy as np
import pandas as pd
import pyarrow as pa

from lagwise.engine.series.tables.cells import make_cells, refuse_large_table
from lagwise.engine.series.tables.packed import refuse_large_content, unpacking
from lagwise.engine.series.tables.table import Table


def read_parquet(data: bytes) -> pd.DataFrame:
    import pyarrow.parquet as pq

    with unpacking("Parquet file"):
        metadata = pq.read_metadata(pa.BufferReader(data))
        refuse_large_table(metadata.num_rows, metadata.num_columns)
        refuse_large_content(sum(metadata.row_group(n).total_byte_size for n in range(metadata.num_row_groups)))
        # As dictionaries, texts that repeat stay as small as they are in the file.
        texts = [column.path for column in metadata.schema if column.physical_type == "BYTE_ARRAY"]
        return pq.ParquetFile(pa.BufferReader(data), read_dictionary=texts).read().to_pandas(date_as_object=False)


def with_index_as_columns(frame: pd.DataFrame) -> pd.DataFrame:
    if frame.index.dtype.kind in "iu" and frame.index.name is None:  # row numbers
        return frame
    unnamed = frame.index.names == [None] and isinstance(frame.index, pd.DatetimeIndex | pd.PeriodIndex)
    return (frame.rename_axis("date") if unnamed else frame).reset_index(allow_duplicates=True)


def frame_table(frame: pd.DataFrame) -> Table:
    frame = with_index_as_columns(frame)
    refuse_large_table(*frame.shape)
    is_float = np.array([dtype.kind == "f" for dtype in frame.dtypes], bool)
    places = np.zeros(frame.shape, np.int32)
    texts, dates, taken = [pa.array([], pa.string())], {}, 0
    for number in np.flatnonzero(~is_float).tolist():
        column = frame.iloc[:, number]
        codes, words = _words(column)
        places[:, number] = np.where(codes < 0, 0, codes + taken + 1)
        texts.append(words)
        taken += len(words)
        if column.dtype.kind == "M" or isinstance(column.dtype, pd.PeriodDtype):
            dates[number] = pd.DatetimeIndex(column) if column.dtype.kind == "M" else pd.PeriodIndex(column)
    numbers = frame.iloc[:, is_float].to_numpy(np.float64, na_value=np.nan)
    places[:, is_float] = np.arange(taken + 1, taken + 1 + numbers.size, dtype=np.int32).reshape(numbers.shape)
    labels = [tuple(map(str, label)) if isinstance(label, tuple) else (str(label),) for label in frame.columns]
    return Table(
        make_cells(places, pa.concat_arrays(texts), numbers.ravel()),
        names=[" ".join(label).strip() for label in labels],
        aliases=labels,
        lines=np.arange(1, len(frame) + 1),
        typed_dates=dates,
    )


def _words(column: pd.Series) -> tuple[np.ndarray, pa.Array]:
    if column.dtype.kind == "b":
        column = column.astype("Int8")
    try:
        codes, values = column.factorize()
    except TypeError:  # lists and the like
        codes, values = column.astype(str).factorize()
    if values.dtype.kind in "iuM":
        values = values.tz_localize(None) if isinstance(values, pd.DatetimeIndex) else values
        return codes, pa.array(values).cast(pa.string())
    return codes, pa.array([str(value) for value in values.tolist()], pa.string())
