"""The check on a recipe that assumes every strategy is played. Such recipes give plausible wrong answers."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from zerosum.core.errors import MethodError
from zerosum.core.numerals import fraction_text
from zerosum.core.phrases import joined
from zerosum.methods.position import Position, Side, Strategies, Strategy


def needs_square(position: Position) -> str | None:
    height, width = position.shape
    return None if height == width > 1 else "a square game, 2×2 or larger"


def in_brackets(numbers: Iterable[Fraction]) -> str:
    return f"({', '.join(map(fraction_text, numbers))})"


def flaw(side: Side, strategy: Strategy, value: Fraction) -> str | None:
    """Why this is not an optimal strategy, as the end of a sentence, or None if it is one."""
    play = f"the mix {in_brackets(strategy.values())} of" if len(strategy) > 1 else "the pure strategy"
    mix = f"{side.name} {play} {joined(side.labels(strategy))}"
    if min(strategy.values()) < 0:
        return f"{mix}, but a probability cannot be negative"
    reply = side.best_reply_to(strategy)
    result = side.against(strategy, reply)
    if result == value:
        return None
    return (
        f"{mix}, but the reply {side.opponent.label(reply)} beats it: the expected {side.position.quantity} is then "
        f"{fraction_text(result)}, where {side.name} could keep it at or {side.prefers('above', 'below')} "
        f"{fraction_text(value)}"
    )


def checked(position: Position, source: str, row: Sequence[Fraction], column: Sequence[Fraction]) -> Strategies:
    """The recipe's probabilities as strategies, if they are optimal. `source` reads like `the oddments give`."""
    strategies = position.row.strategy(row), position.column.strategy(column)
    value = position.expected(*position.solved())
    for side, strategy in zip(position.sides, strategies, strict=True):
        if reason := flaw(side, strategy, value):
            raise MethodError(f"{source} {reason}")
    return strategies
