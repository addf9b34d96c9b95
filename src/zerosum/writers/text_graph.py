"""A figure drawn in characters. Each line is named at both its ends, so it can be followed without colour."""

from math import inf
from string import ascii_lowercase
from typing import TypeAlias

from zerosum.core.numerals import counted
from zerosum.document.figure import Figure
from zerosum.document.layout.lettering import cells, wrapped
from zerosum.document.layout.scene import Marker, Scene, compose
from zerosum.writers.text_canvas import Canvas, Position
from zerosum.writers.text_colour import BOLD, DIM, LINE_COLOURS, painted
from zerosum.writers.text_flow import filled, padded
from zerosum.writers.text_maths import plain, prose

_WIDEST = 96
_ROWS = 22
_SHADE = "·"
_GUIDE = "┊"

Names: TypeAlias = dict[int, list[tuple[str, str]]]
"""For each row of a margin, the labels that stand there with their styles."""


def graph_lines(figure: Figure, width: int, colour: bool) -> list[str]:
    width = min(width, _WIDEST)
    two_scales = len(figure.scales) > 1
    margin = max(width // 6, 3) if two_scales else width // 3
    scene = compose(
        figure,
        (5 if width >= 60 else 2, 11),
        lambda label, is_spot: cells(label) <= (width // 3 if is_spot else margin),
    )
    notes = list(scene.notes)

    # A whole number of rows between ticks puts each tick exactly where its payoff is drawn.
    pitch = round(_ROWS / (len(scene.y.ticks) - 1))
    readings = {index * pitch: text for index, (_, text) in enumerate(reversed(scene.y.ticks))}
    rows = max(readings) + 1
    reading_width = max(map(len, readings.values()))
    styles = _styles(scene)
    if two_scales:
        left, right = (_at_scale(scene, styles, side, rows, margin, notes) for side in (0, 1))
    else:
        left, right = {}, _in_order(scene, styles, rows)
    left_width, right_width = (max(map(_width, names.values()), default=-1) + 1 for names in (left, right))
    indent = left_width + reading_width + 1
    right_readings = reading_width + 1 if two_scales and width >= 60 else 0

    canvas = Canvas(max(width - indent - right_readings - right_width, 6), rows)
    _draw(canvas, scene, figure, styles, readings)
    for mark in scene.marks:
        if mark.label and not _letter(canvas, mark, scene.marks, scene.lower) and mark.optimum:
            notes.append(f"◆ is {mark.label}.")
    if scene.unnamed:
        notes.append(f"Not drawn: {counted(scene.unnamed, 'more line')}.")

    lines = _titles(figure, indent, canvas.columns, width, colour)
    for row, drawn in enumerate(canvas.lines(colour)):
        reading = readings.get(row, "")
        before, after = (", ".join(painted(*name, colour) for name in side.get(row, [])) for side in (left, right))
        before = " " * (left_width - 1 - _width(left.get(row, []))) + before + " " if left else ""
        beyond = reading.rjust(right_readings) if right_readings else ""
        lines.append(f"{before}{reading:>{reading_width}} {drawn}{beyond} {after}".rstrip())
    lines += _foot(canvas, scene, figure, indent, width)
    return lines + [f"  {line}" for note in notes for line in wrapped(plain(note), width - 2, cells)]


def _styles(scene: Scene) -> list[str]:
    named = [line for line in scene.lines if line.label]
    return [LINE_COLOURS[named.index(line) % len(LINE_COLOURS)] if line.label else DIM for line in scene.lines]


def _width(names: list[tuple[str, str]]) -> int:
    return cells(", ".join(label for label, _ in names))


def _at_scale(scene: Scene, styles: list[str], side: int, rows: int, room: int, notes: list[str]) -> Names:
    """The names of the lines, each level with its end on one scale. A row with too many gets a note instead."""
    names: Names = {}
    for line, style in zip(scene.lines, styles, strict=True):
        x, y = line.path[-side]
        if line.label and x == side:
            names.setdefault(Canvas(1, rows).position((x, y))[1], []).append((plain(line.label), style))
    for row, crowd in sorted(names.items()):
        if _width(crowd) > room:
            tag = f"({ascii_lowercase[len(notes) - len(scene.notes)]})"
            notes.append(f"{tag} {', '.join(label for label, _ in crowd)}")
            names[row] = [(tag, "")]
    return names


def _in_order(scene: Scene, styles: list[str], rows: int) -> Names:
    """The names of curves that close on each other, one to a row by their right-hand ends."""
    named = [pair for pair in zip(scene.lines, styles, strict=True) if pair[0].label]
    named.sort(key=lambda pair: [-y for _, y in reversed(pair[0].path)])
    names: Names = {}
    row = -1
    for index, (line, style) in enumerate(named):
        level = Canvas(1, rows).position(line.path[-1])[1]
        row = min(max(level, row + 1), rows - len(named) + index)
        names[row] = [(plain(line.label), style)]
    return names


def _draw(canvas: Canvas, scene: Scene, figure: Figure, styles: list[str], readings: dict[int, str]) -> None:
    # Braille has no faint dots: a crowd of unnamed lines would bury the named ones.
    for line, style in zip(scene.lines, styles, strict=True):
        if line.label:
            canvas.line(line.path, style)
    if scene.envelope:
        taken = canvas.line(scene.envelope, BOLD, heavy=True)
        for column in range(canvas.columns):
            level = [row for at, row in taken if at == column]
            for row in range(max(level) + 1, canvas.rows) if scene.lower else range(min(level)):
                canvas.put((column, row), " " if (column + row) % 2 else _SHADE, DIM)
    for mark in scene.marks:
        column, top = canvas.position(mark.place)
        for row in range(top + 1, canvas.rows) if mark.optimum else ():
            if canvas.at((column, row)) in (" ", _SHADE):
                canvas.put((column, row), _GUIDE)
    for row in range(canvas.rows):
        canvas.put((0, row), "┤" if row in readings else "│")
        if len(figure.scales) > 1:
            canvas.put((canvas.columns - 1, row), "├" if row in readings else "│")
    for line, style in zip(scene.lines, styles, strict=True):
        if len(set(line.path)) == 1:
            canvas.put(canvas.position(line.path[0]), "●", style)
    for mark in reversed(scene.marks):
        if mark.label:
            canvas.put(canvas.position(mark.place), "◆" if mark.optimum else "●", BOLD)


def _letter(canvas: Canvas, mark: Marker, marks: list[Marker], below: bool) -> bool:
    """Writes a point's label close to it, for preference on the shaded side. Says whether there was room."""
    column, row = canvas.position(mark.place)
    others = [canvas.position(other.place)[0] for other in marks if other is not mark and other.optimum]
    text = plain(mark.label)
    size = cells(text)

    def cost(start: Position) -> float:
        left, level = start
        before, *covered, after = (canvas.at((at, level)) for at in range(left - 1, left + size + 1))
        on_lines = sum("\u2800" < content <= "\u28ff" for content in covered)
        free = sum(content in (" ", _SHADE, _GUIDE) for content in covered)
        if on_lines + free < size or len(before) != 1 or before.isalnum() or after[:1].isalnum():
            return inf
        aside = max(left - column, column - left - size + 1, 0)
        distance = 2 * abs(level - row) + aside + abs(left + size // 2 - column) / 20
        return (
            distance + 3 * on_lines + 2 * ((level > row) != below) + 4 * any(left <= at < left + size for at in others)
        )

    starts = [
        (left, level)
        for level in range(max(row - 4, 0), min(row + 5, canvas.rows))
        for left in range(max(column - size - 3, 2), min(column + 5, canvas.columns - size - 1))
    ]
    best = min(starts, key=cost, default=None)
    if best is None or cost(best) == inf:
        return False
    for beside in ((best[0] - 1, best[1]), (best[0] + size, best[1])):
        if canvas.at(beside) == _SHADE:
            canvas.put(beside, " ")
    canvas.put(best, text, BOLD if mark.optimum else "")
    return True


def _titles(figure: Figure, indent: int, columns: int, width: int, colour: bool) -> list[str]:
    """The title of the payoffs, then that of each scale above it."""
    room = width // max(len(figure.scales), 1) - 1
    titles = [wrapped(plain(scale.title), room, cells, most=3) for scale in figure.scales if scale.title]
    height = max(map(len, titles), default=0)
    lines = [
        line
        for text in filled(prose((figure.y_title,)), width)
        if (line := _centred(text, indent + columns // 2, 0, width))
    ]
    for parts in zip(*([""] * (height - len(title)) + title for title in titles), strict=True):
        line = _centred(parts[0], indent, 0, room)
        if len(parts) > 1:
            line = padded(line, width - room) + _centred(parts[1], indent + columns - 1, width - room, width)
        lines.append(painted(line.rstrip(), BOLD, colour))
    return lines


def _foot(canvas: Canvas, scene: Scene, figure: Figure, indent: int, width: int) -> list[str]:
    axis, numbers = ["─"] * canvas.columns, ""
    for value, text in scene.x.ticks:
        column = canvas.position((float(scene.x.share(value)), 0))[0]
        axis[column] = "┬"
        if (number := _centred(text, indent + column, len(numbers) + 1, width)) and len(numbers + number) < width:
            numbers += " " + number
    axis[0] = "├"
    if len(figure.scales) > 1:
        axis[-1] = "┤"
    title = [_centred(line, indent + canvas.columns // 2, 0, width) for line in filled(prose((figure.x_title,)), width)]
    return [" " * indent + "".join(axis), numbers, *title]


def _centred(text: str, centre: int, start: int, end: int) -> str:
    """The text, after the spaces that bring it from column `start` as near to `centre` as `end` allows."""
    return text and " " * (min(centre - cells(text) // 2, end - cells(text)) - start) + text
