"""Payoffs that stay in a numpy or scipy array. A float stands for its shortest decimal, so 0.1 is 1/10.

The certificate's products are exact. Floating point only rules out the replies that are worse than the best by more
than its own rounding error could explain.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zerosum.core.limbs import Integers, packed, weighted_sums
from zerosum.core.mix import Mix
from zerosum.core.payoffs import ListedPayoffs, Payoffs

_LEAST_INT64 = -(1 << 63)


@dataclass(frozen=True, eq=False)
class ArrayPayoffs(Payoffs):
    """A 2-D array of int64, of finite float64 or of Python integers, with every entry over `denominator`."""

    array: NDArray[Any]
    denominator: int = 1

    @property
    def shape(self) -> tuple[int, int]:
        return self.array.shape[0], self.array.shape[1]

    def negated(self) -> "ArrayPayoffs":
        overflows = self.array.dtype == np.int64 and self.array.min() == _LEAST_INT64
        return ArrayPayoffs(-(self.array.astype(object) if overflows else self.array), self.denominator)

    def listed(self) -> ListedPayoffs:
        numerators, scale = as_integers(self.array)
        return ListedPayoffs(tuple(map(tuple, numerators.tolist())), scale * self.denominator)

    def guarantees(self, row: Mix, column: Mix) -> tuple[Fraction, Fraction]:
        return self._extreme(row, self.array, least=True), self._extreme(column, self.array.T, least=False)

    def _extreme(self, mix: Mix, array: NDArray[Any], *, least: bool) -> Fraction:
        numerators, scale = as_integers(_against_best_replies(mix, array, least))
        sums = weighted_sums(list(mix.weights.values()), numerators)
        return Fraction(int(sums.min() if least else sums.max()), mix.total * scale * self.denominator)


@dataclass(frozen=True, eq=False)
class SparsePayoffs(Payoffs):
    """A scipy `csr_array` of int64 or finite float64, with no cell stored twice and every entry over `denominator`."""

    array: Any
    denominator: int = 1

    @property
    def shape(self) -> tuple[int, int]:
        return int(self.array.shape[0]), int(self.array.shape[1])

    def dense(self) -> ArrayPayoffs:
        return ArrayPayoffs(self.array.toarray(), self.denominator)

    def negated(self) -> Payoffs:
        if self.array.dtype == np.int64 and self.array.min() == _LEAST_INT64:
            return self.dense().negated()
        return SparsePayoffs(-self.array, self.denominator)

    def listed(self) -> ListedPayoffs:
        return self.dense().listed()

    def guarantees(self, row: Mix, column: Mix) -> tuple[Fraction, Fraction]:
        return self._extreme(row, self.array, least=True), self._extreme(column, self.array.T, least=False)

    def _extreme(self, mix: Mix, array: Any, *, least: bool) -> Fraction:
        cells = _against_best_replies(mix, array, least).tocoo()
        numerators, scale = as_integers(cells.data)
        weights, sums = list(mix.weights.values()), [0] * cells.shape[1]
        for i, j, entry in zip(cells.row.tolist(), cells.col.tolist(), numerators.tolist(), strict=True):
            sums[j] += weights[i] * entry
        return Fraction(min(sums) if least else max(sums), mix.total * scale * self.denominator)


def _against_best_replies(mix: Mix, array: Any, least: bool) -> Any:
    """The rows that `mix` plays, in every column where its exact expectation could be the least (or greatest)."""
    rows = array[list(mix.weights)]
    if rows.dtype == object or (largest := max(float(rows.max()), -float(rows.min()))) > 1e307:
        return rows
    total = mix.total if least else -mix.total
    shares = np.array([weight / total for weight in mix.weights.values()])
    sums = np.einsum("i,ij->j", shares, rows) if isinstance(rows, np.ndarray) else shares @ rows
    # A sum of k products errs by at most k roundings, and the shares and the payoffs bring one more each.
    error = (len(shares) + 4) * (largest * 2.0**-52 + 5e-324)
    return rows[:, np.flatnonzero(sums <= sums.min() + 2 * error)]


def as_integers(array: NDArray[Any]) -> tuple[Integers, int]:
    """Numerators, and their one denominator."""
    if array.dtype != np.float64:
        return array, 1
    largest = float(np.abs(array).max(initial=0))
    for places in range(23):
        # Decimals of up to 15 digits all read as different floats, so one that reads as this float is its shortest.
        if largest * 10**places >= 1e15:
            break
        if _whole(array.flat[:16], places) is not None and (numerators := _whole(array, places)) is not None:
            return numerators.astype(np.int64), 10**places
    decimals = [_decimal(number) for number in array.ravel().tolist()]
    lowest = min(0, min(exponent for _, exponent in decimals))
    powers = [10**shift for shift in range(max(exponent for _, exponent in decimals) - lowest + 1)]
    scaled = [digits * powers[exponent - lowest] for digits, exponent in decimals]
    return packed(scaled).reshape(array.shape), 10**-lowest


def _whole(array: NDArray[np.float64], places: int) -> NDArray[np.float64] | None:
    """The array times 10^places, if every entry has that many decimal places at most."""
    scale = float(10**places)
    numerators: NDArray[np.float64] = np.rint(array * scale)
    return numerators if np.array_equal(numerators / scale, array) else None


def _decimal(number: float) -> tuple[int, int]:
    """The digits of the shortest decimal, and the power of ten that multiplies them."""
    mantissa, _, exponent = repr(number).partition("e")
    whole, _, fraction = mantissa.partition(".")
    return int(whole + fraction), (int(exponent) if exponent else 0) - len(fraction)
