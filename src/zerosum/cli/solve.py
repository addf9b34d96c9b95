"""`zerosum solve`: the answer without the working."""

import argparse

from zerosum.cli.game_input import add_game, game_from
from zerosum.cli.output import add_output, deliver
from zerosum.cli.progress import progress
from zerosum.tasks.solve import solve

EXAMPLE = 'zerosum solve "3 0 6 -1 7; -1 5 -2 2 1"'


def declare(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add_output(parser)


def run(arguments: argparse.Namespace) -> int:
    game = game_from(arguments)
    with progress("Solving"):
        solution = solve(game)
    deliver(solution, arguments)
    return 0
