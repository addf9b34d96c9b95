"""numpy arrays, scipy's sparse matrices and DataFrames."""

from dataclasses import replace
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from zerosum.core import limits
from zerosum.core.arrays import ArrayPayoffs, SparsePayoffs
from zerosum.core.errors import InputError, LimitError
from zerosum.core.game import MatrixGame
from zerosum.readers.bulk import has_decimals
from zerosum.readers.cells import game_from_cells
from zerosum.readers.grid import check_cell_count
from zerosum.readers.labels import player_names, strategy_labels
from zerosum.readers.storage import FEW_CELLS

_CHUNK = 1 << 16


def game_from_array(array: Any, *, is_ours: bool = False) -> MatrixGame:
    """Unless `is_ours` says that nobody else holds the array, the game keeps a copy of its own."""
    if hasattr(array, "mask"):
        if array.ndim == 2 and array.mask.any():
            _refuse(np.argwhere(array.mask)[0], " is masked, and every cell needs a payoff")
        array = array.filled()
    array = np.asarray(array)
    if array.ndim == 1:
        array = array[np.newaxis]
    if array.ndim == 3 and array.shape[2] == 2 and array.size:
        check_cell_count(array.size)
        return game_from_cells([[tuple(pair) for pair in row] for row in array])
    _check_shape(array.shape)
    if array.size > limits.ARRAY_CELLS:
        raise LimitError(f"the array is past the limit of {limits.ARRAY_CELLS:,} cells. Give it as a sparse matrix")
    if array.size <= FEW_CELLS and (array.dtype.kind in "iu" or array.dtype == np.float64):
        return game_from_cells(array.tolist())
    if array.dtype.kind == "c" and not array.imag.any():
        array = array.real
    held = _exactly_held(array, is_ours) if array.size > FEW_CELLS else None
    if held is None:
        check_cell_count(array.size)
        return game_from_cells(array.tolist() if array.dtype.kind in "biuOU" else list(map(list, array)))
    if held.dtype == np.float64 and not np.isfinite(held).all():
        place = np.argwhere(~np.isfinite(held))[0]
        _refuse(place, f": '{held[tuple(place)]}' is not a finite number")
    return MatrixGame(ArrayPayoffs(held), decimal=has_decimals(held))


def game_from_sparse(matrix: Any) -> MatrixGame:
    from scipy.sparse import csr_array

    _check_shape(matrix.shape)
    if max(matrix.shape) > limits.SPARSE_SIDE or matrix.nnz > limits.ARRAY_CELLS:
        raise LimitError(
            f"the sparse matrix is past the limit of {limits.SPARSE_SIDE:,} strategies for a player and"
            f" {limits.ARRAY_CELLS:,} stored payoffs"
        )
    if int(matrix.shape[0]) * int(matrix.shape[1]) <= FEW_CELLS:
        return game_from_array(matrix.toarray(), is_ours=True)
    rows = csr_array(matrix, copy=True)
    rows.sum_duplicates()
    rows.eliminate_zeros()
    entries = _exactly_held(rows.data, is_ours=True)
    if entries is None:
        raise InputError(f"the sparse matrix holds {rows.dtype} entries. Convert it to int64 or float64")
    if not np.isfinite(entries).all():
        k = np.flatnonzero(~np.isfinite(entries))[0]
        row = np.searchsorted(rows.indptr, k, side="right") - 1
        _refuse((row, rows.indices[k]), f": '{entries[k]}' is not a finite number")
    rows.data = entries
    return MatrixGame(SparsePayoffs(rows), decimal=has_decimals(entries))


def game_from_frame(frame: Any, labels: bool | None) -> MatrixGame:
    """A pandas DataFrame, or a frame like it that has no index."""
    notices: list[str] = []
    index = getattr(frame, "index", None)
    if index is not None and labels is not False and frame.shape[1] > 1 and _starts_with_names(frame):
        notices.append("Took the frame's first column for row labels.")
        index, frame = frame.iloc[:, 0].to_list(), frame.iloc[:, 1:]
    if index is not None and len(set(frame.dtypes)) > 1:
        # One dtype for all would round long integers and lengthen float32s.
        check_cell_count(frame.size)
        columns = [_python_numbers(column.to_numpy()) for _, column in frame.items()]
        game = game_from_cells(list(map(list, zip(*columns, strict=True))))
    else:
        game = game_from_array(frame.to_numpy())
    if labels is False:
        return game
    names = [getattr(axis, "name", None) for axis in (index, frame.columns)]
    return replace(
        game,
        given_row_labels=_axis_labels(index, game.shape[0], "row", notices),
        given_column_labels=_axis_labels(frame.columns, game.shape[1], "column", notices),
        players=player_names(names, notices) if all(names) else game.players,
        notices=(*notices, *game.notices),
    )


