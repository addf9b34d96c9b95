"""Tell a table's payoffs from what stands around them: titles, labels, players' names, margins and notes."""

import re
from dataclasses import replace
from itertools import chain
from typing import Any

from zerosum.core.errors import InputError
from zerosum.core.game import MatrixGame
from zerosum.readers.cells import game_from_cells, halves, is_pair
from zerosum.readers.grid import Grid, Origin, Rows, is_blank
from zerosum.readers.labels import player_names, strategy_labels
from zerosum.readers.margins import without_margins
from zerosum.readers.numbers import is_failed_number, is_number
from zerosum.readers.quoting import quoted

_MOST_TITLES = 30
_HEADING = re.compile(r"strateg(y|ies)|payoffs?|actions?|labels?|names?|index|rows?|unnamed: 0|\\|/", re.IGNORECASE)
_ENDS_IN_NUMBERS = re.compile(r"\d[\s,;]+[-+−]?\d[\d.,/]*\s*$")
_FORMULA_GUARD = re.compile(r"'(?=[-=+@'＝＋－＠])")


def game_from_grid(grid: Grid, labels: bool | None = None) -> MatrixGame:
    """`labels` says whether the first row and column are labels. None leaves it to be told from the cells."""
    notices = list(grid.notices)
    rows = _without_titles(_without_empty_rows(grid.rows, notices), notices)
    rows, column_player = _column_player(_without_empty_columns(rows))
    rows, row_player = _row_player(_without_empty_columns(rows))
    if not rows or labels is False:
        header, names = None, None
    elif labels:
        header, names = rows[0], [row[0] for row in rows[1:]]
    else:
        header, names = _labels(rows, grid.origin, notices)
    body = rows if header is None else rows[1:]
    body = body if names is None else [row[1:] for row in body]
    corner = ""
    if header is not None and names is not None and body and not _lacks_corner(header, rows[1]):
        corner, header = _text(header[0]), header[1:]
    header = None if header is None else [_text(cell) for cell in _fitted(header, body)]
    names = None if names is None else [_text(cell) for cell in names]
    body, names, header = without_margins(body, names, header, bool(labels), notices)
    try:
        game = game_from_cells(body, grid.origin)
    except InputError as error:
        if labels is None and _may_be_a_label(error, body, header, names):
            raise InputError(f"{error}. If it is a label, give --labels", error.row, error.column) from None
        raise
    players = (row_player or corner, column_player) if column_player else _corner_players(corner, row_player, notices)
    return replace(
        game,
        given_row_labels=None if names is None else strategy_labels(names, game.shape[0], "row", notices),
        given_column_labels=None if header is None else strategy_labels(header, game.shape[1], "column", notices),
        players=player_names(players, notices),
        notices=(*notices, *game.notices),
    )


def is_payoff(cell: object) -> bool:
    if isinstance(cell, str):
        return is_number(cell) or is_pair(cell)
    return cell is not None


def is_word(cell: object) -> bool:
    """Whether the cell can only be a name: it is no payoff, and no slip of the hand at one."""
    return isinstance(cell, str) and not (is_blank(cell) or is_payoff(cell) or is_failed_number(cell))


def counts_up(cells: list[Any]) -> bool:
    """Whether the cells number the strategies: 1, 2, 3, or from 0 as pandas does."""
    first = _text(cells[0]) if cells else ""
    return first in ("0", "1") and all(_text(cell) == str(k) for k, cell in enumerate(cells, int(first)))


def _text(cell: object) -> str:
    """A cell as a label, without the apostrophe that kept a spreadsheet from running it as a formula."""
    text = "" if cell is None else str(cell).strip()
    if isinstance(cell, float):
        return text.removesuffix(".0")
    return text[1:] if _FORMULA_GUARD.match(text) else text


def _filled(row: list[Any]) -> list[Any]:
    return [cell for cell in row if not is_blank(cell)]


def _without_empty_rows(rows: Rows, notices: list[str]) -> Rows:
    kept = [i for i, row in enumerate(rows) if not all(map(is_blank, row))]
    gaps = [k for k in range(1, len(kept)) if kept[k] > kept[k - 1] + 1]
    # A gap after every row is only double spacing. A lone one may part two tables.
    if len(gaps) < len(kept) - 1 and any(all(is_payoff(rows[kept[n]][-1]) for n in (k - 1, k)) for k in gaps):
        notices.append("Skipped an empty row among the payoffs, and read what is above and below it as one table.")
    return [rows[i] for i in kept]


