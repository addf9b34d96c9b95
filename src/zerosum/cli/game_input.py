"""The GAME argument and the options that say how to read it."""

import argparse

from zerosum.readers.game import Game


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help='a file, - for standard input, or the matrix itself: "1 7; 6 2"')
    parser.add_argument("--costs", action="store_true", help="the row player pays the entries")


def game_from(arguments: argparse.Namespace) -> Game:
    return Game(arguments.game, costs=arguments.costs)
