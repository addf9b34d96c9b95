from copy import deepcopy

from hypothesis import given, settings

from tests.support.cases import tie_heavy_tables
from tests.support.oracle import oracle
from zerosum.core.tableau import Tableau, optimal_mixes


@settings(max_examples=300)
@given(tie_heavy_tables())
def test_pivoting_ends_at_extreme_optimal_strategies(gains):
    _, rows, columns = oracle(gains)
    row, column = optimal_mixes(gains)
    assert row.probabilities() in rows
    assert column.probabilities() in columns


@given(tie_heavy_tables(rows=(2, 4), columns=(2, 4)))
def test_a_pivot_of_either_sign_undoes_itself(gains):
    tableau = Tableau.of_game(gains)
    tableau.pivot(0, 0)
    before = deepcopy(tableau)
    for row, column in [(1, 0), (0, 1), (1, 1)]:
        if tableau.rows[row][column]:
            tableau.pivot(row, column)
            assert tableau.denominator > 0
            tableau.pivot(row, column)
            assert tableau == before
