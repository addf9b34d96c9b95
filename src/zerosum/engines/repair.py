"""From a guess to a proven answer, however wrong the guess is.

Each round that fails the certificate either adds the strategies that refute it or doubles the length of the
arithmetic. Both run out: at worst the whole game is solved by exact pivots, which always terminate.
"""

import numpy as np

from zerosum.core.certificate import Certificate, NotOptimal
from zerosum.core.decimals import as_integers
from zerosum.core.game import MatrixGame
from zerosum.core.limbs import Integers, magnitude, weighted_sums
from zerosum.core.mix import Mix
from zerosum.core.progress import report
from zerosum.core.tableau import Tableau
from zerosum.engines.growing import SubGame
from zerosum.engines.kernel import mixes_of
from zerosum.engines.pivoting import Basis, Stuck
from zerosum.engines.precise import optimised
from zerosum.engines.scaled import Indices, Stored, block

_FIRST_BITS = 256
_FEWEST_REPLIES = 100
_EXACT_PIVOTS_UP_TO = 8


def certified(game: MatrixGame, payoffs: Stored, basis: Basis) -> Certificate:
    """The proven answer, at or from `basis`. `payoffs` are the game's gains."""
    part, bits, solved = SubGame(*basis, len(basis.rows)), _FIRST_BITS, False
    while True:
        try:
            row, column = mixes_of(payoffs, part.basis)
            report("Checking the proof")
            return Certificate(game, row, column)
        except NotOptimal:
            rows = _refuting(payoffs.array.T, column, part.rows, -1)
            columns = _refuting(payoffs.array, row, part.columns, 1)
            if solved and not len(rows) and not len(columns):
                bits *= 2
            part = part.widened(rows, columns)
        except Stuck:
            # The basis is singular, which one cell never is.
            part, bits = SubGame(part.rows, part.columns, 1), bits * 2
        part, bits = _solved(payoffs, part, bits)
        solved = True


def _refuting(array: Integers, mix: Mix, known: Indices, sign: int) -> Indices:
    """The columns, not yet known, that do best against `mix`, among those that beat the basis's own."""
    entries, _ = as_integers(block(array, np.array(list(mix.weights)), np.arange(array.shape[1])))
    losses = sign * weighted_sums(list(mix.weights.values()), entries)
    better = np.setdiff1d(np.flatnonzero(losses < losses[known[0]]), known)
    return better[np.argsort(losses[better])[: max(_FEWEST_REPLIES, len(known))]]


def _solved(payoffs: Stored, part: SubGame, bits: int) -> tuple[SubGame, int]:
    """The sub-game at a basis that looks optimal with `bits` bits, or with as many more as it takes to find one."""
    short = min(len(part.rows), len(part.columns))
    while True:
        numerators, _ = as_integers(block(payoffs.array, part.rows, part.columns))
        # No minor is longer than this, so by then exact pivots cost no more.
        if short <= _EXACT_PIVOTS_UP_TO or bits > 4 * short * (short * magnitude(numerators)).bit_length():
            return part.rebased(_by_exact_pivots(numerators)), bits
        local, settled = optimised(numerators, part.size, bits)
        part = part.rebased(local.basis)
        if settled:
            return part, bits
        bits *= 2


def _by_exact_pivots(numerators: Integers) -> Basis:
    report("Pivoting exactly")
    tableau = Tableau.of_game(numerators.tolist())
    tableau.maximise()
    width = numerators.shape[1]
    rows = [variable - width for variable in tableau.nonbasic if variable >= width]
    return Basis(np.array(rows), np.array([variable for variable in tableau.basic if variable < width]))
