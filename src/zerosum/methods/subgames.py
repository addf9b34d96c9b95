"""The method of sub-games: solve every 2×2 part of a 2×n or m×2 game, and let the player who chooses take the best."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from zerosum.core import limits
from zerosum.core.errors import MethodError
from zerosum.document.blocks import Block, Role, TableRow, Text, cell, display, listed, say, table, text
from zerosum.document.maths import add, equal, over, subtract, times
from zerosum.methods.graphical import side_with_two
from zerosum.methods.position import Position, Side, Strategies, named
from zerosum.methods.recipe import flaw
from zerosum.methods.saddle import Saddle
from zerosum.methods.step import Method


@dataclass(frozen=True)
class Subgame:
    position: Position
    saddle: Saddle
    strategies: Strategies
    value: Fraction

    @classmethod
    def of(cls, position: Position) -> "Subgame":
        saddle = Saddle.work(position)
        strategies = position.solved() if isinstance(saddle.outcome, Position) else saddle.outcome
        return cls(position, saddle, strategies, position.expected(*strategies))


@dataclass(frozen=True)
class Subgames(Method):
    method = "subgames"
    title = "Method of sub-games"
    summary = "every 2×2 part of a game with two rows or two columns"
    subgames: tuple[Subgame, ...]
    best: tuple[Subgame, ...]
    chosen: Subgame

    @classmethod
    def unmet_need(cls, position: Position) -> str | None:
        fits = min(position.shape) == 2 and max(position.shape) <= limits.SUBGAME_STRATEGIES
        return None if fits else f"a 2×n or m×2 game, from 2×2 up to {limits.SUBGAME_STRATEGIES} on the long side"

    @classmethod
    def work(cls, position: Position) -> "Subgames":
        side = side_with_two(position)
        chooser = side.opponent
        subgames = tuple(Subgame.of(chooser.keeping(pair)) for pair in combinations(chooser.kept, 2))
        value = chooser.sign * max(chooser.sign * subgame.value for subgame in subgames)
        best = tuple(subgame for subgame in subgames if subgame.value == value)
        flaws = [flaw(side, side.pick(*subgame.strategies), value) for subgame in best]
        if None not in flaws:
            tied = ". Every sub-game of the same value fails likewise" if len(best) > 1 else ""
            names = " and ".join(chooser.labels(chooser.pick(best[0].position.rows, best[0].position.columns)))
            raise MethodError(f"the best sub-game, with {names}, gives {flaws[0]}{tied}")
        return cls(position, subgames, best, best[flaws.index(None)])

    @property
    def outcome(self) -> Strategies | Position:
        return self.chosen.saddle.outcome

    @property
    def chooser(self) -> Side:
        return side_with_two(self.position).opponent

    def _labels(self, subgame: Subgame) -> list[str]:
        return self.chooser.pick(*subgame.position.sides).labels()

    def _name(self, subgame: Subgame) -> str:
        return f"sub-game {self.subgames.index(subgame) + 1}"

    def facts(self) -> dict[str, object]:
        return {
            "subgames": [
                {
                    "strategies": self._labels(subgame),
                    "value": subgame.value,
                    "saddle_points": subgame.saddle.point_labels(),
                }
                for subgame in self.subgames
            ],
            "best": [self._labels(subgame) for subgame in self.best],
            "kept": self._labels(self.chosen),
        }

    def narrate(self) -> list[Block]:
        chooser = self.chooser
        extreme = chooser.prefers("highest", "lowest")
        blocks: list[Block] = [
            say(
                f"Against two strategies, {chooser.name} never needs more than two {chooser.noun}s. So find the value "
                f"of the 2×2 game for each pair of {chooser.noun}s. Without a saddle point, it is the difference of "
                "the diagonals' products over the difference of their sums."
            )
        ]
        for subgame in self.subgames:
            blocks += self._solved(subgame)
        values: list[TableRow] = [
            [
                str(place),
                listed(*self._labels(subgame)),
                cell(self.position.number(subgame.value), role=Role.BEST if subgame in self.best else None),
            ]
            for place, subgame in enumerate(self.subgames, 1)
        ]
        summary = table(
            ["Sub-game", f"{chooser.noun.capitalize()}s", "Value"],
            *values,
            caption=f"The values of the sub-games, with the {extreme} boxed",
        )
        choice = f"The choice of pair belongs to {chooser.name}, who takes the {extreme} value"
        return [*blocks, summary, say(choice, self._choice())]

    def _solved(self, subgame: Subgame) -> list[Block]:
        number = self.position.number
        roles = dict.fromkeys(subgame.saddle.points, Role.SADDLE)
        shown = subgame.position.table(roles=roles, caption=self._name(subgame).capitalize())
        value = named("v", subgame.value)
        if roles:
            point = subgame.saddle.point_names()[0]
            return [shown, say(f"There is a saddle point at {point}, so ", equal(value, number(subgame.value)), ".")]
        (a, b), (c, d) = ((number(first), number(second)) for first, second in subgame.position.entries)
        formula = over(subtract(times(a, d), times(b, c)), subtract(add(a, d), add(b, c)))
        return [shown, display(("No saddle point:", equal(value, formula, number(subgame.value))))]

    def _choice(self) -> Text:
        chosen, side = self.chosen, self.chooser.opponent
        ending = " Its saddle point solves the whole game." if chosen.saddle.points else ""
        if len(self.best) == 1:
            return text(f": {self._name(chosen)}.", ending)
        beaten = [
            f" In {self._name(subgame)}, the solution for {side.name} is beaten by {self.chooser.label(reply)}."
            for subgame in self.best[: self.best.index(chosen)]
            for reply in [side.best_reply_to(side.pick(*subgame.strategies))]
        ]
        return text(
            ". Sub-games ",
            listed(*(str(self.subgames.index(subgame) + 1) for subgame in self.best)),
            f" tie, so take one whose solution for {side.name} also holds against the {self.chooser.noun}s left out.",
            *beaten,
            f" That of {self._name(chosen)} does.",
            ending,
        )
