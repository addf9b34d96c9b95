"""Gambit's strategic-game files, in the payoff form and in the outcome form."""

import re
from dataclasses import replace
from typing import NoReturn

from zerosum.core.errors import InputError
from zerosum.core.game import MatrixGame
from zerosum.core.phrases import counted
from zerosum.readers.cells import game_from_cells
from zerosum.readers.grid import check_cell_count
from zerosum.readers.labels import player_names, strategy_labels
from zerosum.readers.quoting import quoted

_TOKEN = re.compile(r'[\s,]*+("(?:[^"\\]++|\\.)*+"|[{}"]|[^\s,{}"]+|\Z)', re.DOTALL)


class _Tokens:
    def __init__(self, text: str) -> None:
        self._text, self._start, self._end, self.next = text, 0, 0, ""
        self.take()

    def take(self) -> str:
        match = _TOKEN.match(self._text, self._end)
        assert match
        taken, self.next = self.next, match[1]
        self._start, self._end = match.span(1)
        return taken

    def expect(self, token: str) -> None:
        if self.next != token:
            self.refuse(quoted(token))
        self.take()

    def has_string(self) -> bool:
        return len(self.next) > 1 and self.next.startswith('"')

    def string(self) -> str:
        if not self.has_string():
            self.refuse("a name in quotes")
        return re.sub(r'\\(["\\])', r"\1", self.take()[1:-1])

    def strings(self) -> list[str]:
        self.expect("{")
        found = []
        while self.has_string():
            found.append(self.string())
        self.expect("}")
        return found

    def word(self, meaning: str, pattern: str = r'[^{}"].*') -> str:
        if not re.fullmatch(pattern, self.next):
            self.refuse(meaning)
        return self.take()

    def rest(self) -> list[str]:
        return self._text[self._start :].replace(",", " ").split()

    def refuse(self, expected: str) -> NoReturn:
        line = self._text.count("\n", 0, self._start) + 1
        found = quoted(self.next) if self.next else "the end of the file"
        raise InputError(f"line {line} of the .nfg: expected {expected} but found {found}")


def game_from_nfg(text: str) -> MatrixGame:
    tokens = _Tokens(text)
    tokens.expect("NFG")
    tokens.expect("1")
    tokens.word("R or D", "[RD]")
    tokens.string()
    players = tokens.strings()
    if len(players) != 2:
        raise InputError(f"the game has {counted(len(players), 'player')}. zerosum solves games of two players")
    height, width, labels = _strategies(tokens)
    if tokens.has_string():
        tokens.string()
    cells = _cells_by_outcome(tokens, height, width) if tokens.next == "{" else _cells_by_payoff(tokens, height, width)
    # The first player's strategy varies fastest.
    game = game_from_cells([cells[i::height] for i in range(height)])
    notices: list[str] = []
    return replace(
        game,
        given_row_labels=strategy_labels(labels[0], height, "row", notices) if labels else None,
        given_column_labels=strategy_labels(labels[1], width, "column", notices) if labels else None,
        players=player_names(players, notices),
        notices=tuple(notices),
    )


def _strategies(tokens: _Tokens) -> tuple[int, int, list[list[str]]]:
    tokens.expect("{")
    labels = [tokens.strings(), tokens.strings()] if tokens.next == "{" else []
    height, width = (
        map(len, labels) if labels else (int(tokens.word("a count of strategies", r"\d{1,30}")) for _ in "AB")
    )
    tokens.expect("}")
    if not (height and width):
        raise InputError("there are no payoffs: a player has no strategies")
    check_cell_count(height * width)
    return height, width, labels


def _cells_by_payoff(tokens: _Tokens, height: int, width: int) -> list[str]:
    payoffs = tokens.rest()
    _check_count(len(payoffs), 2 * height * width, "payoff", height, width)
    return [f"({first}; {second})" for first, second in zip(payoffs[::2], payoffs[1::2], strict=True)]


def _cells_by_outcome(tokens: _Tokens, height: int, width: int) -> list[str]:
    outcomes = {"0": "(0; 0)"}
    tokens.expect("{")
    while tokens.next == "{":
        tokens.take()
        tokens.string()
        outcomes[str(len(outcomes))] = f"({tokens.word('a payoff')}; {tokens.word('a payoff')})"
        tokens.expect("}")
    tokens.expect("}")
    numbers = tokens.rest()
    _check_count(len(numbers), height * width, "outcome number", height, width)
    try:
        return [outcomes[number] for number in numbers]
    except KeyError as error:
        column, row = (k + 1 for k in divmod(numbers.index(error.args[0]), height))
        fault = f"there is no outcome {quoted(error.args[0])}; the file lists {len(outcomes) - 1}"
        raise InputError(f"row {row}, column {column}: {fault}", row, column) from None


def _check_count(found: int, needed: int, kind: str, height: int, width: int) -> None:
    if found != needed:
        raise InputError(f"the .nfg has {counted(found, kind)} where a {height}×{width} game needs {needed:,}")
