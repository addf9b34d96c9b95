"""The public `Game`: whatever a user has, read into a game."""

from collections.abc import Sequence
from fractions import Fraction

from zerosum.core.game import MatrixGame
from zerosum.core.payoffs import ListedPayoffs


class Game(MatrixGame):
    def __init__(
        self,
        payoffs: object,
        *,
        row_labels: Sequence[str] | None = None,
        column_labels: Sequence[str] | None = None,
        players: tuple[str, str] | None = None,
        costs: bool = False,
    ) -> None:
        rows = [row.split() for row in payoffs.split(";")] if isinstance(payoffs, str) else payoffs
        super().__init__(
            ListedPayoffs.of([[Fraction(str(entry)) for entry in row] for row in rows]),  # type: ignore[attr-defined]
            tuple(row_labels) if row_labels else None,
            tuple(column_labels) if column_labels else None,
            players or ("A", "B"),
            costs,
        )


def as_game(game: object) -> Game:
    return game if isinstance(game, Game) else Game(game)
