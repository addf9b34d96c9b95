"""The worked solution as a file."""

import io
import zipfile
from base64 import b64encode
from pathlib import PurePath
from typing import Any

from zerosum.core.errors import InputError, ZerosumError
from zerosum.tasks.explain import explain
from zerosum.tasks.result import Result
from zerosum.tasks.solve import solve
from zerosum.web.page.table import game_in_grid
from zerosum.web.request import Request
from zerosum.writers import markdown

_NAMES = {"pdf": "solution.pdf", "latex": "solution.tex", "markdown": "solution.md", "svg": "graph.svg"}


def download(request: Request) -> dict[str, Any]:
    """The file holds the answer alone if the game cannot be worked as asked."""
    format = request.required("format", str)
    if format not in _NAMES:
        raise InputError(f"the page downloads only {', '.join(_NAMES)}")
    game = game_in_grid(request)
    result: Result
    try:
        result = explain(game, **request.working())
    except ZerosumError:
        result = solve(game)
    if format == "markdown" and result._document().figures():
        name, content = "solution.zip", _markdown_with_graphs(result)
    else:
        written = result.render(format, graph=request.optional("graph", int))
        name, content = _NAMES[format], written if isinstance(written, bytes) else written.encode()
    return {"name": name, "data": b64encode(content).decode()}


def _markdown_with_graphs(result: Result) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in markdown.files(result._document(), _NAMES["markdown"]).items():
            archive.writestr(PurePath(path).name, content)
    return packed.getvalue()