def _without_empty_columns(rows: Rows) -> Rows:
    width = max(map(len, rows), default=0)
    used: set[int] = set()
    for row in rows:
        used.update(j for j, cell in enumerate(row) if j not in used and not is_blank(cell))
        # Most tables fill every column within a row or two.
        if len(used) == width:
            return rows
    return [[cell for j, cell in enumerate(row) if j in used] for row in rows]


def _is_prose(row: list[Any]) -> bool:
    """Whether the row is a line of words, not payoffs that were mistyped or wrongly separated."""
    filled = _filled(row)
    return is_word(filled[0]) and not _ENDS_IN_NUMBERS.search(filled[0][-80:])


def _without_titles(rows: Rows, notices: list[str]) -> Rows:
    """Drop the lines of prose above and below the table."""
    start, end = 0, len(rows)
    width = 0
    for row in rows[: _MOST_TITLES + 2]:
        if len(row) > width:
            width = max(width, len(_filled(row)))
    while start < min(end - 1, _MOST_TITLES) and _is_title(rows[start : start + _MOST_TITLES], width):
        start += 1
    while end - 1 > max(start, len(rows) - _MOST_TITLES) and _is_note(rows[end - 1]):
        end -= 1
    for kind, lines in (("title", rows[:start]), ("note", rows[end:])):
        if lines:
            more = f" and {len(lines) - 1} more" if len(lines) > 1 else ""
            notices.append(f"Skipped the {kind} {quoted(' '.join(map(_text, _filled(lines[0]))))}{more}.")
    return rows[start:end]


def _is_title(rows: Rows, width: int) -> bool:
    row, filled = rows[0], _filled(rows[0])
    if len(filled) > 8 or not _is_prose(row) or _names_column_player(rows):
        return False
    if len(filled) == 1:
        heads_one_column = width <= 2 and is_blank(row[0]) and is_payoff(rows[1][-1]) and len(_filled(rows[1])) == 2
        return not heads_one_column
    # A title in several cells, such as `Season, 2024`, is told from the header by the header that follows it.
    for k, later in enumerate(rows[1:], 1):
        if not is_blank(row[0]) and _is_header(later) and (is_blank(later[0]) or len(filled) < len(_filled(later))):
            return k + 1 < len(rows)
        if len(_filled(later)) >= width > 2:
            break
    return len(filled) < width - 1 and all(map(is_word, filled)) and not is_blank(row[0]) and is_payoff(rows[1][0])


def _is_header(row: list[Any]) -> bool:
    filled = _filled(row)
    return len(filled) > 1 and all(map(is_word, filled[:8]))


def _is_note(row: list[Any]) -> bool:
    """A label whose payoffs are missing must not pass for a note, so a note has to read like one."""
    if len(row) > 8 and not is_blank(row[-1]):
        return False
    filled = _filled(row)
    if not (all(map(is_word, filled[:8])) and _is_prose(row)):
        return False
    return bool(re.search(r"^\s*[#*%]|:|\.\s*$|^\s*\[\d+ rows", filled[0])) or len(filled[0].split(None, 3)) > 3


def _names_column_player(rows: Rows) -> bool:
    """Whether the first row has one name alone, over the column labels and not in the left margin."""
    if len(rows) < 3 or not is_blank(rows[0][0]) or len(rows[0]) < 2:
        return False
    names = _filled(rows[0])
    if not (names and is_word(names[0]) and all(name == names[0] for name in names)):
        return False
    over_labels = _is_header(rows[1]) or (is_blank(rows[1][0]) and counts_up(_filled(rows[1])))
    margin = next(j for j, cell in enumerate(rows[-1]) if not is_blank(cell))
    return over_labels and rows[0].index(names[0]) > margin


def _column_player(rows: Rows) -> tuple[Rows, str]:
    return (rows[1:], _text(_filled(rows[0])[0])) if _names_column_player(rows) else (rows, "")


def _row_player(rows: Rows) -> tuple[Rows, str]:
    """Take off a first column that holds one name alone, beside the row labels."""
    if len(rows) < 2 or any(len(row) < 3 for row in rows) or not is_blank(rows[0][0]):
        return rows, ""
    names = {_text(row[0]) for row in rows} - {""}
    beside_labels = is_blank(rows[0][1]) or all(is_word(row[1]) for row in rows[1:])
    if len(names) == 1 and beside_labels and is_word(name := names.pop()):
        return [row[1:] for row in rows], name
    return rows, ""


