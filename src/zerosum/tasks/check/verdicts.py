"""Judging an answer: whether each part is right, what a wrong strategy loses, and which slip would explain it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import combinations
from operator import mul
from typing import TypeAlias

from zerosum.core import limits
from zerosum.core.certificate import Certificate
from zerosum.core.mix import Mix
from zerosum.engines.optimal_face import Face, OutOfWork, faces
from zerosum.tasks.check.claims import Claim

Strategy: TypeAlias = tuple[Fraction, ...]
Claims: TypeAlias = tuple[Claim, ...]

_MOST_PLACES_SWAPPED = 12
_ROUNDED = Fraction(1, 2)
_WELL_INSIDE = Fraction(2, 5)
_CUT_OFF = Fraction(99, 100)
"""How far from the truth, in units of the last place, digits can be when they are cut off or rounded the wrong way."""


class Slip(StrEnum):
    PLAYERS = "players-swapped"
    ORDER = "probabilities-swapped"
    SUM = "sum"
    UNSCALED = "unscaled"
    NEGATIVE = "negative"
    ROUNDING = "rounding"
    SIGN = "sign"
    EXPECTED = "expected-payoff"


@dataclass(frozen=True)
class Play:
    """A strategy against each of the opponent's pure replies. Payoffs are in the table's own terms."""

    strategy: Strategy
    payoffs: tuple[Fraction, ...]
    guarantee: Fraction

    @property
    def best_replies(self) -> list[int]:
        return [k for k, payoff in enumerate(self.payoffs) if payoff == self.guarantee]

    def against(self, other: "Play") -> Fraction:
        return sum(map(mul, self.payoffs, other.strategy), Fraction(0))


@dataclass(frozen=True)
class StrategyVerdict:
    claims: Claims
    played: Play | None
    """The strategy as written, scaled if rounding has left its sum off 1. None if it is no strategy of this player."""
    meant: Play | None = None
    """The optimal strategy that it is, or that rounds to it."""
    slips: tuple[Slip, ...] = ()
    swapped: tuple[int, int] | None = None
    """The two places to exchange, for `Slip.ORDER`. None if the whole order is to be reversed."""
    near: Strategy | None = None
    """The optimal strategy that was rounded wrongly, for `Slip.ROUNDING`."""

    @property
    def given(self) -> Strategy:
        return _numbers(self.claims)

    @property
    def in_decimals(self) -> bool:
        return any(claim.unit for claim in self.claims)

    @property
    def used(self) -> list[int]:
        return [own for own, chance in enumerate(self.given) if chance]

    @property
    def optimal(self) -> bool:
        return self.meant is not None

    @property
    def rounded(self) -> bool:
        return self.meant is not None and self.meant.strategy != self.given


@dataclass(frozen=True)
class ValueVerdict:
    claim: Claim
    optimal: bool
    rounded: bool
    slips: tuple[Slip, ...]


@dataclass(frozen=True)
class Marking:
    """The verdict on each part that was given."""

    row: StrategyVerdict | None
    column: StrategyVerdict | None
    value: ValueVerdict | None = None

    @property
    def parts(self) -> list[StrategyVerdict | ValueVerdict]:
        return [part for part in (self.row, self.column, self.value) if part]

    @property
    def plays(self) -> tuple[Play, Play] | None:
        """The two strategies, if both can be played. One that was rounded stands for the optimum that it came from."""
        row, column = (verdict and (verdict.meant or verdict.played) for verdict in (self.row, self.column))
        return (row, column) if row and column else None

    @property
    def expected_payoff(self) -> Fraction | None:
        return self.plays[0].against(self.plays[1]) if self.plays else None


def judge_value(claim: Claim, certificate: Certificate, expected_payoff: Fraction | None) -> ValueVerdict:
    value = certificate.value
    if claim.fits(value):
        return ValueVerdict(claim, True, claim.number != value, ())
    others_share = (certificate.game.constant_sum or 0) - value
    explained = {
        Slip.SIGN: claim.fits(others_share),
        Slip.ROUNDING: _is_fine(claim) and claim.fits(value, _CUT_OFF),
        Slip.EXPECTED: expected_payoff is not None and claim.fits(expected_payoff),
    }
    return ValueVerdict(claim, False, False, tuple(slip for slip, holds in explained.items() if holds))


@dataclass(frozen=True)
class Judge:
    """Judges the strategies of one player."""

    face: Face
    replies: Sequence[Sequence[int]]
    """For each pure reply, the payoff of each of this player's strategies, over `denominator`."""
    denominator: int
    maximises: bool
    value: Fraction

    def verdict(self, claims: Claims, opponent: "Judge") -> StrategyVerdict:
        given = _numbers(claims)
        if len(given) != self.face.known.size:
            return StrategyVerdict(claims, None, slips=(Slip.PLAYERS,))
        least, most = _box(claims, _ROUNDED)
        is_strategy = (
            min(most) >= 0 and sum(max(low, Fraction(0)) for low in least) <= 1 <= sum(most) and max(given) > 0
        )
        played = self._play(_scaled([max(p, Fraction(0)) for p in given])) if is_strategy else None
        if meant := self.optimum_for(claims):
            return StrategyVerdict(claims, played, self._play(meant))
        if played and played.guarantee == self.value:
            # Scaling alone would mend it, so the sum is what is wrong.
            played, is_strategy = None, False

        slips, swapped, near = [], None, None
        if not is_strategy:
            slips.append(Slip.NEGATIVE if min(given) < 0 else Slip.SUM)
        # The answer is known to be wrong. A search for the cause must not turn that into a refusal.
        with suppress(OutOfWork):
            if Slip.SUM in slips and any(given) and self._play(_scaled(given)).guarantee == self.value:
                slips.append(Slip.UNSCALED)
            elif all(map(_is_fine, claims)) and (near := self._optimum_within(claims, _CUT_OFF)):
                slips.append(Slip.ROUNDING)
            elif is_strategy:
                for places, reordered in _reorderings(claims):
                    if self.optimum_for(reordered):
                        slips.append(Slip.ORDER)
                        swapped = places
                        break
                if opponent.optimum_for(claims):
                    slips.append(Slip.PLAYERS)
        return StrategyVerdict(claims, played, None, tuple(slips), swapped, near)

    def optimum_for(self, claims: Claims) -> Strategy | None:
        """An optimal strategy that rounds to the claims: the claims themselves, if they are one."""
        given = _numbers(claims)
        if len(given) != self.face.known.size:
            return None
        if min(given) >= 0 and any(given):
            scaled = _scaled(given)
            if all(map(Claim.fits, claims, scaled)) and self._play(scaled).guarantee == self.value:
                return scaled
        if all(map(Claim.fits, claims, known := self.face.known.probabilities())):
            return known
        # A strategy on the very edge of the rounding would look like a mistake, so it is the last resort.
        return self._optimum_within(claims, _WELL_INSIDE) or self._optimum_within(claims, _ROUNDED)

    def _optimum_within(self, claims: Claims, units: Fraction) -> Strategy | None:
        if not any(claim.unit for claim in claims):
            return None
        least, most = _box(claims, units)
        found = None if self._falls_short(least, most) else self.face.strategy_between(least, most)
        return found.probabilities() if found else None

    def _falls_short(self, least: Strategy, most: Strategy) -> bool:
        """A quick test that spares the pivoting for a plainly wrong answer: no point of the box can reach the value."""
        if not sum(least) <= 1 <= sum(most):
            return True
        sign = 1 if self.maximises else -1
        centre = tuple((low + high) / 2 for low, high in zip(least, most, strict=True))
        payoffs = self._payoffs(centre)
        worst = self.replies[min(range(len(payoffs)), key=lambda k: sign * payoffs[k])]
        margins = [sign * (entry - self.value * self.denominator) for entry in worst]
        return sum(max(m * low, m * high) for m, low, high in zip(margins, least, most, strict=True)) < 0

    def _play(self, strategy: Strategy) -> Play:
        payoffs = self._payoffs(strategy)
        return Play(strategy, payoffs, min(payoffs) if self.maximises else max(payoffs))

    def _payoffs(self, strategy: Strategy) -> tuple[Fraction, ...]:
        """The payoffs against each reply. Only their order is of use if the strategy's sum is not 1."""
        weights = Mix.of(strategy).weights
        scale = self.denominator * sum(map(abs, weights.values())) or 1
        return tuple(
            Fraction(sum(map(mul, map(reply.__getitem__, weights), weights.values())), scale) for reply in self.replies
        )


