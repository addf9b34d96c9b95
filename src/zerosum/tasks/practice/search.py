"""Fill each version of a sheet with games, no two alike, within a fixed allowance of random draws."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from zerosum.core.errors import LimitError
from zerosum.core.phrases import counted
from zerosum.tasks.practice.chance import Chance, OutOfDraws
from zerosum.tasks.practice.games import Builder, DeadEnd, Rows
from zerosum.tasks.practice.kinds import Kind, Shape
from zerosum.tasks.practice.request import Request

_DRAWS_IN_HAND = 600_000
_DRAWS_EARNED = 40_000
"""Each exercise found earns more draws, so a search stops soon after it stops paying."""

_NEIGHBOURS = 5
_TRIES_FOR_VARIETY = 8


def search(request: Request) -> list[list[tuple[Kind, Rows]]]:
    """The exercises of each version. The same number has the same kind and size in all of them."""
    chance = Chance(request.seed, _DRAWS_IN_HAND)
    plan = list(_plan(request, chance))
    seen: set[object] = set()
    versions: list[list[tuple[Kind, Rows]]] = []
    for _ in range(request.versions):
        sheet: list[tuple[Kind, Rows]] = []
        values: list[Fraction] = []
        for kind, shape in plan:
            builder = Builder(chance, *(request.payoffs or kind.payoffs))
            try:
                rows, value = _fresh(builder, kind, shape, seen, values[-_NEIGHBOURS:])
            except OutOfDraws:
                found = sum((k, (len(r), len(r[0]))) == (kind, shape) for v in (*versions, sheet) for k, r in v)
                raise _refusal(builder, kind, shape, found) from None
            chance.draws_left = min(chance.draws_left + _DRAWS_EARNED, _DRAWS_IN_HAND)
            seen.add(_fingerprint(rows))
            sheet.append((kind, builder.as_costs(rows) if request.costs else rows))
            values.append(value)
        versions.append(sheet)
    return versions


def _plan(request: Request, chance: Chance) -> Iterator[tuple[Kind, Shape]]:
    """An equal share of each kind, in the order given, with the smaller games of a kind first."""
    share, spare = divmod(request.count, len(request.kinds))
    favoured = chance.shuffled(request.kinds)[:spare]
    for kind in request.kinds:
        shapes = [request.shape(kind, turn) for turn in range(share + (kind in favoured))]
        yield from ((kind, shape) for shape in sorted(shapes, key=sum))


def _fresh(
    builder: Builder, kind: Kind, shape: Shape, seen: set[object], recent: list[Fraction]
) -> tuple[Rows, Fraction]:
    """A new game and its value, which differs from the recent values unless those are hard to avoid."""
    found, repeats = None, 0
    try:
        while repeats < _TRIES_FOR_VARIETY:
            with suppress(DeadEnd):
                draft = kind.build(builder, *shape)
                if _fingerprint(draft.rows) not in seen:
                    found = builder.finished(draft), draft.value
                    if draft.value not in recent:
                        break
                    repeats += 1
    except OutOfDraws:
        if found is None:
            raise
    assert found is not None
    return found


def _fingerprint(rows: Rows) -> object:
    """The same for a game in any order of its rows and columns. The few other games that share it are no loss."""
    return tuple(tuple(sorted(tuple(sorted(line)) for line in lines)) for lines in (rows, zip(*rows, strict=True)))


def _refusal(builder: Builder, kind: Kind, shape: Shape, found: int) -> LimitError:
    wanted = f"of kind {kind.name} and size {shape[0]}x{shape[1]} with payoffs {builder.low}..{builder.high}"
    changes = "widen the range of payoffs" + (" or choose a smaller size" if shape != (2, 2) else "")
    if found:
        return LimitError(f"found only {counted(found, 'different exercise')} {wanted}; ask for fewer, or {changes}")
    return LimitError(f"found no exercise {wanted}; {changes}")
