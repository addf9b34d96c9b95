"""The game, and who gains what."""

from zerosum.core.game import MatrixGame
from zerosum.document.blocks import Block, Text, say, text
from zerosum.methods.position import Position


def describe(game: MatrixGame) -> list[Block]:
    position = Position.of(game)
    row, column = position.sides
    return [
        say(
            f"{row.name} chooses a row and {column.name} a column, neither knowing the other's choice. ",
            _meaning_of_entries(position),
            f" So {row.name} wants {row.prefers('high', 'low')} entries and {column.name} wants "
            f"{column.prefers('high', 'low')} ones.",
        ),
        position.table(),
    ]


def _meaning_of_entries(position: Position) -> Text:
    row, column = position.game.players
    if (total := position.game.constant_sum) is not None:
        kind = position.quantity
        return text(
            f"Each entry is the {kind} to {row}, and the two players' {kind}s add up to ", position.number(total), "."
        )
    if position.game.costs:
        return text(f"Each entry is a cost that {row} pays to {column}.")
    return text(f"Each entry is what {row} gains and {column} loses.")
