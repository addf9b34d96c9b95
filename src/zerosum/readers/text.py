"""Typed, pasted or saved text: tell which notation it is in, and read it."""

import re

from zerosum.core import limits
from zerosum.core.errors import InputError, LimitError
from zerosum.core.game import MatrixGame
from zerosum.readers.brackets import bracketed_grid
from zerosum.readers.grid import check_cell_count
from zerosum.readers.layout import game_from_grid, is_payoff, is_word
from zerosum.readers.separated import separated_grid
from zerosum.readers.storage import suits_array

_FENCE = re.compile(r"^```.*$", re.MULTILINE)
_QUOTED = re.compile(r'"[^"\n]*"')
_LATEX = re.compile(r"\\begin\s*\{|\\[a-z]*matrix\s*\{|&[^\n&]*\\\\")
_OPENING = 10_000
_WIDE_ROW = re.compile(r"(?:[-\d.]+,){12}")


def game_from_text(text: str, labels: bool | None = None) -> MatrixGame:
    if len(text) > limits.TEXT_BYTES:
        raise LimitError(f"the text is past the limit of {limits.TEXT_BYTES:,} characters")
    # Old DOS programs end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_cell_count(text.count("\n") - 2)
    opening = text[:_OPENING].lstrip()
    if re.match(r"NFG\s+\d+\s+[A-Z]\b", opening):
        from zerosum.readers.nfg import game_from_nfg

        return game_from_nfg(text)
    if re.match(r"EFG\s+\d+\s+[A-Z]\b", opening):
        raise InputError("this is a Gambit game tree. Export its strategic form from Gambit as .nfg")
    if not labels and _WIDE_ROW.match(text) and suits_array(text.count(",")):
        from zerosum.readers.bulk import bare_csv_game

        if game := bare_csv_game(text):
            return game
    if opening.startswith("```"):
        text = _FENCE.sub("", text)
    if _LATEX.search(_QUOTED.sub("", opening)):
        from zerosum.readers.latex import latex_grid

        return game_from_grid(latex_grid(text), labels)
    return game_from_grid(bracketed_grid(text) or separated_grid(text), labels)


def looks_like_path(text: str) -> bool:
    """Whether the text was meant for a file's name, since it cannot be a matrix."""
    if len(text) > _OPENING or "\n" in text or not text.strip() or is_payoff(text):
        return False
    if re.search(r"\.[A-Za-z][A-Za-z0-9]{0,4}$", text):
        return True
    is_one_word = not re.search(r"[\s,;|&\[({]", text)
    return is_word(text) if is_one_word else not re.search(r"[,;|&\[({]|(?<![^\s])[-+]?\d\S*\s+[-+]?\d", text)
