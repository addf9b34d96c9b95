"""One player's graph in words: its lines, its picture and its best point."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from zerosum.document.blocks import Block, Role, TableRow, Text, Tone, cell, display, listed, say, table, text
from zerosum.document.figure import Curve, Envelope, Figure, Scale, Spot
from zerosum.document.maths import Expr, Number, Relation, Symbol, add, equal, linear, relate, subtract, times
from zerosum.methods.envelope import Corner, Graph, Line
from zerosum.methods.position import Side, named

_MOST_LINES_COMPARED = 12


@dataclass(frozen=True)
class GraphReading:
    graph: Graph

    @property
    def side(self) -> Side:
        return self.graph.side

    @property
    def letter(self) -> str:
        return self.side.pick("x", "y")

    @property
    def envelope_name(self) -> str:
        return self.side.prefers("lower envelope", "upper envelope")

    def _number(self, amount: Fraction) -> Number:
        return self.side.position.number(amount)

    def _at(self, x: Fraction | int) -> Relation:
        return equal(named(self.letter, x), x)

    def _names(self, lines: tuple[Line, ...] | list[Line]) -> Text:
        return listed(*self.side.opponent.labels(line.reply for line in lines))

    def _simplified(self, line: Line, x: Symbol) -> Expr:
        return linear((self._number(line.slope), x), (self._number(line.start), None))

    def derivation(self) -> list[Block]:
        side, x = self.side, Symbol(self.letter)
        first, second = side.labels()
        rest = subtract(1, x)

        def derived(line: Line) -> tuple[str, Relation]:
            weighted = linear((self._number(line.at(1)), x), (self._number(line.at(0)), rest))
            chain = equal(named("E", weighted), weighted, self._simplified(line, x))
            return f"Against {side.opponent.label(line.reply)}:", chain

        def ends(line: Line) -> TableRow:
            return [side.opponent.label(line.reply), self._number(line.at(0)), self._number(line.at(1))]

        return [
            say(
                f"Let {side.name} play {first} with probability ",
                x,
                f" and {second} with probability ",
                rest,
                f". Against each {side.opponent.noun}, the expected {side.position.quantity} ",
                Symbol("E"),
                " is then a straight line:",
            ),
            display(*map(derived, self.graph.lines)),
            table(
                ["Line", text(self._at(0), f" ({second})"), text(self._at(1), f" ({first})")],
                *map(ends, self.graph.lines),
                caption="The two ends of each line",
            ),
            *self._parallels(),
        ]

    def _parallels(self) -> list[Block]:
        if len(self.graph.lines) > _MOST_LINES_COMPARED:
            return []
        by_slope: dict[Fraction, dict[Fraction, list[Line]]] = defaultdict(lambda: defaultdict(list))
        for line in self.graph.lines:
            by_slope[line.slope][line.start].append(line)
        remarks = []
        for by_start in by_slope.values():
            remarks += [text(self._names(same), " give the same line.") for same in by_start.values() if len(same) > 1]
            if len(by_start) > 1:
                remarks.append(
                    text(self._names([same[0] for same in by_start.values()]), " are parallel and never cross.")
                )
        return [say(remark, tone=Tone.NOTE) for remark in remarks]

    def picture(self, *, with_example: bool = False) -> list[Block]:
        side, graph = self.side, self.graph

        def placed(corner: Corner) -> TableRow:
            height = cell(self._number(corner.height), role=Role.BEST if corner in graph.best else None)
            return [corner.letter, corner.x, height, self._names(corner.through)]

        corners = table(
            ["Corner", Symbol(self.letter), Symbol("E"), "On the lines"],
            *map(placed, graph.corners),
            caption=f"The corners of the {self.envelope_name}, with the {side.prefers('highest', 'lowest')} boxed",
        )
        reason = say(
            "Whatever ",
            Symbol(self.letter),
            f" is, the best reply for {side.opponent.name} is the {side.prefers('lowest', 'highest')} line there. ",
            self._example() if with_example else "",
            f"So {side.name} can count only on the {self.envelope_name}, drawn heavy, and chooses its "
            f"{side.prefers('highest', 'lowest')} point.",
        )
        return [reason, self.figure(), corners]

    def _example(self) -> Text:
        """The graph read at one point where the lines are apart."""
        one, other = self.graph.lines
        x = next((x for x in (Fraction(4, 5), Fraction(1, 5)) if one.at(x) != other.at(x)), None)
        if x is None:
            return ()
        replies = self.side.opponent
        readings = (text(f"{replies.label(line.reply)} gives ", self._number(line.at(x))) for line in (one, other))
        best = replies.label(self.side.best_reply_to(self.side.strategy((x, 1 - x))))
        return text("At ", self._at(x), ", for example, ", listed(*readings), f", and the best reply is {best}. ")

    def _coordinates(self, corner: Corner) -> str:
        return f"({Number(corner.x).plain()}, {self._number(corner.height).plain()})"

    def figure(self) -> Figure:
        side, graph = self.side, self.graph
        first, second = side.labels()
        zero, one = Fraction(0), Fraction(1)
        best = " to ".join(f"{corner.letter} {self._coordinates(corner)}" for corner in graph.best)
        quantity = f"expected {side.position.quantity}"
        return Figure(
            caption=f"The graph for {side.name}: the {quantity} against each {side.opponent.noun}",
            description=f"One line for each {side.opponent.noun} shows the {quantity} as the probability of {first} "
            f"goes from 0 to 1. The {self.envelope_name} is {side.prefers('highest', 'lowest')} "
            f"{'at' if len(graph.best) == 1 else 'from'} {best}.",
            x_range=(zero, one),
            x_title=f"{self.letter}, the probability of {first}",
            y_title=quantity.capitalize(),
            scales=(Scale(zero, f"{second} ({self.letter} = 0)"), Scale(one, f"{first} ({self.letter} = 1)")),
            curves=tuple(
                Curve(((zero, line.at(0)), (one, line.at(1))), side.opponent.label(line.reply)) for line in graph.lines
            ),
            envelope=Envelope(tuple((corner.x, corner.height) for corner in graph.corners), lower=side.maximises),
            spots=tuple(
                Spot((corner.x, corner.height), f"{corner.letter} {self._coordinates(corner)}", optimum=True)
                if corner in graph.best
                else Spot((corner.x, corner.height), corner.letter)
                for corner in graph.corners
            ),
        )

    def optimum(self) -> list[Block]:
        graph, side = self.graph, self.side
        best, extreme = graph.best[0], side.prefers("highest", "lowest")
        value = equal(named("v", best.height), self._number(best.height))
        if len(graph.best) == 2:
            x = named(self.letter, best.x)
            stretch = text(
                f"The envelope is {extreme} along the flat stretch from {best.letter} to {graph.best[1].letter}, where "
            )
            interval = relate(best.x, "≤", x).then("≤", graph.best[1].x)
            return [
                say(
                    stretch,
                    value,
                    ". Every mix with ",
                    interval,
                    f" is optimal for {side.name}; take ",
                    self._at(best.x),
                    ".",
                )
            ]
        if len(graph.deciding) == 1:
            pure = side.labels()[0 if best.x else 1]
            end = f"The {extreme} point is {best.letter}, at an end of the graph. There "
            return [say(end, self._at(best.x), " and ", value, f", so {side.name} always plays {pure}.")]
        return self._crossing(best)

    def _crossing(self, best: Corner) -> list[Block]:
        one, other = self.graph.deciding
        x = named(self.letter, best.x)
        meeting = f"The {self.side.prefers('highest', 'lowest')} point is {best.letter}, where "
        if len(best.through) == 2:
            lead = text(meeting, self._names(best.through), " cross:")
        else:
            lead = text(
                meeting,
                self._names(best.through),
                f" all meet. Two of them are enough, but they must slope in opposite directions, or {self.side.name} "
                "could do better by moving along both. Keep ",
                self._names(self.graph.deciding),
                ":",
            )
        direction = 1 if one.slope > other.slope else -1
        gap, rise = direction * (one.slope - other.slope), direction * (other.start - one.start)
        lines = [
            relate(self._simplified(one, x), "=", self._simplified(other, x)),
            relate(linear((self._number(gap), x)), "=", self._number(rise)),
            *([equal(x, best.x)] if gap != 1 else []),
        ]
        constant = [self._number(one.start)] if one.start else []
        rising = one.slope * best.x if abs(one.slope) == 1 else times(self._number(one.slope), best.x)
        substituted = add(rising, *constant)
        return [say(lead), display(*lines, equal(named("v", best.height), substituted, self._number(best.height)))]

    def consequence(self) -> list[Block]:
        """What the best point means for the opponent."""
        graph, replies = self.graph, self.side.opponent
        names = self._names(graph.deciding)
        if len(graph.deciding) == 1:
            bound = self._number(graph.best[0].height)
            never = f" never goes {self.side.prefers('above', 'below')} "
            return [say("The line of ", names, never, bound, f", so {replies.name} always plays ", names, ".")]
        return [
            say(
                f"To hold {self.side.name} to this point, {replies.name} needs only ",
                names,
                ". That leaves a 2×2 game:",
            ),
            replies.keeping(line.reply for line in graph.deciding).table(),
        ]
