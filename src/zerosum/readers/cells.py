"""The body of a table, cell by cell, as exact payoffs. This is the step in which every format ends."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from numbers import Complex, Rational, Real
from typing import Any, NoReturn

from zerosum.core import limits
from zerosum.core.errors import InputError, LimitError
from zerosum.core.game import MatrixGame
from zerosum.core.numerals import fraction_text, typed
from zerosum.core.phrases import counted
from zerosum.readers.grid import Origin, Rows, check_cell_count, is_blank
from zerosum.readers.numbers import (
    CURRENCY,
    Mark,
    Ratio,
    TooLong,
    Unreadable,
    is_number,
    mark_shown,
    ratio,
    two_readings,
)
from zerosum.readers.quoting import quoted
from zerosum.readers.storage import over_one_denominator, stored, suits_array

_TOO_LARGE = 10**limits.PAYOFF_DIGITS
_DECIMAL_SIGN = re.compile(r"\.\d|%|\d[eE]-|\^\(?-|⁻")
_DECIMAL_COMMA_SIGN = re.compile(r",\d|%|\d[eE]-|\^\(?-|⁻")
_FRACTION_SIGN = re.compile("[/⁄∕¼-¾⅐-⅞]")
_BRACKETED = re.compile(r"\s*\([^-+−–]*\)\s*")


def game_from_cells(body: Rows, origin: Origin = "typed") -> MatrixGame:
    """The game, as yet without labels, whose payoffs or pairs of payoffs are the cells of `body`."""
    size = _checked_size(body)
    if suits_array(size):
        from zerosum.readers.bulk import plain_game

        if game := plain_game(body, origin):
            return game
    kinds = set(map(type, chain.from_iterable(body)))
    if kinds == {int} and max(map(abs, chain.from_iterable(body))) < _TOO_LARGE:
        return MatrixGame(stored(body, 1))
    if kinds != {str} and not kinds <= {int, float}:
        body = [[_plain_cell(cell) for cell in row] for row in body]
    distinct = dict.fromkeys(chain.from_iterable(body))
    if kinds <= {int, float}:
        return _game_of_numbers(body, distinct, ".", [])
    if _holds_pairs(body, distinct):
        return _game_of_pairs(body, distinct)
    notices: list[str] = []
    texts = [cell for cell in distinct if isinstance(cell, str)]
    mark = _decimal_mark(body, texts, origin, notices)
    game = _game_of_numbers(body, distinct, mark, notices + _remarks(texts))
    _check_one_currency(body, texts)
    return game


def halves(cell: object) -> tuple[str, str] | None:
    """The two parts of a cell shaped like `(3, -3)` or `3,-3`, whether or not they are numbers."""
    if not isinstance(cell, str) or ("," not in cell and ";" not in cell):
        return None
    text = cell.strip()
    if text[0] + text[-1] in ("()", "[]"):
        text = text[1:-1]
    # In `(0,5; -0,5)` and `(1,200, -1,200)` the bare commas belong to the numbers.
    parts = text.split(";" if ";" in text else ", " if ", " in text else ",")
    return (parts[0].strip(), parts[1].strip()) if len(parts) == 2 else None


def is_pair(cell: object) -> bool:
    parts = halves(cell)
    return parts is not None and all(map(is_number, parts))


def value_of(cell: object, mark: Mark = ".") -> Ratio:
    if isinstance(cell, str):
        if not cell.strip():
            raise Unreadable("is empty")
        return ratio(cell, mark)
    if isinstance(cell, float):
        return ratio(repr(cell))
    if isinstance(cell, int | Fraction):
        if max(abs(cell.numerator), cell.denominator) >= _TOO_LARGE:
            raise TooLong()
        return cell.numerator, cell.denominator
    raise Unreadable("is not a number")


def _checked_size(body: Rows) -> int:
    if not any(body):
        raise InputError('there are no payoffs. Give a table of numbers, such as "1 7; 6 2"')
    width = len(body[0])
    for i, row in enumerate(body, 1):
        if len(row) != width:
            raise InputError(
                f"row {i} has {counted(len(row), 'payoff')} where row 1 has {width:,}", i, min(len(row), width) + 1
            )
    check_cell_count(len(body) * width)
    return len(body) * width


def _plain_cell(cell: Any) -> str | int | Fraction:
    """Any object as text or as an exact number. Floats become text, since 0.1 is to mean what it says."""
    if type(cell) in (str, int, Fraction):
        return cell  # type: ignore[no-any-return]
    if cell is None:
        return ""
    if isinstance(cell, Rational):
        return Fraction(int(cell.numerator), int(cell.denominator))
    if isinstance(cell, Real | Decimal):
        # Through its own str(), a float32 is the shortest decimal of a float32. The exponent keeps 1.125 from
        # passing for a number with a thousands separator.
        text = str(cell).lower()
        return text + "e0" if "." in text and "e" not in text else text
    if isinstance(cell, Complex):
        return _plain_cell(cell.real) if cell.imag == 0 else str(cell).strip("()")
    if hasattr(cell, "dtype") and not isinstance(cell, str):
        cell = cell.tolist()
        return _plain_cell(cell) if isinstance(cell, int | float | list | None) else str(cell)
    if isinstance(cell, list | tuple):
        is_flat_pair = len(cell) == 2 and not any(isinstance(part, list | tuple) for part in cell)
        return f"({'; '.join(_shown(_plain_cell(part)) for part in cell)})" if is_flat_pair else "[…]"
    return str(cell) if isinstance(cell, str) or hasattr(cell, "isoformat") else f"<{type(cell).__name__}>"


def _shown(cell: object) -> str:
    if isinstance(cell, int | Fraction):
        return fraction_text(Fraction(cell)) if max(abs(cell.numerator), cell.denominator) < _TOO_LARGE else "1e9999"
    return str(cell)


def _game_of_numbers(body: Rows, distinct: Iterable[Any], mark: Mark, notices: list[str]) -> MatrixGame:
    ratios = _read_each(body, distinct, lambda cell: _value_under(cell, mark))
    return _game_of_ratios(body, ratios, _is_decimal(distinct, mark), None, notices)


def _value_under(cell: object, mark: Mark) -> Ratio:
    # A float among text with decimal commas still has its point.
    return value_of(cell, "." if mark == "," and str(cell).endswith("e0") else mark)


def _game_of_ratios(
    body: Rows, ratios: dict[Any, Ratio], decimal: bool, total: Fraction | None, notices: list[str]
) -> MatrixGame:
    numerators, denominator = over_one_denominator(ratios.values(), len(body) * len(body[0]))
    numerator_of = dict(zip(ratios, numerators, strict=True)).__getitem__
    table = stored([list(map(numerator_of, row)) for row in body], denominator)
    return MatrixGame(table, constant_sum=total, decimal=decimal and denominator > 1, notices=tuple(notices))


def _read_each(body: Rows, distinct: Iterable[Any], read: Callable[[Any], Any]) -> dict[Any, Any]:
    values = {}
    for cell in distinct:
        try:
            values[cell] = read(cell)
        except Unreadable as fault:
            _refuse(body, cell, str(fault), is_limit=isinstance(fault, TooLong))
    return values


def _is_decimal(cells: Iterable[object], mark: Mark) -> bool:
    if any(isinstance(cell, Fraction) and cell.denominator > 1 for cell in cells):
        return False
    texts = " ".join(cell for cell in cells if isinstance(cell, str))
    if not texts:
        return True
    return not _FRACTION_SIGN.search(texts) and bool(
        (_DECIMAL_SIGN if mark == "." else _DECIMAL_COMMA_SIGN).search(texts)
    )


def _decimal_mark(body: Rows, texts: list[str], origin: Origin, notices: list[str]) -> Mark:
    """The one decimal mark of the whole table. Any cell that proves it settles the others."""
    if origin != "semicolons" and not any("," in text for text in texts):
        return "."
    proofs: dict[Mark | None, str] = {}
    for text in texts:
        has_mark = re.search(r"\d[.,]|[.,]\d", text) and not text.endswith("e0")
        if has_mark and (mark := mark_shown(text)) not in proofs and is_number(text):
            proofs[mark] = text
    if "." in proofs and "," in proofs:
        other = f"{quoted(proofs['.'].strip())} in {_place(body, proofs['.'])}"
        _refuse(body, proofs[","], f"has a decimal comma, but {other} has a decimal point. Use one of the two")
    if "," in proofs:
        if origin != "semicolons":
            notices.append(f"Read the comma in {quoted(proofs[','].strip())} as a decimal mark.")
        return ","
    if None in proofs and "." not in proofs:
        if origin != "commas":
            _refuse(body, proofs[None], two_readings(proofs[None]))
        notices.append(f"Read the comma in {quoted(proofs[None].strip())} as a thousands separator.")
    return "."


def _remarks(texts: list[str]) -> list[str]:
    remarks = []
    if bracketed := next((text for text in texts if "(" in text and _BRACKETED.fullmatch(CURRENCY.sub("", text))), ""):
        remarks.append(f"Read {quoted(bracketed.strip())} as negative, as accountants write it.")
    percent = next((text for text in texts if "%" in text), "")
    if percent and any("%" not in text and text.strip(" 0.,") for text in texts):
        remarks.append(f"Only some payoffs are percentages: read {quoted(percent.strip())} as hundredths.")
    return remarks


def _check_one_currency(body: Rows, texts: list[str]) -> None:
    signs = list(dict.fromkeys(CURRENCY.findall(" ".join(texts))))
    if len(signs) > 1:
        cell = next(text for text in texts if signs[1] in CURRENCY.findall(text))
        _refuse(body, cell, f"is in {signs[1]}, but other payoffs are in {signs[0]}. Give them all in one currency")


def _holds_pairs(body: Rows, distinct: Iterable[Any]) -> bool:
    shaped = [cell for cell in distinct if halves(cell)]
    if any(is_pair(cell) and not is_number(cell) for cell in shaped):
        return True
    if not shaped or not all(map(is_pair, distinct)):
        return False
    if all("(" in cell for cell in shaped):
        return True
    # Cells such as `2,0` and `1,1` are either pairs or decimals. Only a constant sum makes pairs plausible.
    if len(shaped) > 1 and len({sum(_pair(cell)[:2]) for cell in shaped}) == 1:
        _refuse(body, shaped[0], "could be a pair or a decimal. Put pairs in brackets, or write decimals with a point")
    return False


def _pair(cell: object) -> tuple[Fraction, Fraction, bool]:
    """Both players' payoffs, and whether they have a decimal comma."""
    parts = halves(cell)
    if parts is None:
        value_of(cell)
        raise Unreadable("is one number, but other cells hold a pair such as (3, -3). Write every cell the same way")
    marks = [mark_shown(part) if "," in part else "." for part in parts]
    # Of the two readings of (1,200; -1,200), the separator picks one: a semicolon goes with decimal commas.
    mark: Mark = "," if "," in marks or (None in marks and ";" in str(cell)) else "."
    try:
        return Fraction(*ratio(parts[0], mark)), Fraction(*ratio(parts[1], mark)), mark == ","
    except TooLong:
        raise
    except Unreadable:
        raise Unreadable("is not a pair of numbers") from None


