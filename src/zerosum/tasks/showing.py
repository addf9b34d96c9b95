"""Strategies and amounts as `optima`, `check` and an answer key show them, in games of any size."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from zerosum.core.game import MatrixGame
from zerosum.core.numerals import rounded
from zerosum.document.blocks import Section, Text, listed, text
from zerosum.document.maths import Expr, Number, equal, vector
from zerosum.methods.answer import is_long
from zerosum.methods.position import Position, Side, named
from zerosum.methods.statement import describe

Chances: TypeAlias = tuple[Fraction, ...]
"""A probability for each of a player's strategies."""

MOST_SHOWN = 25
"""A longer run of strategies is cut down to those that matter."""

_LONGEST_VECTOR = 60
_DIGITS_IN_PLACE_OF_A_FRACTION = 6


def game_section(game: MatrixGame) -> list[Section]:
    """The game, if it is small enough to be read."""
    return [Section("The game", tuple(describe(game)))] if max(game.shape) <= MOST_SHOWN else []


def brief(number: Number) -> Text:
    """The number, or a decimal near it if it is too long to read."""
    if is_long(number.value):
        return text("about ", Number(rounded(number.value, _DIGITS_IN_PLACE_OF_A_FRACTION), decimal=True))
    return text(number)


def amount(position: Position, payoff: Fraction) -> Text:
    return brief(position.number(payoff))


def as_vector(numbers: Sequence[Number]) -> Expr | None:
    """(3/7, 4/7), if that fits on a line."""
    if len(numbers) > MOST_SHOWN or any(is_long(number.value) for number in numbers):
        return None
    return vector(*numbers) if len(", ".join(number.plain() for number in numbers)) <= _LONGEST_VECTOR else None


def by_label(side: Side, numbers: Sequence[Number]) -> Text:
    """`B2: 3/7 and B90: 4/7`, leaving out what is not played."""
    played = [(side.label(own), number) for own, number in enumerate(numbers) if number.value]
    return listed(*(text(f"{label}:\N{NO-BREAK SPACE}", brief(number)) for label, number in played)) or text("all 0")


def strategy_text(side: Side, numbers: Sequence[Number | Fraction]) -> Text:
    """p = (3/7, 4/7), or the probabilities by label where that would be too long."""
    written = [number if isinstance(number, Number) else Number(number) for number in numbers]
    if (whole := as_vector(written)) is None:
        return text("(", by_label(side, written), ")")
    return text(equal(named(side.pick("p", "q"), whole), whole))
