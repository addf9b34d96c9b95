"""The graphical method, for a game in which a player has two strategies."""

from dataclasses import dataclass
from fractions import Fraction

from zerosum.document.blocks import Block, say
from zerosum.methods.envelope import Graph
from zerosum.methods.graph_reading import GraphReading
from zerosum.methods.position import Margin, Position, Side, Strategies
from zerosum.methods.step import Method


def side_with_two(position: Position) -> Side:
    return position.row if len(position.rows) == 2 else position.column


@dataclass(frozen=True)
class Graphical(Method):
    method = "graphical"
    title = "Graphical method"
    summary = "the envelope of the payoff lines, for two rows or two columns"
    graphs: tuple[Graph, ...]

    @classmethod
    def unmet_need(cls, position: Position) -> str | None:
        return None if min(position.shape) == 2 else "a game with two rows or two columns, and a choice for each player"

    @classmethod
    def work(cls, position: Position) -> "Graphical":
        return cls(position, tuple(Graph(side) for side in position.sides if len(side.kept) == 2))

    @property
    def outcome(self) -> Strategies | Position:
        graph = self.graphs[0]
        if len(graph.deciding) == 2 and all(len(each.best) == 1 for each in self.graphs):
            return graph.side.opponent.keeping(line.reply for line in graph.deciding)
        reply = self.graphs[1].strategy if len(self.graphs) == 2 else {graph.deciding[0].reply: Fraction(1)}
        return graph.side.ordered(graph.strategy, reply)

    def facts(self) -> dict[str, object]:
        graph = self.graphs[0]
        return {
            "graphs": [_graph_facts(each) for each in self.graphs],
            "kept": graph.side.opponent.labels(line.reply for line in graph.deciding),
        }

    def narrate(self) -> list[Block]:
        readings = [GraphReading(graph) for graph in self.graphs]
        if len(readings) == 1:
            (reading,) = readings
            return [*reading.derivation(), *reading.picture(), *reading.optimum(), *reading.consequence()]
        first, second = readings
        return [
            *first.derivation(),
            *first.picture(with_example=True),
            *first.optimum(),
            *second.derivation(),
            *second.picture(),
            *second.optimum(),
            *self._shortcut(),
        ]

    def _shortcut(self) -> list[Block]:
        def slopes(graph: Graph) -> Margin:
            return " − ".join(graph.side.labels()), [self.position.number(line.slope) for line in graph.lines]

        rows, columns = (self.position.row.labels(), self.position.column.labels())
        return [
            say(
                "As a shortcut, all four lines can be read straight from the table. Each column's line has the "
                f"difference of the rows as its slope and the entry in {rows[1]} as its constant. Each row's line has "
                f"the difference of the columns as its slope and the entry in {columns[1]} as its constant."
            ),
            self.position.table(below=[slopes(self.graphs[0])], right=[slopes(self.graphs[1])]),
        ]


def _graph_facts(graph: Graph) -> dict[str, object]:
    replies = graph.side.opponent
    return {
        "player": graph.side.noun,
        "strategies": graph.side.labels(),
        "lines": replies.labelled(
            {line.reply: {"slope": line.slope, "at_0": line.at(0), "at_1": line.at(1)} for line in graph.lines}
        ),
        "envelope": graph.side.prefers("lower", "upper"),
        "corners": [(corner.x, corner.height) for corner in graph.corners],
        "best": [(corner.x, corner.height) for corner in graph.best],
        "through_best": replies.labels(line.reply for line in graph.best[0].through),
    }