def _game_of_pairs(body: Rows, distinct: Iterable[Any]) -> MatrixGame:
    pairs = _read_each(body, distinct, _pair)
    total = sum(pairs[body[0][0]][:2], Fraction())
    for cell, (first, second, _) in pairs.items():
        if first + second != total:
            raise InputError(
                f"the game is not constant-sum: the payoffs add up to {_sum_text(total)} in row 1, column 1 but to"
                f" {_sum_text(first + second)} in {_place(body, cell)}. zerosum solves games in which one player's"
                " gain is the other's loss",
                *_position(body, cell),
            )
    ratios = {cell: pair[0].as_integer_ratio() for cell, pair in pairs.items()}
    decimal = _is_decimal(distinct, "," if any(pair[2] for pair in pairs.values()) else ".")
    return _game_of_ratios(body, ratios, decimal, total or None, [])


def _sum_text(total: Fraction) -> str:
    return quoted(typed(total, decimal=True))[1:-1]


def _position(body: Rows, cell: object) -> tuple[int, int]:
    return next((i, row.index(cell) + 1) for i, row in enumerate(body, 1) if cell in row)


def _place(body: Rows, cell: object) -> str:
    return "row {}, column {}".format(*_position(body, cell))


def _refuse(body: Rows, cell: object, fault: str, *, is_limit: bool = False) -> NoReturn:
    found = quoted(cell.strip() if isinstance(cell, str) else cell) if isinstance(cell, str | float) else "the number"
    message = f"{_place(body, cell)} {fault}" if is_blank(cell) else f"{_place(body, cell)}: {found} {fault}"
    raise LimitError(message) if is_limit else InputError(message, *_position(body, cell))
