from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import CASES, every_case, game_of, tie_heavy_tables
from tests.support.working import facts, words
from zerosum import Game, explain
from zerosum.document.blocks import Role, Table
from zerosum.document.maths import Number


def shown_tableaux(explanation):
    blocks = explanation._document().flattened()
    return [block for block in blocks if isinstance(block, Table) and block.rows[0][0].text == ("Basis",)]


def assert_tableaux_follow_from_the_game(game):
    """Read each tableau off the page. Its slack columns say which sum of the first tableau's rows each row must be."""
    explanation = explain(game, "simplex", dominance="none")
    constant = Fraction(facts(explanation, "simplex")["constant"])
    payoffs = list(zip(*game.payoffs, strict=True)) if game.costs else game.payoffs
    height, width = len(payoffs), len(payoffs[0])
    assert min(map(min, payoffs)) + constant > 0
    first = [[*(a + constant for a in row), *(int(i == k) for k in range(height)), 1] for i, row in enumerate(payoffs)]
    tableaux = shown_tableaux(explanation)
    assert tableaux
    for table, following in zip(tableaux, [*tableaux[1:], None], strict=True):
        names = [cell.text[0] for cell in table.rows[0][1 : 1 + width + height]]
        basis = [row[0].text[0] for row in table.rows[1:-1]]
        rows = [[cell.text[0].value for cell in row[1 : 2 + width + height]] for row in table.rows[1:]]
        for i, row in enumerate(rows):
            weights = row[width:-1]
            start = [-1] * width + [0] * (height + 1) if i == height else [0] * len(row)
            assert row == [start[j] + sum(weights[k] * first[k][j] for k in range(height)) for j in range(len(row))]
            assert [row[names.index(name)] for name in basis] == [int(i == k) for k in range(height)]
            assert row[-1] >= 0
        if following is None:
            assert min(rows[-1]) >= 0
            continue
        cells = ((i, j, cell) for i, row in enumerate(table.rows[1:]) for j, cell in enumerate(row[1:]))
        ((i, j),) = ((i, j) for i, j, cell in cells if cell.role is Role.PIVOT)
        ratios = [row[-1] / row[j] if row[j] > 0 else None for row in rows[:-1]]
        assert [row[-1].text[0] for row in table.rows[1:-1]] == ["none" if r is None else Number(r) for r in ratios]
        assert rows[-1][j] < 0
        assert ratios[i] == min(ratio for ratio in ratios if ratio is not None)
        if not facts(explanation, "simplex")["bland"]:
            assert (i, j) == (ratios.index(ratios[i]), rows[-1].index(min(rows[-1])))
        assert [row[0].text[0] for row in following.rows[1:-1]] == [*basis[:i], names[j], *basis[i + 1 :]]


@every_case
def test_tableaux_of_known_games(case):
    assert_tableaux_follow_from_the_game(game_of(case))


@given(tie_heavy_tables((1, 5), (1, 5)), st.booleans())
def test_tableaux_of_tie_heavy_games(payoffs, costs):
    assert_tableaux_follow_from_the_game(Game(payoffs, costs=costs))


def test_blands_rule_takes_over_where_the_usual_rule_cycles():
    explanation = explain(game_of(CASES["simplex-cycles"]), "simplex", dominance="none")
    assert facts(explanation, "simplex")["bland"]
    assert "from here on use Bland's rule" in words(explanation)


def test_a_constant_is_added_only_when_an_entry_is_not_positive():
    assert "add 4 to every entry" in words(explain(game_of(CASES["needs-shift"]), "simplex"))
    assert "Every entry is positive" in words(explain("1 7; 6 2", "simplex"))
