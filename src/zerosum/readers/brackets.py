"""Matrices in brackets, as MATLAB, Python, numpy, JSON, Mathematica and people write them."""

import json
import re
from dataclasses import dataclass, field

from zerosum.core import limits
from zerosum.core.errors import InputError, LimitError
from zerosum.readers.cells import halves, is_pair
from zerosum.readers.grid import Grid, Rows, check_cell_count
from zerosum.readers.numbers import parse_number
from zerosum.readers.quoting import quoted
from zerosum.readers.separated import separated_grid
from zerosum.readers.spaced import words_of

# Only calls that leave the rows as they are written: R's cbind, for one, would transpose them.
_CALL = r"(?:\w+\.)*(?:array|asarray|tensor|[Mm]atrix|mat|DataFrame|rbind|c)"
_START = re.compile(rf"\s*(?:(?:#|%|//).*\n\s*)*(?:[\w.]+\s*(?::?=|<-)\s*)?(?=(?:{_CALL})?[\[({{])")
_END = re.compile(r"[\])}][\s;,.]*")
_BETWEEN = re.compile(rf"[\s,;]*(?:{_CALL}|dtype=[\w.'\"]+)?\s*")
_BRACKET = re.compile(r'"[^"\n]*"|[\[\](){}]')
_WRAPPED = re.compile(r"\b(?:(?:\w+\.)?(?:Fraction|Rational|Decimal)|np\.(?:u?int|float)\d+)\(([^()]{1,2100})\)")
_COMMENT = re.compile(r"(?:^|(?<=[,;\[\]]))[ \t]*(?:#|%)[ \t].*", re.MULTILINE)
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


@dataclass
class _Group:
    opener: str
    start: int
    end: int = 0
    inner: list["_Group"] = field(default_factory=list)


def bracketed_grid(text: str) -> Grid | None:
    """The grid, or None if the text is not a matrix in brackets."""
    start = _START.match(text)
    if not start:
        return None
    text = text[start.end() :]
    if re.match(r'\{\s*["\'][^"\'\n]*["\']\s*:', text):
        raise InputError("this is a JSON object or a dictionary. Give the payoffs alone, as rows: [[1, 7], [6, 2]]")
    check_cell_count(text.count(",") // 2)
    text = _COMMENT.sub("", text) if "#" in text or "%" in text else text
    text = _WRAPPED.sub(lambda call: call[1].replace(",", "/").replace(" ", "").strip("'\""), text)
    whole = _groups(text)
    if whole is None or not _END.fullmatch(text, whole.inner[-1].end):
        return None
    if _is_bare_table(whole, text):
        return None
    while len(whole.inner) == 1 and _only_holds_groups(whole, text) and not _is_row_of_pairs(whole):
        whole = whole.inner[0]
    if not (whole.inner and _only_holds_groups(whole, text)) or _is_bare_table(whole, text):
        if whole.opener and not any(group.opener != "(" for group in whole.inner) and "c(" not in text:
            return Grid(separated_grid(text[whole.start : whole.end].replace("...\n", " ")).rows)
        if not whole.opener:
            return None
        stray = next(gap for gap in _gaps(whole, text) if not _BETWEEN.fullmatch(gap))
        raise InputError(f"{quoted(stray.strip(', '))} stands outside the rows. Write them as [[1, 7], [6, 2]]")
    _check_not_pairs(whole, text)
    return Grid(_json_rows(text) or [_cells(row, text) for row in whole.inner])


def _groups(text: str) -> _Group | None:
    """The brackets as a tree. None if they do not match, unless the text is sure to be a matrix."""
    open_groups = [_Group("", 0, len(text))]
    for count, match in enumerate(_BRACKET.finditer(text)):
        sign = match[0]
        if sign in _CLOSERS:
            if len(open_groups) > limits.NESTING:
                raise LimitError(f"the brackets are past the limit of {limits.NESTING} levels. A matrix needs two")
            check_cell_count(count // 2)
            open_groups[-1].inner.append(_Group(sign, match.end()))
            open_groups.append(open_groups[-1].inner[-1])
        elif len(sign) == 1:
            if _CLOSERS.get(open_groups[-1].opener) != sign:
                _check_not_matrix(text, match.start())
                return None
            open_groups.pop().end = match.start()
    if len(open_groups) > 1:
        _check_not_matrix(text, open_groups[-1].start - 1)
        return None
    return open_groups[0]


def _check_not_matrix(text: str, at: int) -> None:
    # A label may start with a bracket that it never closes, but never with a bracket and then a number.
    if re.match(rf"(?:{_CALL})?[\[({{\s]+[-+−]?\.?\d", text):
        raise InputError(f"the bracket at {quoted(text[at : at + 20].strip())} has no partner")


def _gaps(group: _Group, text: str) -> list[str]:
    starts = [group.start, *(inner.end + 1 for inner in group.inner)]
    ends = [*(inner.start - 1 for inner in group.inner), group.end]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _only_holds_groups(group: _Group, text: str) -> bool:
    *gaps, last = _gaps(group, text)
    return all(_BETWEEN.fullmatch(gap) for gap in [*gaps, last.rstrip(". \n")])


def _is_row_of_pairs(group: _Group) -> bool:
    """`[[(1, -1), (2, -2)]]` is one row, though its outer brackets look spare."""
    row = group.inner[0]
    return group.opener == row.opener == "[" and bool(row.inner) and not any(cell.inner for cell in row.inner)


def _is_bare_table(group: _Group, text: str) -> bool:
    """Whether round brackets mark cells, several to a line, and not rows."""
    if any(inner.opener != "(" or inner.inner for inner in group.inner):
        return False
    ends_row = {";" in gap or ("\n" in gap and "," not in gap) for gap in _gaps(group, text)[1:-1]}
    return len(ends_row) == 2


def _check_not_pairs(group: _Group, text: str) -> None:
    if group.opener or "\n" in text.strip() or ";" in text or any(row.opener != "(" for row in group.inner):
        return
    cells = [text[row.start : row.end] for row in group.inner]
    if all(map(is_pair, cells)) and len({sum(map(parse_number, halves(cell) or ())) for cell in cells}) == 1:
        raise InputError(
            f"({quoted(cells[0])[1:-1]}) could be a row or a pair of payoffs. Put each row in square brackets, as in"
            " [[1, -1], [-1, 1]] or [[(1, -1), (-1, 1)]]"
        )


def _json_rows(text: str) -> Rows | None:
    """JSON's strings have escapes of their own. Its numbers stay as text, to be read exactly."""
    try:
        rows = json.loads(text, parse_int=str, parse_float=str, parse_constant=str) if '"' in text else None
    except ValueError:
        return None
    return rows if isinstance(rows, list) and all(isinstance(row, list) for row in rows) else None


def _cells(row: _Group, text: str) -> list[str]:
    if row.inner and _only_holds_groups(row, text):
        return [f"({text[cell.start : cell.end]})" for cell in row.inner]
    content = text[row.start : row.end].strip().removesuffix(",")
    cells = words_of(content) if "," not in content or row.inner else content.split(";" if ";" in content else ",")
    return [cell.strip().strip("'\"") for cell in cells] if "'" in content or '"' in content else cells
