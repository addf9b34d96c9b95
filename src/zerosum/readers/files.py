"""Files: tell the format from the contents, whatever the name says, and read it."""

import io
import os
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from zerosum.core import limits
from zerosum.core.errors import InputError, LimitError
from zerosum.core.game import MatrixGame
from zerosum.readers.game import Game
from zerosum.readers.quoting import quoted
from zerosum.readers.text import game_from_text

_NPY, _ZIP, _XLS = b"\x93NUMPY", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"),
)


def read(
    path: str | os.PathLike[str], *, costs: bool = False, labels: bool | None = None, sheet: str | int | None = None
) -> Game:
    """The game in a file: text, CSV, a workbook, .npy, .npz or .nfg.

    `sheet` is a worksheet's name, or its number from 1. `costs` and `labels` are as for `Game`.
    """
    name = os.fspath(path)
    try:
        with Path(path).open("rb") as file:
            _check_size(os.fstat(file.fileno()).st_size, limits.FILE_BYTES)
            data = bounded_contents(file)
    except FileNotFoundError:
        raise InputError(f"there is no file {quoted(name, 200)}{_near_miss(Path(path))}") from None
    except OSError as error:
        raise InputError(f"cannot read {quoted(name, 200)}: {(error.strerror or 'it failed').lower()}") from None
    return read_bytes(data, name, costs=costs, labels=labels, sheet=sheet)


def read_bytes(
    data: bytes, name: str, *, costs: bool = False, labels: bool | None = None, sheet: str | int | None = None
) -> Game:
    """The game in a file's contents. `name` is for messages."""
    _check_size(len(data), limits.FILE_BYTES)
    try:
        game = _from_binary(data, name, labels, sheet) if data.startswith((_NPY, _ZIP, _XLS)) else None
    except ModuleNotFoundError as error:
        raise InputError(
            f"reading {quoted(name, 80)} needs {error.name}, which is not available here. Save the table as CSV"
        ) from None
    if game is None:
        _check_no_sheet(name, sheet)
        game = _from_text(data, name, labels)
    return Game(game, costs=costs)


def bounded_contents(stream: BinaryIO) -> bytes:
    """All of a stream, which may be endless."""
    contents = io.BytesIO()
    limit = 0
    while chunk := stream.read(1 << 20):
        limit = limit or (limits.FILE_BYTES if chunk.startswith((_NPY, _ZIP)) else limits.TEXT_BYTES)
        contents.write(chunk)
        _check_size(contents.tell(), limit)
    return contents.getvalue()


def _near_miss(path: Path) -> str:
    from difflib import get_close_matches

    try:
        matches = get_close_matches(path.name, [other.name for other in path.parent.iterdir()], 1, 0.75)
    except OSError:
        return ""
    return f". Did you mean {quoted(path.with_name(matches[0]), 200)}?" if matches else ""


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise LimitError(f"the file is past the limit of {limit // 10**6:,} MB for its kind")


def _check_no_sheet(name: str, sheet: str | int | None) -> None:
    if sheet is not None:
        raise InputError(f"{quoted(name, 80)} is not a workbook, so it has no sheet {quoted(sheet)}")


def _from_binary(data: bytes, name: str, labels: bool | None, sheet: str | int | None) -> MatrixGame:
    import zipfile

    from zerosum.readers.workbook import game_from_workbook

    if data.startswith(_XLS):
        return game_from_workbook(data, None, sheet, labels)
    if data.startswith(_NPY):
        from zerosum.readers.array_files import game_from_npy

        _check_no_sheet(name, sheet)
        return game_from_npy(data)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise InputError(f"{quoted(name, 80)} is damaged or cut short. Save it again") from None
    unpacked = sum(member.file_size for member in archive.infolist())
    if archive.namelist() and all(member.endswith(".npy") for member in archive.namelist()):
        from zerosum.readers.array_files import game_from_npz

        _check_size(unpacked, limits.FILE_BYTES)
        _check_no_sheet(name, sheet)
        return game_from_npz(archive, data)
    if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        raise InputError(f"{quoted(name, 80)} is not a kind of file that zerosum reads. Save the table as CSV or xlsx")
    _check_size(unpacked, limits.TEXT_BYTES)
    return game_from_workbook(data, archive, sheet, labels)


def _from_text(data: bytes, name: str, labels: bool | None) -> MatrixGame:
    from chardet import detect

    _check_size(len(data), limits.TEXT_BYTES)
    encoding = detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"] or "binary"
    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeError):
        raise InputError(f"{quoted(name, 80)} is not text that zerosum can read. Save it as CSV in UTF-8") from None
    game = game_from_text(text, labels)
    if encoding.lower().startswith(("ascii", "utf")):
        return game
    guess = f"The file is not UTF-8, so it was read as {encoding}. If that garbles the labels, save it as UTF-8."
    return replace(game, notices=(guess, *game.notices))
