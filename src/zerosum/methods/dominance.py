"""Dominance: remove a strategy that another, or a mix of others, matches or beats against every reply."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from operator import ge, gt
from typing import Literal, TypeAlias

from zerosum.core import limits
from zerosum.core.payoffs import ListedPayoffs
from zerosum.document.blocks import Block, Role, Text, Tone, display, listed, say, text
from zerosum.document.maths import Operator, equal, linear, relate, vector
from zerosum.methods.mixed_dominance import find_mixed_dominance
from zerosum.methods.position import Position, Side, Strategies, Strategy
from zerosum.methods.step import Step

Reach: TypeAlias = Literal["strict", "weak", "mixed"]


@dataclass(frozen=True)
class Removal:
    side: Side
    removed: int
    by: Strategy

    @property
    def comparison(self) -> list[tuple[Fraction, Fraction]]:
        """Against each reply, the entry of what dominates and the entry of what goes."""
        replies = self.side.opponent.kept
        return [(self.side.against(self.by, reply), self.side.entry(self.removed, reply)) for reply in replies]

    @property
    def strict(self) -> bool:
        return all(better != worse for better, worse in self.comparison)

    def facts(self) -> dict[str, object]:
        return {
            "player": self.side.noun,
            "removed": self.side.label(self.removed),
            "by": self.side.labelled(self.by),
            "strict": self.strict,
            "comparison": self.comparison,
        }

    def narrate(self) -> list[Block]:
        side, number = self.side, self.side.position.number
        if len(self.by) == 1:
            return [say(self._verdict(side.labels(self.by)[0]))]
        parts = listed(*(text(weight, f" of {side.label(own)}") for own, weight in self.by.items()))
        is_average = list(self.by.values()) == [Fraction(1, 2)] * 2
        recipe = text("the average of ", listed(*side.labels(self.by))) if is_average else parts
        weighted = linear(*((weight, vector(*map(number, side.entries(own)))) for own, weight in self.by.items()))
        return [
            say(f"No single {side.noun} dominates {side.label(self.removed)}, but a mix does. Take ", recipe, ":"),
            display(equal(weighted, vector(*(number(mixed) for mixed, _ in self.comparison)))),
            say(self._verdict("This mix")),
        ]

    def _verdict(self, winner: str) -> Text:
        loser, number = self.side.label(self.removed), self.side.position.number
        if all(better == worse for better, worse in self.comparison):
            return text(
                f"{winner} has the same entries as {loser}, so it weakly dominates {loser}, which adds nothing."
            )
        beats: Operator = ">" if self.side.maximises else "<"
        relations = (relate(number(a), "=" if a == b else beats, number(b)) for a, b in self.comparison)
        return text(f"{winner} {'strictly' if self.strict else 'weakly'} dominates {loser}: ", listed(*relations), ".")


Round: TypeAlias = tuple[Removal, ...]
"""Removals from one side of one table."""


def _after(removals: Round) -> Position:
    side = removals[0].side
    return side.keeping(set(side.kept) - {removal.removed for removal in removals})


def _pure_round(side: Side, reach: Reach) -> Round:
    scaled = ListedPayoffs.of([[side.sign * entry for entry in side.entries(own)] for own in side.kept])
    gains = dict(zip(side.kept, scaled.numerators, strict=True))

    def strictly(winner: int, loser: int) -> bool:
        return all(map(gt, gains[winner], gains[loser]))

    def weakly(winner: int, loser: int) -> bool:
        # Of identical strategies, the first stays.
        return all(map(ge, gains[winner], gains[loser])) and (gains[winner] != gains[loser] or winner < loser)

    dominates = strictly if reach == "strict" else weakly
    losers = [own for own in side.kept if any(dominates(other, own) for other in side.kept)]
    # Dominance is transitive, so each loser is dominated by a survivor, and the reader need not trust a struck line.
    survivors = sorted(set(side.kept) - set(losers))
    removals = []
    for loser in losers:
        winners = [own for own in survivors if dominates(own, loser)]
        winner = next((own for own in winners if strictly(own, loser)), winners[0])
        removals.append(Removal(side, loser, {winner: Fraction(1)}))
    return tuple(removals)


@dataclass(frozen=True)
class Dominance(Step):
    method = "dominance"
    title = "Dominance"
    reach: Reach
    rounds: tuple[Round, ...]

    @classmethod
    def stages(cls, position: Position, reach: Reach) -> Iterator["Dominance"]:
        """Ever deeper reductions: as far as pure dominance goes, and again after each removal by a mix."""
        rounds: list[Round] = []
        left = position
        while True:
            while removals := _pure_round(left.row, reach) or _pure_round(left.column, reach):
                rounds.append(removals)
                left = _after(removals)
            yield cls(position, reach, tuple(rounds))
            found = reach == "mixed" and max(left.shape) <= limits.EXPLAIN_SIDE and find_mixed_dominance(left)
            if not found:
                return
            rounds.append((Removal(*found),))
            left = _after(rounds[-1])

    @property
    def remaining(self) -> Position:
        return _after(self.rounds[-1]) if self.rounds else self.position

    @property
    def outcome(self) -> Strategies | Position:
        left = self.remaining
        return ({left.rows[0]: Fraction(1)}, {left.columns[0]: Fraction(1)}) if left.shape == (1, 1) else left

    @property
    def removals(self) -> list[Removal]:
        return [removal for removals in self.rounds for removal in removals]

    def facts(self) -> dict[str, object]:
        return {
            "removed": [removal.side.label(removal.removed) for removal in self.removals],
            "removals": [removal.facts() for removal in self.removals],
            "rows": self.remaining.row.labels(),
            "columns": self.remaining.column.labels(),
            "payoffs": self.remaining.entries,
        }

    def narrate(self) -> list[Block]:
        row, column = self.position.sides
        strict = self.reach == "strict"
        none_left = f"no row or column {'strictly ' * strict}dominates another"
        rule = (
            f"A player can drop a strategy when another is {'better' if strict else 'at least as good'} against every "
            f"reply: a row with {row.prefers('higher', 'lower')} entries for {row.name}, "
            f"a column with {column.prefers('higher', 'lower')} entries for {column.name}."
        )
        if not self.rounds:
            return [say(f"{rule} Here {none_left}, so the game stays as it is.")]
        blocks: list[Block] = [say(rule)]
        for removals in self.rounds:
            blocks.extend(block for removal in removals for block in removal.narrate())
            side, gone = removals[0].side, [removal.removed for removal in removals]
            struck = {side.ordered(own, reply): Role.REMOVED for own in gone for reply in side.opponent.kept}
            names = listed(*side.labels(gone)) if len(gone) <= 6 else f"these {len(gone)} {side.noun}s"
            blocks.append(side.position.table(roles=struck, caption=text("Remove ", names)))
        left = self.remaining
        ending = (
            "One entry is left, and it is the value:"
            if left.shape == (1, 1)
            else f"Now {none_left}. A {left.size} game is left:"
        )
        blocks += [say(ending), left.table()]
        if not all(removal.strict for removal in self.removals):
            caution = (
                "A weak removal keeps the value and at least one solution, but it may drop other optimal strategies."
            )
            blocks.append(say(caution, tone=Tone.NOTE))
        return blocks