def _starts_with_names(frame: Any) -> bool:
    """Whether the labels are in the first column, as `read_csv` leaves them without `index_col`."""
    from zerosum.readers.layout import is_word

    return _is_unlabelled(frame.index) and len(frame) > 0 and all(map(is_word, frame.iloc[:, 0]))


def _is_unlabelled(axis: Any) -> bool:
    return axis is None or (getattr(axis, "start", None) == 0 and axis.step == 1)


def _axis_labels(axis: Any, count: int, side: str, notices: list[str]) -> tuple[str, ...] | None:
    if _is_unlabelled(axis):
        return None
    names = (", ".join(map(str, name)) if isinstance(name, tuple) else name for name in axis)
    return strategy_labels(names, count, side, notices)


def _python_numbers(column: NDArray[Any]) -> list[Any]:
    held = _exactly_held(column, is_ours=True)
    return list(column) if held is None else held.tolist()


def _check_shape(shape: tuple[int, ...]) -> None:
    if len(shape) != 2:
        raise InputError(f"a game is a table of rows and columns, but this array has {len(shape)} dimensions")
    if 0 in shape:
        raise InputError(f"there are no payoffs: the array is {shape[0]}×{shape[1]}")


def _exactly_held(array: NDArray[Any], is_ours: bool) -> NDArray[Any] | None:
    """The same numbers as int64 or float64, if those can hold them."""
    kind, size = array.dtype.kind, array.dtype.itemsize
    if kind in "bi" or (kind == "u" and (size < 8 or array.max(initial=0) < 2**63)):
        return array.astype(np.int64, order="C", copy=not is_ours)
    if kind == "f" and size == 8:
        return array.astype(np.float64, order="C", copy=not is_ours)
    if kind == "f" and size < 8:
        narrow = array.astype(f"f{size}", copy=False).ravel()
        wide = np.empty(narrow.size)
        for start in range(0, narrow.size, _CHUNK):
            wide[start : start + _CHUNK] = _widened(narrow[start : start + _CHUNK])
        return wide.reshape(array.shape)
    return None


def _widened(narrow: NDArray[Any]) -> NDArray[np.float64]:
    """The float64s that stand for the same shortest decimals: a float32's 0.1 must not become 0.10000000149."""
    with np.errstate(all="ignore"):
        wide = narrow.astype(np.float64)
        size = np.abs(wide)
        # Arithmetic finds the decimal where powers of ten are exact and the gaps on both sides of the float are
        # equal. Printing, which is far slower, finds the rest.
        is_ordinary = (size > 1e-4) & (size < 1e3 if narrow.itemsize == 2 else size < 1e6)
        is_ordinary &= np.abs(np.frexp(wide)[0]) != 0.5
        left = np.flatnonzero(is_ordinary)
        digits = np.finfo(narrow.dtype).precision
        scale = (10.0 ** np.arange(16))[digits - 1 - np.floor(np.log10(size[left])).astype(np.intp)]
        while left.size:
            decimals = np.rint(wide[left] * scale) / scale
            fits = decimals.astype(narrow.dtype) == narrow[left]
            wide[left[fits]] = decimals[fits]
            left, scale = left[~fits], scale[~fits] * 10
    rest = ~is_ordinary & (narrow != 0)
    values, places = np.unique(narrow[rest], return_inverse=True)
    wide[rest] = values.astype(str).astype(np.float64)[places]
    return wide


def _refuse(place: Any, fault: str) -> NoReturn:
    row, column = int(place[0]) + 1, int(place[1]) + 1
    raise InputError(f"row {row}, column {column}{fault}", row, column)
