"""Whether an answer is right, and if not, why."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from zerosum.core import limits
from zerosum.core.errors import InputError, LimitError
from zerosum.core.numerals import fraction_text
from zerosum.core.phrases import counted
from zerosum.document.blocks import Document
from zerosum.engines.exact import solve_exactly
from zerosum.engines.optimal_face import OutOfWork
from zerosum.methods.position import Position, Side
from zerosum.readers.game import as_game
from zerosum.tasks.check.claims import read_strategy, read_value
from zerosum.tasks.check.narration import narrate
from zerosum.tasks.check.verdicts import Claims, Marking, StrategyVerdict, judge_value, judges
from zerosum.tasks.result import Result
from zerosum.tasks.solution import Solution


@dataclass(frozen=True, repr=False)
class Verdict(Result):
    """What `check` found. It is true if every part of the answer is right; `to_dict` has the findings on each part."""

    solution: Solution
    _marking: Marking

    @property
    def optimal(self) -> bool:
        return all(part.optimal for part in self._marking.parts)

    @property
    def expected_payoff(self) -> Fraction | None:
        """What the two strategies give against each other, if both were given and both are strategies."""
        return self._marking.expected_payoff

    def __bool__(self) -> bool:
        return self.optimal

    def to_dict(self) -> dict[str, Any]:
        marking, position = self._marking, Position.of(self.solution.game)
        value, expected = marking.value, marking.expected_payoff
        return {
            "optimal": self.optimal,
            "row": marking.row and self._facts(position.row, marking.row),
            "column": marking.column and self._facts(position.column, marking.column),
            "value": value
            and {
                "given": fraction_text(value.claim.number),
                "optimal": value.optimal,
                "rounded": value.rounded,
                "slips": [slip.value for slip in value.slips],
            },
            "expected_payoff": None if expected is None else fraction_text(expected),
            "solution": self.solution.to_dict(),
        }

    def _facts(self, side: Side, verdict: StrategyVerdict) -> dict[str, Any]:
        play = verdict.meant or verdict.played
        return {
            "given": list(map(fraction_text, verdict.given)),
            "optimal": verdict.optimal,
            "rounded": verdict.rounded,
            "slips": [slip.value for slip in verdict.slips],
            "strategy": play and list(map(fraction_text, play.strategy)),
            "payoffs": play and list(map(fraction_text, play.payoffs)),
            "best_replies": play and side.opponent.labels(play.best_replies),
            "guarantee": play and fraction_text(play.guarantee),
            "loss": play and fraction_text(abs(play.guarantee - self.solution.value)),
        }

    def _document(self) -> Document:
        position = Position.of(self.solution.game)
        blocks = narrate(position, self.solution.value, self._marking)
        return Document(f"Check of an answer to a {position.size} game", tuple(blocks))

    def __repr__(self) -> str:
        return f"<Verdict: {'right' if self.optimal else 'wrong'}>"


def check(game: object, *, row: object = None, column: object = None, value: object = None) -> Verdict:
    """Say whether a row strategy, a column strategy and a value are right. Give any of the three.

    A strategy is a list of numbers, or text: fractions, decimals, percentages, odds such as 3:4, or one label. Every
    optimal strategy is accepted. A decimal is right if an exact answer rounds to it; the rest are taken exactly.

    >>> check("3 -1; -1 2", row="0.43, 0.57", value="5/7").optimal
    True
    """
    if row is None and column is None and value is None:
        raise InputError('there is no answer to check; give row, column or value, as in row="3/7, 4/7"')
    position = Position.of(as_game(game))
    height, width = position.game.shape
    if height * width > limits.CHECK_CELLS:
        raise LimitError(
            f"this game is {position.size}, and answers are checked for at most {limits.CHECK_CELLS:,} payoffs; "
            'compare yours with what "solve" gives'
        )
    claims = [
        None if given is None else read_strategy(given, side.labels(), f"the {side.noun} strategy")
        for side, given in zip(position.sides, (row, column), strict=True)
    ]
    claimed_value = None if value is None else read_value(value)
    certificate = solve_exactly(position.game)
    both_crossed = [claim and len(claim) for claim in claims] == [width, height]
    own_judges = judges(certificate)
    verdicts: list[StrategyVerdict | None] = []
    try:
        for side, claim, judge, other in zip(position.sides, claims, own_judges, own_judges[::-1], strict=True):
            if claim and len(claim) != len(side.kept) and not (both_crossed or other.optimum_for(claim)):
                raise _wrong_length(side, claim)
            verdicts.append(judge.verdict(claim, other) if claim else None)
    except OutOfWork:
        raise LimitError(
            "this game has so many ties that matching decimals to its optimal strategies passes the limit on work; "
            "give the strategy in fractions"
        ) from None
    marking = Marking(verdicts[0], verdicts[1])
    if claimed_value:
        marking = Marking(verdicts[0], verdicts[1], judge_value(claimed_value, certificate, marking.expected_payoff))
    return Verdict(Solution(certificate), marking)


def _wrong_length(side: Side, claims: Claims) -> InputError:
    advice = f"give one for each {side.noun} of the original game, with 0 for any that is not played"
    if len(claims) == len(side.opponent.kept):
        advice += f", or give it as the {side.opponent.noun} strategy if it is for {side.opponent.name}"
    return InputError(
        f"the {side.noun} strategy has {counted(len(claims), 'probability', 'probabilities')}, "
        f"but the game has {counted(len(side.kept), side.noun)}; {advice}"
    )
