"""Games with known answers: textbook examples, published exercises and traps."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import strategies as st

from zerosum.readers.game import Game

FOLDER = Path(__file__).parents[1] / "data" / "cases"
CASES = {case["id"]: case for path in sorted(FOLDER.glob("*.json")) for case in json.loads(path.read_text("utf-8"))}

every_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


def game_of(case):
    return Game(case["payoffs"], costs=case["costs"])


def strategies_of(case, side):
    return {tuple(map(Fraction, strategy)) for strategy in case[side]}


@st.composite
def tie_heavy_tables(draw, rows=(1, 4), columns=(1, 4)):
    """Few distinct payoffs, so that ties, flat stretches and degenerate pivots are common."""
    reach = draw(st.sampled_from([1, 2, 3, 9]))
    chance = draw(st.randoms(use_true_random=True))
    height, width = draw(st.integers(*rows)), draw(st.integers(*columns))
    return [[chance.randint(-reach, reach) for _ in range(width)] for _ in range(height)]
