"""Pivoting for games that floats alone cannot settle.

The dictionary of a basis is worked out in long arithmetic. Rounded to floats and rescaled, it shows errors that were
far below the rounding of the payoffs, and fast pivots remove them: this is iterative refinement. Where that goes round
in circles, the pivots themselves are made in long decimals.
"""

from collections.abc import Callable
from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext
from typing import Any

import numpy as np
from flint import arb, arb_mat, ctx, fmpz_mat
from numpy.typing import NDArray

from zerosum.core.limbs import Integers, magnitude
from zerosum.core.progress import report
from zerosum.engines.growing import SubGame
from zerosum.engines.pivoting import Dictionary, Stuck, bordered
from zerosum.engines.scaled import Floats, block

_ROUNDS = 12
_REFINING_BITS = 1_500
"""With more bits than this, a dictionary's entries may be out of the range of floats."""
_BLOCKING_CELLS = 200_000


def optimised(numerators: Integers, size: int, bits: int) -> tuple[SubGame, bool]:
    """The best basis found from the first `size` rows and columns, and whether it looks optimal at this precision."""
    best = part = SubGame(np.arange(numerators.shape[0]), np.arange(numerators.shape[1]), size)
    try:
        least = np.inf
        for _ in range(_ROUNDS if bits <= _REFINING_BITS else 0):
            dictionary = _dictionary(numerators, part, bits, float)
            shortfall = -min(dictionary.levels.min(), dictionary.prices.min())
            if shortfall <= 0:
                return part, True
            if shortfall < least:
                best, least = part, shortfall
            _rescale(dictionary)
            dictionary.optimise(1e-9, "Refining the strategies")
            part = part.rebased(dictionary.basis())
        digits = bits // 4
        with localcontext(prec=digits, Emin=MIN_EMIN, Emax=MAX_EMAX):
            dictionary = _dictionary(numerators, best, bits, _as_decimal)
            settled = dictionary.optimise(Decimal(10) ** -(digits * 2 // 3), f"Working to {digits} digits")
            return (best.rebased(dictionary.basis()) if settled else best), settled
    except Stuck:
        return best, False


def _dictionary(numerators: Integers, part: SubGame, bits: int, number: Callable[[arb], Any]) -> Dictionary:
    """Worked out to `bits`, then converted by `number`. Stuck if the basis is too near singular for that many."""
    report("Refining the strategies", blocking=numerators.size > _BLOCKING_CELLS)
    (height, width), size = numerators.shape, part.size
    centred = block(numerators, part.rows, part.columns).astype(object)
    centred -= centred[0, 0]
    unit = 1 << magnitude(centred).bit_length()
    system = bordered(centred, unit)
    rows, columns = np.r_[:size, height], np.r_[:size, width]
    kernel, below = system[np.ix_(rows, columns)], system[size:height, columns]
    system[:, columns] = 0
    system[rows, columns] = -unit
    usual, ctx.prec = ctx.prec, bits
    try:
        top = _balls(kernel).solve(_balls(-system[rows]), algorithm="approx")
        bottom = (_balls(below) * top + _balls(system[size:height])) / unit
        entries = np.array([number(entry) for entry in top.entries() + bottom.entries()]).reshape(height + 1, width + 1)
    except ZeroDivisionError:
        raise Stuck from None
    finally:
        ctx.prec = usual
    sizes, two = np.abs(entries), number(arb(2))
    if not sizes.max() < two ** (bits // 3):
        raise Stuck
    entries[sizes < two ** -(bits // 2)] = 0 * two
    table = np.full((height + 2, width + 2), 0 * two, order="F")
    table[np.r_[rows, size:height], :-1] = entries
    return Dictionary.of_table(table, size)


def _balls(numbers: NDArray[Any]) -> arb_mat:
    return arb_mat(fmpz_mat(numbers.shape[0], numbers.shape[1], numbers.ravel().tolist()))


def _as_decimal(ball: arb) -> Decimal:
    mantissa, exponent = ball.mid().man_exp()
    return int(mantissa) * Decimal(2) ** int(exponent)


def _rescale(dictionary: Dictionary) -> None:
    """Choose units in which the entries are near 1, and so are the worst level and the worst price."""
    table: Floats = dictionary.table
    present = table[:-2, :-2] != 0
    logs = np.log2(np.abs(table[:-2, :-2]), where=present, out=np.zeros(present.shape))
    across = np.zeros(logs.shape[1])
    for _ in range(4):
        down = ((logs - across) * present).sum(axis=1, keepdims=True) / present.sum(axis=1, keepdims=True).clip(1)
        across = ((logs - down) * present).sum(axis=0) / present.sum(axis=0).clip(1)
    table[:-2] /= 2**down
    table[:, :-2] /= 2**across
    for amounts in (dictionary.levels, dictionary.prices):
        if amounts.min() < 0:
            amounts /= -amounts.min()
