"""Rows of text whose cells are parted by pipes, tabs, semicolons, commas or spaces."""

import csv
import io
import re

from zerosum.core.errors import InputError
from zerosum.readers.grid import Grid, Origin, Rows, check_cell_count
from zerosum.readers.layout import is_payoff
from zerosum.readers.numbers import is_number
from zerosum.readers.quoting import quoted
from zerosum.readers.spaced import spaced_rows, words_of

_SEPARATORS = "|\t;,"
_ORIGINS: dict[str, Origin] = {",": "commas", ";": "semicolons", "\t": "saved"}
_SAMPLE_LINES, _SAMPLE_WIDTH = 40, 400

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n')
_DRAWN = str.maketrans(dict.fromkeys("│┃║", "|") | dict.fromkeys("⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠", " ") | {"，": ",", "；": ";"})
_RULE = re.compile(r"(?=[-=+:| \t─-╿]+$).*(?:--|==|:-|-:|[─━═])")
_QUOTED = re.compile(r'"([^"]*)"')
_GROUP = re.compile(r"[(\[][^()\[\]\n]{0,200}[)\]]")
_PAIR = re.compile(r"(?:^|(?<=[\s,;]))\([-+−\d./\s]+[,;][-+−\d./\s]+\)(?=[ ]*(?:[,;]|$))", re.MULTILINE)
_RUN_TOGETHER = re.compile(r"(?<![^\W_])\d+[ \t,;|]+[-+−]?\.?\d[\d./]*\s*$")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,2}|`)(.+)\1")


def separated_grid(text: str) -> Grid:
    if declared := _DECLARED.match(text):
        return _delimited(text[declared.end() :], declared[1])
    if not text.isascii():
        text = _outside_quotes(text, _DRAWN)
    text = "\n".join(["" if _RULE.match(line) else line for line in text.split("\n")])
    sample = _sample(text)
    notices: tuple[str, ...] = ()
    if is_typed := _semicolons_end_rows(sample):
        if len(sample) == 1 and all(len(words_of(cell)) == 1 and "," not in cell for cell in sample[0].split(";")):
            notices = ("Read each semicolon as the end of a row, so the game has one column.",)
        text = re.sub(rf"{_QUOTED.pattern}|{_GROUP.pattern}|; *\n?", _row_break, text)
        sample = _sample(text)
    separator = _separator(sample)[0]
    if separator == " ":
        return Grid(spaced_rows(text), notices=notices)
    grid = Grid(_piped(text)) if separator == "|" else _delimited(text, separator)
    return Grid(grid.rows) if is_typed else grid


def _outside_quotes(text: str, table: dict[int, str]) -> str:
    if not any(chr(sign) in text for sign in table):
        return text
    return '"'.join(part if k % 2 else part.translate(table) for k, part in enumerate(text.split('"')))


def _row_break(match: re.Match[str]) -> str:
    return "\n" if match[0].startswith(";") else match[0]


def _sample(text: str) -> list[str]:
    """The starts of the first lines, with each quoted or bracketed cell cut down to a `0` or a word."""
    lines = []
    # A quoted cell may run over several lines.
    text = _QUOTED.sub(lambda match: "0" if is_payoff(match[1]) else "w", text) if '"' in text else text
    for match in re.finditer(r"\S.*|[ \t]+\S.*|[ \t]+", text):
        if line := match[0][:_SAMPLE_WIDTH].strip(" "):
            is_cut = len(match[0]) > _SAMPLE_WIDTH
            line = _GROUP.sub(lambda group: "0" if is_payoff(group[0]) else "w", line)
            # Cutting a line may hide the semicolon that ends it, or cut its last cell in two.
            lines.append(
                line.rstrip("-+.,/eE(") + (";0" if ";" in match[0] and ";" not in line else "") if is_cut else line
            )
        if len(lines) == _SAMPLE_LINES:
            break
    return lines


def _semicolons_end_rows(sample: list[str]) -> bool:
    if not any(";" in line for line in sample):
        return False
    if len(sample) == 1:
        return True
    separator, count = _separator(sample)
    if separator == ";":
        return count == 0 and all(line.find(";") in (-1, len(line) - 1) for line in sample)
    rows = [row for line in sample for row in line.split(";") if row.strip()]
    return _separator(rows[:_SAMPLE_LINES])[1] > count


def _separator(sample: list[str]) -> tuple[str, int]:
    """The separator under which most lines are rows of payoffs, and how many they are."""
    counts = {sign: sum(_is_row(line.split(sign), sign) for line in sample if sign in line) for sign in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    if counts[best] == len(sample):
        return best, counts[best]
    # Spaces also part the words of titles and labels, so they have to do far better than a sign does.
    by_spaces = sum(_is_row(words_of(line), " ") for line in sample)
    if counts[best] and 2 * counts[best] >= by_spaces:
        return best, counts[best]
    for sign in _SEPARATORS:
        if 2 * by_spaces < sum(sign in line for line in sample) > len(sample) / 2:
            return sign, 0
    return " ", by_spaces


def _is_row(cells: list[str], separator: str) -> bool:
    cells = [cell for cell in cells[:12] if cell.strip()] if separator != "," else cells[:12]
    for k, cell in enumerate(cells):
        if _RUN_TOGETHER.search(cell) and not (k == 0 and separator in "|\t;" and any(map(str.isalpha, cell))):
            # Those who group thousands with a space do not part their cells with commas.
            is_grouped = separator == "," and " " in cell.strip() and "/" not in cell
            if is_grouped or not is_payoff(_unmarked(cell)):
                return False
    return any(is_payoff(_unmarked(cell)) for cell in cells[1:])


def _delimited(text: str, separator: str) -> Grid:
    check_cell_count(text.count(separator) // 2)
    if "(" in text and separator != "\t" and '"' not in text:
        text = _PAIR.sub(lambda pair: f'"{pair[0]}"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = list(reader)
    except (csv.Error, ValueError):
        raise InputError(f"line {reader.line_num} has a cell that is far too long. Is a quote left open?") from None
    if text.count('"') % 2 and (cell := next((cell for row in rows for cell in row if "\n" in cell), "")):
        raise InputError(f"the quote before {quoted(cell)} is never closed")
    return Grid(_without_padding(rows) if separator == "\t" else rows, _ORIGINS.get(separator, "saved"))


def _without_padding(rows: Rows) -> Rows:
    """Runs of tabs that only line the columns up leave rows of unequal length. A spreadsheet's rows are equal."""
    body = [row for row in rows if len(row) > 1 and is_number(row[-1])]
    if len(set(map(len, body))) > 1 and len({len(row) - row.count("") for row in body}) == 1:
        return [[cell for cell in row if cell] for row in rows]
    return rows


def _piped(text: str) -> Rows:
    check_cell_count(text.count("|") // 3)
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    rows = [[_unmarked(cell) for cell in re.split(r"(?<!\\)\|", line)] for line in lines]
    # Markdown lets each line choose whether to have outer pipes. Without them, a line that starts with one is a header.
    is_boxed = 2 * sum(line.startswith("|") for line in lines) > sum("|" in line for line in lines)
    if is_boxed:
        rows = [row[1:] if len(row) > 1 and not row[0] else row for row in rows]
    # One rule may part the labels from payoffs that are parted by spaces.
    if (
        all(len(row) <= 2 + (not row[-1]) for row in rows)
        and any(_is_row(words_of(row[1]), " ") for row in rows if row[1:])
        and not all(is_payoff(row[1]) for row in rows[1:] if row[1:])
    ):
        return [[row[0], *words_of(" ".join(row[1:]))] for row in rows]
    return rows


def _unmarked(cell: str) -> str:
    """A Markdown cell without its emphasis, maths or escapes."""
    cell = cell.strip()
    if emphasised := _EMPHASIS.fullmatch(cell):
        cell = emphasised[2]
    if "$" in cell and re.fullmatch(r"[^$]*\$[^$]+\$[^$\d]*", cell):
        from zerosum.readers.latex import plain_text

        return plain_text(cell)
    return re.sub(r"\\([|*_$#<>\[\]\\])", r"\1", cell) if "\\" in cell else cell
