"""The public `Game`: whatever a user has, read into a game."""

import os
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import Any

from zerosum.core import limits
from zerosum.core.errors import InputError
from zerosum.core.game import MatrixGame
from zerosum.readers.cells import game_from_cells
from zerosum.readers.grid import Grid, Rows, check_cell_count, is_blank
from zerosum.readers.labels import player_names, strategy_labels
from zerosum.readers.layout import game_from_grid, is_word
from zerosum.readers.quoting import quoted
from zerosum.readers.storage import FEW_CELLS
from zerosum.readers.text import game_from_text, looks_like_path


class Game(MatrixGame):
    """A two-player zero-sum game.

    `payoffs` holds the row player's gains: nested sequences, matrix text, a numpy array, a sparse matrix, a DataFrame
    or another game. Every entry is exact, and a float means its decimal, so 0.1 is 1/10. With `costs`, the row player
    pays the entries. `labels` says whether the table's first row and column are labels, where that cannot be told.

    >>> Game("1 7; 6 2", row_labels=["Up", "Down"]).row_labels
    ('Up', 'Down')
    """

    def __init__(
        self,
        payoffs: object,
        *,
        row_labels: Sequence[object] | None = None,
        column_labels: Sequence[object] | None = None,
        players: Sequence[str] | None = None,
        costs: bool = False,
        labels: bool | None = None,
    ) -> None:
        game = _read(payoffs, labels, is_labelled=row_labels is not None or column_labels is not None)
        height, width = game.shape
        notices = list(game.notices)
        super().__init__(
            game.table,
            game.given_row_labels if row_labels is None else strategy_labels(row_labels, height, "row", notices),
            game.given_column_labels
            if column_labels is None
            else strategy_labels(column_labels, width, "column", notices),
            game.players if players is None else player_names(players, notices),
            bool(costs) or game.costs,
            game.constant_sum,
            game.decimal,
            tuple(notices),
        )

    def __repr__(self) -> str:
        kind = "costs" if self.costs else "gains"
        return f"<Game {self.shape[0]}×{self.shape[1]}: {self.players[0]}'s {kind} against {self.players[1]}>"


def as_game(game: object) -> Game:
    return game if isinstance(game, Game) else Game(game)


def _read(payoffs: Any, labels: bool | None, is_labelled: bool) -> MatrixGame:
    if isinstance(payoffs, list | tuple):
        return _from_rows(_rows(payoffs), labels, is_labelled)
    if isinstance(payoffs, MatrixGame):
        return payoffs
    if isinstance(payoffs, os.PathLike) or (isinstance(payoffs, str) and looks_like_path(payoffs)):
        raise InputError(f"{quoted(payoffs, 80)} is not a table of payoffs. To load a file, call read(path)")
    if isinstance(payoffs, str):
        return game_from_text(payoffs, labels)
    if hasattr(payoffs, "__array__") or hasattr(payoffs, "tocsr"):
        return _from_library(payoffs, labels)
    if hasattr(payoffs, "tolist"):  # Such as a SymPy matrix.
        payoffs = payoffs.tolist()
    if not _is_ordered(payoffs):
        raise InputError(f"cannot read a game from a {type(payoffs).__name__}. Give rows, such as [[1, 7], [6, 2]]")
    return _from_rows(_rows(payoffs), labels, is_labelled)


def _from_library(payoffs: Any, labels: bool | None) -> MatrixGame:
    from zerosum.readers import arrays

    if hasattr(payoffs, "tocsr"):
        return arrays.game_from_sparse(payoffs)
    if hasattr(payoffs, "columns"):
        return arrays.game_from_frame(payoffs, labels)
    if labels:
        return game_from_grid(Grid(_rows(payoffs.tolist())), labels)
    return arrays.game_from_array(payoffs)


def _is_ordered(items: object) -> bool:
    return isinstance(items, Iterable) and not isinstance(items, str | bytes | Mapping | Set) and _has_length(items)


def _has_length(items: object) -> bool:
    return getattr(items, "ndim", 1) > 0


def _rows(payoffs: Iterable[Any]) -> Rows:
    """The rows as lists. One flat sequence of numbers is a single row."""
    rows: Rows = []
    cells = 0
    items = payoffs if isinstance(payoffs, list | tuple) else list(islice(payoffs, limits.TABLE_CELLS + 1))
    for row in items:
        if type(row) is not list:
            if not _is_ordered(row):
                if any(map(_is_ordered, items)):
                    raise InputError(f"row {len(rows) + 1} is not a list of payoffs", len(rows) + 1)
                return [list(items)]
            row = list(islice(row, limits.TABLE_CELLS + 1))
        rows.append(row)
        cells += len(row)
        if cells > FEW_CELLS:
            check_cell_count(cells // 2)
    return rows


def _from_rows(rows: Rows, labels: bool | None, is_labelled: bool) -> MatrixGame:
    # Rows in a program are payoffs alone, so that an empty one is a fault, unless they plainly start with labels.
    if labels is None and not is_labelled and rows and rows[0] and isinstance(rows[0][0], str | None):
        edges = (rows[0], [row[0] for row in rows if row])
        if any(any(map(is_word, edge)) and all(is_word(cell) for cell in edge if not is_blank(cell)) for edge in edges):
            return game_from_grid(Grid(rows))
    return game_from_grid(Grid(rows), labels) if labels else game_from_cells(rows)
