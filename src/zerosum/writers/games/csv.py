"""A game as CSV, with its labels, and its players in the corner."""

import csv
import io
import re

from zerosum.core.game import MatrixGame

_FORMULA_SIGNS = tuple("-=+@＝＋－＠")


def write(game: MatrixGame) -> bytes:
    text = io.StringIO()
    # In quotes, no label can pass for LaTeX or for a row with another separator.
    is_plain = re.fullmatch(r"[\w ]+", "".join((*game.players, *game.row_labels, *game.column_labels)))
    table = csv.writer(text, quoting=csv.QUOTE_MINIMAL if is_plain else csv.QUOTE_ALL)
    table.writerow(map(_inert, [" \\ ".join(game.players), *game.column_labels]))
    cells = game.typed_cells()
    table.writerows([_inert(label), *row] for label, row in zip(game.row_labels, cells, strict=True))
    # Without the byte order mark, Excel takes UTF-8 for its own code page.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _inert(label: str) -> str:
    """An apostrophe keeps a spreadsheet from running the label as a formula. The reader takes it off again."""
    return f"'{label}" if label.lstrip("'").startswith(_FORMULA_SIGNS) or label.startswith("''") else label
