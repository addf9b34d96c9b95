"""A game as Gambit's .nfg, in the payoff form."""

from collections.abc import Iterable

from zerosum.core.game import MatrixGame


def write(game: MatrixGame) -> bytes:
    head = f'NFG 1 R "" {_names(game.players)}\n{{ {_names(game.row_labels)} {_names(game.column_labels)} }}\n""\n\n'
    # The first player's strategy varies fastest, so each line is a column.
    columns = zip(*game.typed_cells("{} {}"), strict=True)
    return (head + "".join("  ".join(column) + "\n" for column in columns)).encode()


def _names(names: Iterable[str]) -> str:
    escaped = (name.replace("\\", "\\\\").replace('"', '\\"') for name in names)
    return "{ " + "".join(f'"{name}" ' for name in escaped) + "}"