def judges(certificate: Certificate) -> tuple[Judge, Judge]:
    """A judge for the row player's strategies, and one for the column player's."""
    table, costs = certificate.game.table.listed(), certificate.game.costs
    row, column = faces(certificate, limits.CHECK_WORK)
    return (
        Judge(row, list(zip(*table.numerators, strict=True)), table.denominator, not costs, certificate.value),
        Judge(column, table.numerators, table.denominator, costs, certificate.value),
    )


def _is_fine(claim: Claim) -> bool:
    """With one decimal place, being a digit off is too likely by chance to be put down to rounding."""
    return claim.unit <= Fraction(1, 100)


def _numbers(claims: Claims) -> Strategy:
    return tuple(claim.number for claim in claims)


def _box(claims: Claims, units: Fraction) -> tuple[Strategy, Strategy]:
    least, most = zip(*(claim.bounds(units) for claim in claims), strict=True)
    return least, most


def _scaled(weights: Sequence[Fraction]) -> Strategy:
    total = sum(weights)
    return tuple(weight / total for weight in weights)


def _reorderings(claims: Claims) -> Iterator[tuple[tuple[int, int] | None, Claims]]:
    """The claims with two places exchanged, then reversed. A pure strategy in the wrong place is no mere slip."""
    used = [i for i, claim in enumerate(claims) if claim.number]
    if len(used) < 2:
        return
    places = range(len(claims)) if len(claims) <= _MOST_PLACES_SWAPPED else used[:_MOST_PLACES_SWAPPED]
    for i, j in sorted(combinations(places, 2), key=lambda pair: not set(pair) <= set(used)):
        exchanged = list(claims)
        exchanged[i], exchanged[j] = claims[j], claims[i]
        yield (i, j), tuple(exchanged)
    yield None, claims[::-1]
