"""What every table format is read into: rows of cells, before any of them is known to be a label or a payoff."""

from dataclasses import dataclass
from typing import Any, Literal

from zerosum.core import limits
from zerosum.core.errors import LimitError

Rows = list[list[Any]]
"""Cells are text, or the numbers and dates that Python and workbooks hold."""

Origin = Literal["typed", "commas", "semicolons", "saved"]
"""Typed text, a CSV with commas or with semicolons, or any other saved table. It bears on what `1,200` means."""


@dataclass(frozen=True)
class Grid:
    rows: Rows
    origin: Origin = "typed"
    notices: tuple[str, ...] = ()


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def check_cell_count(count: int) -> None:
    if count > limits.TABLE_CELLS:
        raise LimitError(
            f"the table is past the limit of {limits.TABLE_CELLS:,} cells. Save a game so large as .npy or sparse .npz"
        )
