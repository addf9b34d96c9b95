"""Between a game and the page's grid of typed cells."""

from base64 import b64decode
from contextlib import suppress
from typing import Any

from zerosum.core import limits
from zerosum.core.errors import InputError, ZerosumError
from zerosum.core.game import MatrixGame
from zerosum.readers.files import read_bytes
from zerosum.readers.game import Game
from zerosum.web.request import Request, check_size
from zerosum.web.wording import sentence


def game_in_grid(request: Request) -> Game:
    """In a grid every cell is a payoff, and a blank name stands for the usual one."""
    fields = request.fields
    for name, usual in (("row_labels", "A{}".format), ("column_labels", "B{}".format), ("players", _usual_player)):
        given = [text.strip() for text in request.optional_list(name, str) or ()]
        fields[name] = [text or usual(number) for number, text in enumerate(given, 1)] if any(given) else None
    fields["labels"] = False
    game = request.game()
    check_size(game.shape, limits.PAGE_CELLS)
    return game


def _usual_player(number: int) -> str:
    return "A" if number == 1 else "B"


def grid_of(game: MatrixGame) -> dict[str, Any]:
    """The fields from which `game_in_grid` makes the same game."""
    check_size(game.shape, limits.PAGE_CELLS)
    height, width = game.shape
    return {
        "game": game.typed_cells(),
        "row_labels": game.given_row_labels or [""] * height,
        "column_labels": game.given_column_labels or [""] * width,
        "players": ["", ""] if game.players == ("A", "B") else game.players,
        "costs": game.costs,
    }


def read_text(request: Request) -> dict[str, Any]:
    """With `into_cell`, text that is one payoff, such as `1 1/2`, gives no table: it belongs in the cell."""
    text = request.required("text", str)
    if request.optional("into_cell", bool):
        with suppress(ZerosumError):
            if len(text.strip().splitlines()) == 1 and "\t" not in text and Game([[text]]).shape == (1, 1):
                return {"table": None}
    return _table(Game(text, labels=request.optional("labels", bool)))


def read_file(request: Request) -> dict[str, Any]:
    """The name says only which format the bytes are in. Nothing is opened."""
    encoded, name = request.required("data", str), request.required("name", str)
    try:
        data = b64decode(encoded, validate=True)
    except ValueError:
        raise InputError("the field 'data' must be base64") from None
    return _table(read_bytes(data, name, labels=request.optional("labels", bool), sheet=request.optional("sheet", str)))


def _table(game: Game) -> dict[str, Any]:
    return {"table": grid_of(game), "notices": list(map(sentence, game.notices))}
