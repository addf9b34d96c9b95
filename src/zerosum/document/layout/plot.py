"""The lines, the envelope and the marked points, with their labels."""

from collections.abc import Sequence
from fractions import Fraction
from math import dist, inf

from zerosum.document.drawing import Dot, Drawing, Fill, Ink, Label, Place, Shape, Stroke
from zerosum.document.figure import Figure
from zerosum.document.layout.frame import SIZE, WIDTH, Frame, with_minus_signs
from zerosum.document.layout.geometry import Box, between, outside
from zerosum.document.layout.lettering import points
from zerosum.document.layout.placing import Berth, Placer
from zerosum.document.layout.scene import Scene, compose

_INKS = (Ink.BLUE, Ink.RED, Ink.GREEN, Ink.PURPLE, Ink.OCHRE, Ink.TEAL)
# Seven patterns against six inks, so that no two named lines share both.
_DASHES = ((), (7, 3), (1.6, 2.2), (8, 2.5, 1.6, 2.5), (3.5, 2.5), (14, 3.5), (8, 2.2, 1.6, 2.2, 1.6, 2.2))
_LABEL_HEIGHT = SIZE + 1


def lay_out(figure: Figure) -> Drawing:
    longest_name = 110 if len(figure.curves) <= 4 else 76 if len(figure.curves) <= 8 else 48
    scene = compose(figure, (5, 11), lambda label, is_spot: points(label, SIZE) <= (150 if is_spot else longest_name))
    frame = Frame(figure, scene)
    plot = frame.plot
    lower = figure.envelope is None or figure.envelope.lower
    envelope = tuple(map(frame.place, scene.envelope))
    paths = [tuple(map(frame.place, line.path)) for line in scene.lines]
    named = [(path, line.label) for path, line in zip(paths, scene.lines, strict=True) if line.label]
    dots = [
        Dot(frame.place(mark.place), 4.2 if mark.optimum else 2.7, Ink.TEXT)
        for mark in scene.marks
        if mark.label or mark.optimum
    ]
    guides = [
        (place, (place[0], plot.bottom))
        for mark in scene.marks
        if mark.optimum and plot.left < (place := frame.place(mark.place))[0] < plot.right
    ]

    placer = Placer(
        plot.grown(-2),
        [*(path for path, _ in named), *guides],
        envelope,
        [Box.around(dot.centre, 2 * dot.radius - 2, 2 * dot.radius - 2) for dot in dots],
    )
    labels = _labels(scene, frame, named, placer, lower)

    # Lines are cut round the labels rather than painted over, so that the drawing suits any colour of paper.
    def strokes(path: Sequence[Place], ink: Ink, width: float, dashes: tuple[float, ...] = ()) -> list[Stroke]:
        return [Stroke(run, ink, width, dashes) for run in outside(path, (berth.box for berth, _ in labels))]

    shapes: list[Shape] = []
    if envelope:
        edge = plot.bottom if lower else plot.top
        shapes.append(Fill((*envelope, (envelope[-1][0], edge), (envelope[0][0], edge)), Ink.SHADE))
    if scene.y.low < 0 < scene.y.high:
        zero = float(scene.y.share(Fraction(0)))
        shapes += strokes((frame.place((0, zero)), frame.place((1, zero))), Ink.FAINT, 0.35)
    for path, line in zip(paths, scene.lines, strict=True):
        if not line.label:
            shapes += strokes(path, Ink.FAINT, 0.25)
    for guide in guides:
        shapes += strokes(guide, Ink.TEXT, 0.7, (2.5, 2.5))
    for index, (path, _) in enumerate(named):
        if dist(path[0], path[-1]):
            shapes += strokes(path, _ink(index), 1.2, _DASHES[index % len(_DASHES)])
        else:
            shapes.append(Dot(path[0], 2.7, _ink(index)))
    shapes += frame.shapes
    if envelope:
        shapes += strokes(envelope, Ink.TEXT, 3)
    shapes += dots
    for berth, label in labels:
        if berth.target:
            start = berth.box.nearest(berth.target)
            shapes += strokes((between(start, berth.target, 0.03), berth.target), label.ink, 0.5)
    shapes += (label for _, label in labels)
    y_range = scene.y.low, scene.y.high
    return Drawing(
        WIDTH, frame.height, tuple(shapes), (plot[:2], plot[2:]), (_float(y_range[0]), _float(y_range[1])), y_range
    )


def _labels(
    scene: Scene, frame: Frame, named: list[tuple[tuple[Place, ...], str]], placer: Placer, lower: bool
) -> list[tuple[Berth, Label]]:
    """The optimum chooses its place first, then the other corners, then the lines."""
    found = []
    for mark in scene.marks:
        text = with_minus_signs(mark.label)
        width = points(text, SIZE, mark.optimum) + 2
        gap = 6 if mark.optimum else 4
        # The shaded side is free of lines, but an optimum reads best on the open side of its peak.
        below = lower != mark.optimum
        if text and (berth := placer.by_point(frame.place(mark.place), width, _LABEL_HEIGHT, gap, below)):
            found.append((berth, Label(berth.box.centre, text, Ink.TEXT, SIZE, bold=mark.optimum)))
    for index, (path, text) in enumerate(named):
        # A line stands clearest at the end farther from the envelope.
        favourite = 0.1 if scene.envelope and (path[0][1] < path[-1][1]) == lower else 0.9
        if berth := placer.by_line(path, points(text, SIZE) + 2, _LABEL_HEIGHT, favourite, above=lower):
            found.append((berth, Label(berth.box.centre, text, _ink(index), SIZE)))
    return found


def _ink(index: int) -> Ink:
    return _INKS[index % len(_INKS)]


def _float(number: Fraction) -> float:
    try:
        return float(number)
    except OverflowError:
        return inf if number > 0 else -inf
