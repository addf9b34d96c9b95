from fractions import Fraction

import pytest

from zerosum.core.certificate import Certificate, NotOptimal
from zerosum.core.mix import Mix
from zerosum.readers.game import Game

GAME = Game("-1 2; 1 -1")
ROW, COLUMN = Mix(2, {0: 2, 1: 3}), Mix(2, {0: 3, 1: 2})


def test_optimal_strategies_prove_the_value():
    assert Certificate(GAME, ROW, COLUMN).value == Fraction(1, 5)


@pytest.mark.parametrize("row", [COLUMN, Mix(2, {0: 1}), Mix(2, {}), Mix(3, {0: 2, 1: 3}), Mix(2, {-2: 2, 1: 3})])
def test_anything_else_is_refused(row):
    with pytest.raises(NotOptimal):
        Certificate(GAME, row, COLUMN)


def test_equalising_weights_that_are_negative_are_refused():
    with pytest.raises(NotOptimal):
        Certificate(Game("0 -10; 1 2"), Mix(2, {0: 1, 1: 10}), Mix(2, {0: 12, 1: -1}))
