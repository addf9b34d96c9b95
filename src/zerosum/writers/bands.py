"""Splitting a table that is too wide for a screen or a page."""

from collections.abc import Sequence


def bands(widths: Sequence[float], room: float) -> list[list[int]]:
    """The columns of each part of the table. Every part starts with the headings, and the parts are about as wide."""

    def split(limit: float) -> list[list[int]]:
        parts, used = [[0]], widths[0]
        for index, width in enumerate(widths[1:], 1):
            if used + width > limit and len(parts[-1]) > 1:
                parts.append([0])
                used = widths[0]
            parts[-1].append(index)
            used += width
        return parts

    fewest = len(split(room))
    while fewest > 1 and room > 1 and len(split(room - 1)) == fewest:
        room -= 1
    return split(room)
