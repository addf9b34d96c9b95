"""An exercise with its hints, and the verdict on a student's answer."""

from typing import Any

from zerosum.core.errors import InputError
from zerosum.document.blocks import Section, say
from zerosum.methods.statement import describe
from zerosum.tasks.check import check
from zerosum.tasks.optima import optima
from zerosum.tasks.practice import KINDS, practice
from zerosum.web.page.table import game_in_grid, grid_of
from zerosum.web.request import Request
from zerosum.web.wording import html, joined


def exercise(request: Request) -> dict[str, Any]:
    """Each step is a hint, and the last hint is the answer."""
    (made,) = practice(kind=request.required("kind", str), count=1, seed=request.required("seed", int)).exercises
    game, kind = made.game, KINDS[made.kind]
    _, *steps, answer, proof = made.explanation._document().blocks
    every_optimum = [Section("Every optimal strategy", optima(game)._document().blocks)] if kind.several_optima else []
    sides = zip(("row", "column"), game.players, (game.row_labels, game.column_labels), strict=True)
    return {
        "question": html(*describe(game), say(made.question)),
        "table": grid_of(game),
        "method": kind.method,
        "prompts": {side: f"{player}’s probabilities for {joined(list(labels))}" for side, player, labels in sides},
        "several": kind.several_optima,
        "hints": [*map(html, steps), html(answer, proof, *every_optimum)],
    }


def verdict(request: Request) -> dict[str, Any]:
    if not request.answer():
        raise InputError("there is no answer to check yet; fill in a strategy or the value")
    checked = check(game_in_grid(request), **request.answer())
    return {"optimal": checked.optimal, "reasons": html(*checked._document().blocks)}
