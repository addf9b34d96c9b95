"""Cutting text and mathematics into runs that a line may break between, and filling lines with them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TypeVar

from zerosum.document.blocks import Text
from zerosum.document.maths import Brackets, Expr, Grid, Maths, Number, Product, Quotient, Relation, Sum, Symbol
from zerosum.writers.typeset.measure import Formula, Run, Sign, width

Piece = TypeVar("Piece", Formula, Run)

_DIGITS_A_RUN = 5
_LETTERS_A_RUN = 3


def printable(words: str) -> str:
    """The words on one line, with accents joined to their letters and each control character made visible."""
    words = unicodedata.normalize("NFC", re.sub(r"[\t\n\r\u2028\u2029]+", " ", words))
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]", _code, words)


def _code(found: re.Match[str]) -> str:
    return ascii(found[0])[1:-1]


def cut(maths: Maths, room: float) -> list[Formula]:
    """The mathematics in pieces no wider than `room`, as few as its structure allows."""
    if width(maths) <= room:
        return [(maths,)]
    inner = room - 2
    match maths:
        case Symbol():
            return [(maths,)]
        case Number(value):
            digits = "/".join(filter(None, maths.digits()))
            pieces = [(Sign(digits[i : i + _DIGITS_A_RUN]),) for i in range(0, len(digits), _DIGITS_A_RUN)]
            return _after(Sign("−"), pieces) if value < 0 else [*pieces]
        case Sum(((sign, first), *rest)):
            leading = _after(Sign("−"), cut(first, inner)) if sign == "-" else cut(first, room)
            return [*leading, *_linked(((sign.replace("-", "−"), term) for sign, term in rest), inner)]
        case Sum():
            return []
        case Product(factors, crossed):
            # Side by side, 1/2 and x would read as 1/(2x) once the fraction is on one line.
            parts = [_guarded(factor) if width(factor) > inner else factor for factor in factors]
            if crossed:
                return [*cut(parts[0], room), *_linked((("×", part) for part in parts[1:]), inner)]
            return [piece for part in parts for piece in cut(part, room)]
        case Quotient(top, bottom):
            return [*cut(_guarded(top), room), *_after(Sign("/"), cut(_guarded(bottom), inner))]
        case Brackets(items, bars):
            return _enclosed("||" if bars else "()", items, inner)
        case Grid():
            return cut(flattened(maths), room)
        case Relation(first, links):
            return [*cut(first, room), *_linked(links, inner)]


def flattened(grid: Grid) -> Expr:
    """A matrix as the list of its rows."""
    rows = Brackets(tuple(Brackets(row) for row in grid.rows))
    return Product((Symbol("det"), rows)) if grid.bars else rows


def runs(text: Text, room: float) -> list[Run]:
    """Running text in runs no wider than about `room`. A run keeps the space that follows it."""
    found: list[Run] = []
    for part in text:
        pieces: Sequence[str | Formula] = _words(printable(part), room) if isinstance(part, str) else cut(part, room)
        for i, piece in enumerate(pieces):
            # Punctuation stays with the mathematics that it touches.
            if i == 0 and found and not ends_in_space(found[-1]) and width(found[-1]) + width(piece) <= room + 2:
                found[-1] += (piece,)
            else:
                found.append((piece,))
    return found


def ends_in_space(run: Run) -> bool:
    return isinstance(run[-1], str) and run[-1].endswith(" ")


def wrapped(text: Text, room: float) -> list[Run]:
    """The text in lines no wider than about `room`."""
    lines = []
    for pieces in filled(runs(text, room), room):
        line: list[str | Formula] = []
        for part in chain.from_iterable(pieces):
            if line and type(part) is type(line[-1]):
                line[-1] += part  # type: ignore[operator]
            else:
                line.append(part)
        if isinstance(line[-1], str):
            line[-1] = line[-1].rstrip()
        lines.append(tuple(line))
    return lines


def formula_lines(pieces: Sequence[Formula], room: float) -> list[Formula]:
    return [tuple(chain.from_iterable(line)) for line in filled(pieces, room)]


def filled(pieces: Sequence[Piece], room: float) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    used = 0.0
    for piece in pieces:
        size = width(piece)
        if not lines or used + size > room:
            lines.append([])
            used = 0
        lines[-1].append(piece)
        used += size
    return lines


def _words(words: str, room: float) -> list[str]:
    pieces = []
    for word in re.findall(r"[^ ]+ *| +", words):
        if width(word.rstrip()) <= room:
            pieces.append(word)
        else:
            pieces.extend(re.findall(f"[^ ]{{1,{_LETTERS_A_RUN}}} *", word))
    return pieces


def _after(sign: Sign, pieces: Sequence[Formula]) -> list[Formula]:
    return [(sign, *pieces[0]), *pieces[1:]]


def _linked(links: Iterable[tuple[str, Expr]], room: float) -> list[Formula]:
    return [piece for operator, operand in links for piece in _after(Sign(operator, infix=True), cut(operand, room))]


def _enclosed(pair: str, items: Sequence[Expr], room: float) -> list[Formula]:
    pieces: list[Formula] = []
    for i, item in enumerate(items, 1):
        *leading, last = cut(item, room)
        pieces += [*leading, (*last, Sign(pair[1] if i == len(items) else ","))]
    return _after(Sign(pair[0]), pieces)


def _guarded(part: Expr) -> Expr:
    """In brackets, unless it reads as one thing beside a slash."""
    whole = isinstance(part, Number) and part.value >= 0 and part.digits()[1] is None
    return part if whole or isinstance(part, Symbol | Brackets | Grid) else Brackets((part,))
