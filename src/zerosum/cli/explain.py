"""`zerosum explain`."""

import argparse

from zerosum.cli.game_input import add_game, game_from
from zerosum.cli.output import add_output, deliver
from zerosum.core.errors import InputError
from zerosum.tasks.explain import ALIASES, DEFAULT_ROUNDS, DOMINANCES, FINISHES, METHODS, explain

EXAMPLE = 'zerosum explain "3 0 6 -1 7; -1 5 -2 2 1" --finish algebraic -o solution.html'


def declare(parser: argparse.ArgumentParser) -> None:
    methods = "\n".join(f"  {name:<11}{summary}" for name, summary in METHODS.items())
    parser.epilog = f"methods:\n{methods}\n\n{parser.epilog}"
    add_game(parser)
    parser.add_argument(
        "--method",
        choices=[*METHODS, *ALIASES],
        metavar="NAME",
        help="a method from the list below (default: the simplest)",
    )
    parser.add_argument(
        "--finish",
        choices=FINISHES,
        default="oddments",
        help="how to work the 2×2 game that is left (default: oddments)",
    )
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument(
        "--dominance", choices=DOMINANCES, default="mixed", help="the widest kind of dominance to use (default: mixed)"
    )
    reach.add_argument(
        "--no-dominance",
        dest="dominance",
        action="store_const",
        const="none",
        help="remove nothing, so that all lines are drawn",
    )
    parser.add_argument(
        "--rounds", type=int, metavar="N", help=f"rounds for the method brown (default: {DEFAULT_ROUNDS})"
    )
    add_output(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.rounds is not None and arguments.method != "brown":
        raise InputError("--rounds counts rounds of fictitious play: add --method brown")
    explanation = explain(
        game_from(arguments),
        arguments.method,
        finish=arguments.finish,
        dominance=arguments.dominance,
        rounds=DEFAULT_ROUNDS if arguments.rounds is None else arguments.rounds,
    )
    deliver(explanation, arguments)
    return 0
