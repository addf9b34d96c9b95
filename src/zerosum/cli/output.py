"""The options that say where a result goes and in which format."""

import argparse

from zerosum.tasks.result import Result


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="write to FILE, whose ending picks the format")


def deliver(result: Result, arguments: argparse.Namespace) -> None:
    print(result.to_dict())
