"""Large tables of plain numbers, read by numpy at once. Anything unusual is left to be read cell by cell."""

from decimal import Decimal
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zerosum.core.arrays import ArrayPayoffs
from zerosum.core.game import MatrixGame
from zerosum.readers.grid import Origin, Rows, check_cell_count

_EXACT_INTEGERS = 2**53
_EXACT_DIGITS = 15
_PAST_INT64 = b"0" * 19
"""As an outline. Early versions of numpy 2 read an integer that overflows as a wrong one, and only warn."""
_AS_ZEROS = bytes.maketrans(b"123456789.", b"0" * 10)


def integer_payoffs(numerators: list[list[int]], denominator: int) -> ArrayPayoffs:
    try:
        return ArrayPayoffs(np.array(numerators, dtype=np.int64), denominator)
    except OverflowError:
        return ArrayPayoffs(np.array(numerators, dtype=object), denominator)


def plain_game(body: Rows, origin: Origin) -> MatrixGame | None:
    array = _from_text(body, origin) if isinstance(body[0][0], str) else _from_floats(body)
    return None if array is None else MatrixGame(ArrayPayoffs(array), decimal=has_decimals(array))


def bare_csv_game(text: str) -> MatrixGame | None:
    """A CSV of short numbers and nothing else, read without a string for each cell."""
    outline = text.encode(errors="replace").translate(_AS_ZEROS)
    lines = text.rstrip("\n").split("\n")
    # An empty row, or a first row that counts up as pandas's header does, calls for a notice or a question.
    if outline.translate(None, b"0-,\n") or not all(lines) or text.startswith("0,1,2,"):
        return None
    decimal = "." in text
    if (b"0" * (_EXACT_DIGITS + 1) if decimal else _PAST_INT64) in outline:
        return None
    check_cell_count(outline.count(b",") + len(lines))
    try:
        array = np.loadtxt(lines, dtype=np.float64 if decimal else np.int64, delimiter=",", ndmin=2)
    except (ValueError, OverflowError):
        return None
    return MatrixGame(ArrayPayoffs(array), decimal=has_decimals(array))


def has_decimals(array: NDArray[Any]) -> bool:
    if array.dtype.kind != "f":
        return False
    # The first few entries nearly always tell, and save a pass over the rest.
    return any(not np.array_equal(part, np.rint(part)) for part in (array.flat[:64], array))


def _from_floats(body: Rows) -> NDArray[np.float64] | None:
    kinds = set(map(type, chain.from_iterable(body)))
    if kinds == {int} or not kinds <= {int, float, np.float64}:
        return None
    try:
        array = np.array(body, dtype=np.float64)
    except OverflowError:
        return None
    return array if np.abs(array).max() < (_EXACT_INTEGERS if int in kinds else np.inf) else None


def _from_text(body: Rows, origin: Origin) -> NDArray[Any] | None:
    try:
        lines = [",".join(row) for row in body]
        written = ",".join(lines).encode("ascii")
        others = written.translate(None, b"0123456789+-, ")
        if not others and _PAST_INT64 in written.translate(_AS_ZEROS):
            return None
        # Among semicolons, 1.200 may be a thousand and two hundred.
        if others.translate(None, b".eE") or (others and origin == "semicolons") or not all(lines):
            return None
        array = np.loadtxt(lines, dtype=np.float64 if others else np.int64, delimiter=",", ndmin=2)
    except (TypeError, ValueError, OverflowError):
        return None
    if array.shape != (len(body), len(body[0])):
        return None
    if not others or (not others.strip(b".") and max(map(len, chain.from_iterable(body))) <= _EXACT_DIGITS):
        return array
    return array if np.isfinite(array).all() and _are_shortest(body, array) else None


def _are_shortest(body: Rows, array: NDArray[Any]) -> bool:
    """Whether each cell says just what its float stands for, so that the array loses nothing."""
    try:
        return all(
            text == shortest or Decimal(text) == Decimal(shortest)
            for texts, floats in zip(body, array, strict=True)
            for text, shortest in zip(texts, map(repr, floats.tolist()), strict=True)
        )
    except ArithmeticError:
        return False
