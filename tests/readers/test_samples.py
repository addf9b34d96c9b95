"""Tables as people type and save them, each with its right reading or the cause to name."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from zerosum import ZerosumError, read, solve

FOLDER = Path(__file__).parents[1] / "data" / "inputs"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
CAUSES = {
    "ragged.txt": "row 2 has 2 payoffs where row 1 has 3",
    "empty-cell.csv": "row 2, column 2 is empty",
    "typo.csv": "row 2, column 2: '5O' is not a number",
    "typo-in-first-cell.txt": "row 1, column 1: '1O' is not a number",
    "not-zero-sum.txt": "not constant-sum: .* in row 1, column 1 but .* in row 1, column 2",
    "zero-denominator.txt": "row 1, column 1: .* divides by zero",
    "nan.csv": "row 1, column 2: .* is not a finite number",
    "huge-exponent.txt": "past the limit of 1,000 digits",
    "empty.txt": "there are no payoffs",
}


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("accept/")])
def test_accepted(name):
    game, expected = read(FOLDER / name), EXPECTED[name]
    assert game.payoffs == tuple(tuple(map(Fraction, row)) for row in expected["payoffs"])
    assert solve(game).value == Fraction(expected["value"])
    if "row_labels" in expected:
        assert list(game.row_labels) == expected["row_labels"]


@pytest.mark.parametrize(("name", "cause"), CAUSES.items())
def test_refused(name, cause):
    with pytest.raises(ZerosumError, match=cause):
        read(FOLDER / "refuse" / name)


def test_margins_are_left_out_with_a_notice():
    game = read(FOLDER / "refuse" / "margins.csv")
    assert game.shape == (2, 2)
    assert "margins are not strategies" in game.notices[0]


@pytest.mark.parametrize(
    ("name", "notice"), [("title-and-empty-rows.csv", "Skipped the title"), ("numbered-by-pandas.csv", "for labels")]
)
def test_a_judgement_is_told(name, notice):
    assert any(notice in line for line in read(FOLDER / "accept" / name).notices)


def test_a_plain_table_needs_no_notice():
    assert read(FOLDER / "accept" / "labels.csv").notices == ()


def test_constant_sum_pairs_give_both_values():
    fields = solve(read(FOLDER / "accept" / "constant-sum-pairs.txt")).to_dict()
    assert Fraction(fields["value"]) + Fraction(fields["column_value"]) == 100
