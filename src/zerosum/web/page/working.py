"""The answer at a glance, the worked steps, and which methods apply."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from zerosum.core import limits
from zerosum.core.errors import ZerosumError
from zerosum.core.phrases import joined
from zerosum.document.blocks import Table
from zerosum.tasks.explain import explain, refusals
from zerosum.tasks.solution import Solution
from zerosum.tasks.solve import solve
from zerosum.web.page.table import game_in_grid
from zerosum.web.request import Request
from zerosum.web.wording import amount, html, sentence, short

_MOST_NAMED = 8


def work(request: Request) -> dict[str, Any]:
    """A game that cannot be worked as asked still gets its answer, with the reason in place of the steps."""
    game = game_in_grid(request)
    try:
        explanation = explain(game, **request.working())
    except ZerosumError as error:
        return _answer_alone(solve(game), sentence(str(error)))
    document, count = explanation._document(), len(explanation.steps)
    cells = sum(len(row) for block in document.flattened() if isinstance(block, Table) for row in block.rows)
    if cells > limits.PAGE_WORKING_CELLS:
        return _answer_alone(explanation.solution, "The working is too long to show here. Download it instead.")
    names = ["The game", *(f"Step {number} of {count}" for number in range(1, count + 1)), "Answer", "Proof"]
    return {
        "answer": _answer(explanation.solution),
        "declined": None,
        "steps": [{"name": name, "html": html(part)} for name, part in zip(names, document.blocks, strict=True)],
        "graphs": [figure.caption for figure in document.figures()],
    }


def methods(request: Request) -> dict[str, Any]:
    options = {name: value for name, value in request.working().items() if name == "dominance"}
    reasons = refusals(game_in_grid(request), **options)
    return {"refusals": {name: why and sentence(why) for name, why in reasons.items()}}


def _answer_alone(solution: Solution, reason: str) -> dict[str, Any]:
    return {"answer": _answer(solution), "declined": reason, "steps": [], "graphs": []}


def _answer(solution: Solution) -> dict[str, Any]:
    game = solution.game
    return {
        "value": amount(solution.value, game.decimal),
        "meaning": _meaning(solution),
        "spoken": f"The value is {short(solution.value, game.decimal)}.",
        "row": _strategy(game.players[0], game.row_labels, solution.row),
        "column": _strategy(game.players[1], game.column_labels, solution.column),
    }


def _meaning(solution: Solution) -> str:
    game, value = solution.game, solution.value
    first, second = game.players
    if game.constant_sum:
        own, other = (short(share, game.decimal) for share in (value, game.constant_sum - value))
        verb = "pays" if game.costs else "gets"
        return f"On average {first} {verb} {own} per play and {second} {verb} {other}."
    if value == 0:
        return "The game is fair: neither player gains on average."
    winner, loser = (first, second) if (value > 0) != game.costs else (second, first)
    return f"The game favours {winner}: on average {loser} pays {short(abs(value), game.decimal)} per play."


def _strategy(player: str, labels: Sequence[str], probabilities: Sequence[Fraction]) -> dict[str, Any]:
    chances = list(zip(labels, probabilities, strict=True))
    unplayed = [label for label, chance in chances if not chance]
    named = joined(unplayed) if 0 < len(unplayed) <= _MOST_NAMED else f"the other {len(unplayed):,}"
    return {
        "player": player,
        "played": [{"label": label, "share": float(chance), **amount(chance)} for label, chance in chances if chance],
        "unplayed": f"Not played: {named}" if unplayed else None,
    }
