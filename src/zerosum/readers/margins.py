"""The row minima, column maxima and totals that people write beside a table. They are not strategies."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from zerosum.core.errors import InputError
from zerosum.readers.cells import value_of
from zerosum.readers.grid import Rows, is_blank
from zerosum.readers.numbers import Unreadable, mark_shown
from zerosum.readers.quoting import quoted

Labels = list[str] | None

_MARGIN = re.compile(
    r"(?P<line>(row|col|column|grand)\W*)?(?P<what>min|max|total|sum)(imum|ima|s)?\.?"
    r"(?P<after>\W+(of |in )?(row|col\w*))?",
    re.IGNORECASE,
)
_SUMMARIES: dict[str, Callable[[list[Fraction]], object]] = {"min": min, "max": max, "total": sum, "sum": sum}


def without_margins(
    body: Rows, row_labels: Labels, column_labels: Labels, are_trusted: bool, notices: list[str]
) -> tuple[Rows, Labels, Labels]:
    """Drop a last row or column that is plainly a margin. `are_trusted` lets a strategy be called Min or Max."""
    below = _MARGIN.fullmatch(row_labels[-1]) if row_labels and len(row_labels) > 1 else None
    beside = _MARGIN.fullmatch(column_labels[-1]) if column_labels and len(column_labels) > 1 else None
    if not (body and (below or beside)):
        return body, row_labels, column_labels
    width = len(body[0])
    # Where two margins meet, the cell is left empty.
    if below and beside and (len(body[-1]) == width - 1 or (len(body[-1]) == width and is_blank(body[-1][-1]))):
        drops_row = drops_column = True
    elif any(len(row) != width for row in body) or width == 0:
        return body, row_labels, column_labels
    else:
        columns = list(zip(*body, strict=True))[: -1 if beside else None]
        drops_row = _is_margin(below, columns, "row", are_trusted, notices)
        drops_column = _is_margin(beside, body[: -1 if below else None], "column", are_trusted, notices)
    dropped = []
    if drops_row and row_labels:
        dropped.append(f"the row {quoted(row_labels[-1])}")
        body, row_labels = body[:-1], row_labels[:-1]
    if drops_column and column_labels:
        dropped.append(f"the column {quoted(column_labels[-1])}")
        body, column_labels = [row[:-1] for row in body], column_labels[:-1]
    if dropped:
        notices.append(f"Left out {' and '.join(dropped)}: margins are not strategies.")
    return body, row_labels, column_labels


def _is_margin(
    name: re.Match[str] | None, lines: Iterable[Any], side: str, are_trusted: bool, notices: list[str]
) -> bool:
    if name is None:
        return False
    kind = name["what"].lower()
    is_explicit = bool(name["line"] or name["after"]) or kind in ("total", "sum")
    if not all(_ends_in_summary(line, _SUMMARIES[kind]) for line in lines):
        if is_explicit:
            notices.append(f"Kept the {side} {quoted(name[0])} as a strategy: it does not hold what its name says.")
        return False
    if not (is_explicit or are_trusted):
        raise InputError(
            f"the last {side}, {quoted(name[0])}, holds the {kind}ima of the others. Delete it if it is a margin, or"
            " give --labels if it is a strategy"
        )
    return is_explicit


def _ends_in_summary(line: Iterable[Any], summary: Callable[[list[Fraction]], object]) -> bool:
    try:
        *numbers, last = (Fraction(*value_of(cell, mark_shown(str(cell)) or ".")) for cell in line)
    except Unreadable:
        return False
    return bool(numbers) and summary(numbers) == last
