"""Excel and OpenDocument workbooks."""

import io
import re
import struct
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from zerosum.core import limits
from zerosum.core.errors import InputError, LimitError, ZerosumError
from zerosum.core.game import MatrixGame
from zerosum.readers.grid import Grid, Rows
from zerosum.readers.layout import game_from_grid
from zerosum.readers.quoting import quoted
from zerosum.readers.storage import FEW_CELLS

_XLSX_ROW = re.compile(rb"""<(?:\w+:)?row\s[^<>]*?\br=["'](\d{1,12})["'][^<>]*(?<!/)>""")
_XLSX_COLUMN = re.compile(rb""" r=["']([A-Z]{1,7})\d+["'][^<>]*(?<!/)>""")
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(.{3}\x00.{3}\x00.[\x00\x01].[\x00\x01])\x00\x00", re.DOTALL)


def game_from_workbook(
    data: bytes, archive: zipfile.ZipFile | None, sheet: str | int | None, labels: bool | None
) -> MatrixGame:
    from python_calamine import CalamineWorkbook

    notices: list[str] = []
    try:
        _check_extents(data, archive)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            rows = _chosen_sheet(workbook, sheet, notices)
    except (ZerosumError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in the compiled reader is not an Exception.
        raise InputError(f"the workbook cannot be read: {quoted(error, 100)}. Save it again, or as CSV") from None
    game = game_from_grid(Grid(rows, "saved", tuple(notices)), labels)
    return replace(game, notices=game.notices + _rounded_fractions(rows))


def _chosen_sheet(workbook: Any, sheet: str | int | None, notices: list[str]) -> Rows:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    names = workbook.sheet_names
    listing = ", ".join(map(quoted, names[:10])) + (", …" if len(names) > 10 else "")
    if sheet is not None:
        by_number = {str(k): name for k, name in enumerate(names, 1)}
        known = by_number | {name.casefold(): name for name in names}
        if (name := known.get(str(sheet).casefold())) is None:
            raise InputError(f"there is no sheet {quoted(sheet)}. The sheets are {listing}")
        return workbook.get_sheet_by_name(name).to_python()  # type: ignore[no-any-return]
    shown = [
        about.name
        for about in workbook.sheets_metadata
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
    ]
    sheets = {name: workbook.get_sheet_by_name(name).to_python() for name in shown}
    filled = [name for name, rows in sheets.items() if rows]
    tables = [name for name in filled if sum(isinstance(cell, int | float) for row in sheets[name] for cell in row) > 1]
    candidates = tables or filled
    if len(candidates) > 1:
        raise InputError(f"the workbook has several tables. Choose one with --sheet: the sheets are {listing}")
    if len(filled) > 1:
        notices.append(f"Read the sheet {quoted(candidates[0])}, the only one with numbers. --sheet picks another.")
    return sheets[candidates[0]] if candidates else []


def _rounded_fractions(rows: Rows) -> tuple[str, ...]:
    """A cell that shows 1/3 holds 0.333333333333333, and an exact answer to that is seldom the one wanted."""
    if sum(map(len, rows)) <= FEW_CELLS:
        for cell in (cell for row in rows for cell in row if isinstance(cell, float) and len(repr(cell)) > 15):
            near = Fraction(cell).limit_denominator(100)
            if near != Fraction(repr(cell)) and abs(near - Fraction(cell)) < 1e-13:
                return (f"Read {cell} as it is stored. For exactly {near}, type '{near} with the apostrophe.",)
    return ()


def _check_extents(data: bytes, archive: zipfile.ZipFile | None) -> None:
    """calamine sets memory aside for the whole rectangle in use, so one far-off cell has to be found first."""
    total = 0
    for height, width in _extents(data, archive):
        total += height * width
        if total > limits.SHEET_CELLS:
            raise LimitError(
                f"a sheet reaches to row {height:,} and column {width:,}, past the limit of {limits.SHEET_CELLS:,}"
                " cells in a workbook. Delete any stray cell far from the table, or save the table as CSV"
            )


def _extents(data: bytes, archive: zipfile.ZipFile | None) -> Iterator[tuple[int, int]]:
    if archive is None:
        for record in _XLS_DIMENSIONS.findall(data):
            _, height, _, width = struct.unpack("<IIHH", record)
            if height <= 65_536 and width <= 256:
                yield height, width
        return
    for name in archive.namelist():
        if name == "content.xml":
            yield from _ods_extents(archive.read(name))
        elif re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
            yield _xlsx_extent(archive.read(name))


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    letters = max(set(_XLSX_COLUMN.findall(xml)), key=lambda name: (len(name), name), default=b"")
    width = sum((letter - ord("A") + 1) * 26**k for k, letter in enumerate(reversed(letters)))
    return max(map(int, _XLSX_ROW.findall(xml)), default=0), width


def _ods_extents(xml: bytes) -> Iterator[tuple[int, int]]:
    height = width = row = column = 0
    for part in _ODS_PART.finditer(xml):
        kind, attributes = part.groups()
        repeat = _ODS_REPEAT.search(attributes)
        count = int(repeat[1]) if repeat else 1
        if kind == b"table":
            yield height, width
            height = width = row = 0
        elif kind == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in attributes:
                height, width = row, max(width, column)
    yield height, width
