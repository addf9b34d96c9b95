"""A figure drawn in characters."""

from zerosum.document.figure import Figure
from zerosum.writers.text_flow import filled
from zerosum.writers.text_maths import prose


def graph_lines(figure: Figure, width: int, colour: bool) -> list[str]:
    return filled(prose((figure.description,)), width)
