import json
from decimal import Decimal
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import every_case, game_of, strategies_of, tie_heavy_tables
from tests.support.evaluation import assert_relations_hold
from tests.support.oracle import oracle
from tests.support.working import CLUMSY, words
from zerosum import Game, InputError, check
from zerosum.cli.main import main

GAME = "3 0 6 -1 7; -1 5 -2 2 1"


def a_mix_of(extremes, chance):
    weights = [chance.randint(1, 4) for _ in extremes]
    return [sum(w * p for w, p in zip(weights, ps, strict=True)) / sum(weights) for ps in zip(*extremes, strict=True)]


def any_strategy(size, chance):
    weights = [chance.randint(0, 3) for _ in range(size)]
    weights[chance.randrange(size)] += 1
    return [F(weight, sum(weights)) for weight in weights]


def assert_well_told(verdict):
    assert_relations_hold(verdict._document())
    assert not CLUMSY.search(str(verdict))


@every_case
def test_every_published_optimum_is_accepted(case):
    for side in ("row", "column"):
        for strategy in strategies_of(case, side):
            assert check(game_of(case), value=case["value"], **{side: strategy}).optimal


@given(tie_heavy_tables(), st.booleans(), st.randoms(use_true_random=True), st.integers(1, 4))
def test_any_mix_of_optima_is_right_exactly_and_rounded(payoffs, costs, chance, places):
    value, *extremes = oracle(payoffs, costs)
    game, (row, column) = Game(payoffs, costs=costs), (a_mix_of(sorted(each), chance) for each in extremes)
    exact = check(game, row=row, column=column, value=value)
    assert (exact.optimal, exact.to_dict()["row"]["rounded"], exact.expected_payoff) == (True, False, value)

    def in_decimals(number):
        return f"{Decimal(number.numerator) / number.denominator:.{places}f}"

    rounded = check(
        game, row=list(map(in_decimals, row)), column=list(map(in_decimals, column)), value=in_decimals(value)
    )
    assert rounded.optimal
    assert rounded.to_dict()["value"]["rounded"] == (F(in_decimals(value)) != value)
    assert_well_told(exact)
    assert_well_told(rounded)


@given(tie_heavy_tables(), st.booleans(), st.randoms(use_true_random=True))
def test_any_strategy_is_judged_by_what_it_guarantees(payoffs, costs, chance):
    value = oracle(payoffs, costs)[0]
    row, column = any_strategy(len(payoffs), chance), any_strategy(len(payoffs[0]), chance)
    verdict = check(Game(payoffs, costs=costs), row=row, column=column)
    earned = [sum(p * entry for p, entry in zip(row, line, strict=True)) for line in zip(*payoffs, strict=True)]
    worst, facts = (max if costs else min)(earned), verdict.to_dict()["row"]
    assert facts["optimal"] == (worst == value)
    assert list(map(F, facts["payoffs"])) == earned
    assert facts["best_replies"] == [f"B{j}" for j, payoff in enumerate(earned, 1) if payoff == worst]
    assert F(facts["loss"]) == abs(worst - value)
    assert verdict.expected_payoff == sum(q * payoff for q, payoff in zip(column, earned, strict=True))
    assert_well_told(verdict)


@given(tie_heavy_tables(rows=(2, 2), columns=(2, 4)), st.integers(0, 100))
def test_a_decimal_is_right_only_if_an_optimum_rounds_to_it(payoffs, hundredths):
    firsts = [strategy[0] for strategy in oracle(payoffs)[1]]
    near = min(firsts) - F(1, 200) <= F(hundredths, 100) <= max(firsts) + F(1, 200)
    assert check(payoffs, row=f"{hundredths / 100:.2f} {1 - hundredths / 100:.2f}").optimal == near


@pytest.mark.parametrize(
    ("answer", "slips", "told"),
    [
        ({"row": "4/7, 3/7"}, ["probabilities-swapped"], "A1 and A2 are swapped"),
        ({"row": "3/7, 0, 0, 4/7, 0"}, ["players-swapped"], "The players may be swapped"),
        ({"row": "1/2, 1/3"}, ["sum"], "add up to 5/6, not 1"),
        ({"row": "3, 4"}, ["sum", "unscaled"], "divide each by their sum"),
        ({"row": "-1/2, 3/2"}, ["negative"], "A1 is negative"),
        ({"row": "0.42, 0.58"}, ["rounding"], "does not round to it"),
        ({"row": "0.5, 0.5"}, [], "The best reply for B is B4"),
        ({"row": "43/100, 57/100"}, [], "is not optimal"),
        ({"value": "-5/7"}, ["sign"], "The sign is wrong"),
        ({"value": "1"}, [], "1 is too high"),
    ],
)
def test_the_usual_slips_are_named(answer, slips, told):
    verdict, (part,) = check(GAME, **answer), answer
    assert not verdict
    assert verdict.to_dict()[part]["slips"] == slips
    assert told in words(verdict)


def test_a_strategy_for_the_reduced_game_is_told_what_it_lacks():
    with pytest.raises(InputError, match="3 probabilities, but the game has 5 columns; give one for each column"):
        check(GAME, column="3/7, 0, 4/7")


@pytest.mark.parametrize(("answer", "status"), [(["--row", "3:4"], 0), (["--value", "-5/7"], 1)])
def test_the_exit_status_gives_the_verdict(capsys, answer, status):
    assert main(["check", GAME, *answer, "--format", "json"]) == status
    assert json.loads(capsys.readouterr().out)["optimal"] == (status == 0)


def test_no_answer_is_bad_input(capsys):
    assert main(["check", GAME]) == 2
    assert "--row" in capsys.readouterr().err
