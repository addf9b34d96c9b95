"""Rows whose cells are parted by spaces, which also part the words of a label or a title."""

import re

from zerosum.readers.grid import Rows, check_cell_count
from zerosum.readers.layout import counts_up, is_payoff, is_word
from zerosum.readers.numbers import is_failed_number

_WORD = re.compile(r'"([^"]*)"|((?:\([^()]{0,200}\)|\[[^\[\]]{0,200}\]|\S)+?)(?:,?(?=\s|$)|(?<=\)),?(?=\())')
_NEEDS_CARE = re.compile(r'["(\[%€]|,(?:\s|$)')
_WIDE_GAP = re.compile(r"\s{2,}|\t")
_CAPTION = re.compile(
    r"\s*(#|%|//|(question|exercise|problem|example|table|figure|game|matrix|homework|chapter|part)\b)", re.IGNORECASE
)


def words_of(line: str) -> list[str]:
    """The line split at spaces, but not inside quotes or brackets, nor before a per cent or euro sign."""
    if not _NEEDS_CARE.search(line):
        return line.split()
    line = re.sub(r"(?<=\d)\s(?=[%€](?!\d))", "", line)
    return [bare or in_quotes for in_quotes, bare in _WORD.findall(line) if bare != ","]


def spaced_rows(text: str) -> Rows:
    lines = text.split("\n")
    words, count = [], 0
    for line in lines:
        check_cell_count(count + line.count(" ") // 20)
        words.append(words_of(line))
        count += len(words[-1])
    check_cell_count(count // 2)
    data = [k for k, row in enumerate(words) if _is_data(row)]
    # A numbered caption, such as `Table 2`, looks like a row of one payoff.
    while len(data) > 1 and _CAPTION.match(lines[data[0]]) and not _CAPTION.match(lines[data[-1]]):
        data.pop(0)
    if len(data) > 1 and _is_numbered_header(words[data[0]]):
        data.pop(0)
    if not data:
        return words
    first, last = data[0], data[-1]
    body = _body(lines[first : last + 1], words[first : last + 1])
    return [*_above(lines[:first], body), *body, *([line] for line in lines[last + 1 :])]


def _is_data(words: list[str]) -> bool:
    """Whether the line is meant for payoffs, however badly typed, and is not a sentence with a number in it."""
    if not words:
        return False
    if not is_word(words[-1]) and not words[-1].endswith((":", ".")):
        return bool(words[-1])
    numbers = sum(map(is_payoff, words[:20]))
    return numbers > 0 and 2 * numbers + 1 >= len(words[:20]) and not (is_word(words[0]) and len(words[-1]) > 3)


def _is_numbered_header(words: list[str]) -> bool:
    """`Plan 1  Plan 2`, perhaps after a corner."""
    words = words[len(words) % 2 :]
    return len(words) > 3 and all(map(is_word, words[::2])) and len(set(words[::2])) == 1


def _body(lines: list[str], words: Rows) -> Rows:
    rows = [_with_label(row) for row in words]
    labels = [row[0] for row in rows if row]
    if len({len(row) for row in rows if row}) == 1 and not (is_word(labels[0]) and len(set(labels)) < len(labels)):
        return rows
    # Rows of unequal length, or a label that repeats, suggest labels with a number in them, such as `Plan 1`.
    if all(map(is_word, labels)):
        aligned = [_label_before_gap(line) for line in lines]
        if len({len(row) for row in aligned if row}) == 1 and all(len(row) != 1 for row in aligned):
            return aligned
        if len(set(labels)) == 1 and counts_up([row[1] for row in rows if len(row) > 2]):
            return [[" ".join(row[:2]), *row[2:]] if row else row for row in rows]
    return rows


def _with_label(words: list[str]) -> list[str]:
    """Join the words that start a row into one label. A lone letter after the first is more likely an unknown."""
    k = 0
    while k < len(words) - 1 and not is_payoff(words[k]):
        if k and (words[k] in "xyz" or (is_failed_number(words[k]) and is_word(words[0]))):
            break
        k += 1
    return [" ".join(words[:k]), *words[k:]] if k > 1 else words


def _label_before_gap(line: str) -> list[str]:
    label, *rest = _WIDE_GAP.split(line.strip(), maxsplit=1)
    return [label, *words_of("".join(rest))] if label else []


def _above(lines: list[str], body: Rows) -> Rows:
    """Titles as one cell each, then the header if the last line can be split into one label a column."""
    lines = [line for line in lines if line.strip()]
    if not lines:
        return []
    is_labelled = not is_payoff(body[-1][0])
    width = len(body[-1]) - is_labelled
    header = _header(lines[-1], width)
    if header is None:
        return [[line] for line in lines]
    if is_labelled and len(header) == width:
        header = ["", *header]
    titles = [[line] for line in lines[:-1]]
    # A name set well in, over the column labels, is the column player's.
    if is_labelled and titles and titles[-1][0].startswith("    ") and len(titles[-1][0].split()) < 4:
        titles[-1].insert(0, "")
    return [*titles, header]


def _header(line: str, width: int) -> list[str] | None:
    if line.rstrip().endswith((":", "=")) or line.lstrip().startswith(("#", "%", "//")):
        return None
    words = words_of(line)
    for cells in (_WIDE_GAP.split(line.strip()), words):
        if len(cells) in (width, width + 1) and len(cells) > 1 and not (cells is words and _CAPTION.match(line)):
            return cells
    if width > 1 and len(words) // 2 == width and (_is_numbered_header(words) or line.startswith(" ")):
        corner, words = words[: len(words) % 2], words[len(words) % 2 :]
        return corner + [f"{first} {second}" for first, second in zip(words[::2], words[1::2], strict=True)]
    return words if len(words) == width == 1 and line.startswith(" ") else None