def _corner_players(corner: str, row_player: str, notices: list[str]) -> tuple[str, str]:
    for sign in (" \\ ", "\\", "/"):
        first, _, second = corner.partition(sign)
        if corner.count(sign) == 1 and first.strip() and second.strip():
            if sign == "/":
                notices.append(f"Took {quoted(corner)} for the players' names.")
            return first, second
    return row_player, ""


def _lacks_corner(header: list[Any], row: list[Any]) -> bool:
    return not is_blank(header[0]) and len(header) - is_blank(header[-1]) == len(row) - 1


def _fitted(header: list[Any], body: Rows) -> list[Any]:
    return header[:-1] if body and len(header) == len(body[0]) + 1 and is_blank(header[-1]) else header


def _labels(rows: Rows, origin: Origin, notices: list[str]) -> tuple[list[Any] | None, list[Any] | None]:
    """The header row and the row labels, where the table has them."""
    top, side = rows[0], [row[0] for row in rows[1:]]
    if side and _has_both_labels(rows, side, notices):
        return top, side
    if side and _are_names(top):
        if _are_names(side):
            return top, side
        notices.append(f"Took the first row, which starts with {quoted(_text(top[0]))}, for column labels.")
        if len(side) > 2 and counts_up(side):
            notices.append("Read the first column as payoffs. If it numbers the rows, give --labels.")
        return top, None
    if _are_names([top[0], *side]) and len(top) > 1:
        numbered = len(top) > 3 and counts_up(top[1:])
        advice = " If the first row numbers the columns, give --labels." if numbered else ""
        notices.append(f"Took the first column, which starts with {quoted(_text(top[0]))}, for row labels.{advice}")
        return None, [top[0], *side]
    if origin != "typed" and side and len(top) > 2 and _text(top[0]) == "0" and counts_up(top):
        # pandas writes such a header unless it is told not to, but 0, 1, 2 is a likely enough row of payoffs.
        if len(top) > 5:
            raise InputError(
                "the first row counts 0, 1, 2, …, like the header that pandas writes. Delete it if it is one, or give"
                " --no-labels if it is payoffs"
            )
        notices.append("Read the first row as payoffs. If it only numbers the columns, delete it.")
    return None, None


def _are_names(cells: list[Any]) -> bool:
    return not any(is_payoff(cell) for cell in cells) and any(map(is_word, cells))


def _has_both_labels(rows: Rows, side: list[Any], notices: list[str]) -> bool:
    """Whether the corner shows that the first row and column are labels, even if some of them are numbers."""
    top, corner = rows[0], _text(rows[0][0])
    is_cornerless = _lacks_corner(top, rows[1])
    across = _fitted(top, [rows[1][1:]]) if is_cornerless else top[1:]
    is_named = is_word(corner) and bool("\\" in corner or _HEADING.fullmatch(corner))
    if not across or not (is_cornerless or is_named or not corner):
        return False
    is_numbered = len(across) > 1 and counts_up(across) and counts_up(side)
    if is_cornerless:
        if not (_are_names(across) or (_are_names(side) and not is_word(corner)) or is_numbered):
            return False
    elif not (is_named or is_numbered or _are_unlike_payoffs(across, side, rows[1][-1])):
        if not all(map(is_payoff, chain(across, side))):
            return False
        if len(side) < 2 or list(map(_text, across)) != list(map(_text, side)):
            raise InputError("row 1, column 1 is empty. Fill it in, or give --labels if it is the labels' corner", 1, 1)
    numeric = [name for name, cells in (("row", across), ("column", side)) if all(map(_is_plain_number, cells))]
    if numeric and "\\" not in corner:
        notices.append(f"Took the numbers in the first {' and '.join(numeric)} for labels.")
    return True


def _is_plain_number(cell: object) -> bool:
    return is_payoff(cell) and not is_pair(cell)


def _are_unlike_payoffs(across: list[Any], side: list[Any], payoff: object) -> bool:
    if any(map(is_word, across)) or _are_names(side):
        return True
    # Labels such as `3-0` or `(2, 1)`, as in Colonel Blotto's game, over plain numbers.
    is_odd = [not is_blank(cell) and (not is_payoff(cell) or is_pair(cell)) for cell in chain(across, side)]
    return all(is_odd) and not halves(payoff)


def _may_be_a_label(error: InputError, body: Rows, header: list[str] | None, names: list[str] | None) -> bool:
    if not (error.row and error.column and str(error).endswith("is not a number")):
        return False
    is_on_edge = (error.row == 1 and header is None) or (error.column == 1 and names is None)
    return is_on_edge and is_word(body[error.row - 1][error.column - 1])
