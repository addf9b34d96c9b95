"""Pick an engine for the game, and certify what it finds."""

from zerosum.core.certificate import Certificate
from zerosum.core.game import MatrixGame
from zerosum.core.tableau import optimal_mixes


def solve_exactly(game: MatrixGame) -> Certificate:
    return Certificate(game, *optimal_mixes(game.gains.listed().numerators))
