"""The manual's examples run, and its links lead somewhere.

A `pycon` block is a doctest. In a `console` block each `$` line is run by the shell, and the lines below it must appear
in its output in that order, with `...` for anything left out. Both run in a copy of examples/, in the page's order.
"""

import doctest
import os
import pkgutil
import re
import shutil
import subprocess
import sysconfig
from importlib import import_module
from pathlib import Path

import pytest

import zerosum

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def run_console(block):
    environment = os.environ | {"PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])}
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        done = subprocess.run(command, shell=True, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = " ".join(done.stdout.decode().split())
        assert "Traceback" not in output
        # A refusal passes only where the page shows it.
        assert done.returncode in (0, 1) or shown.lstrip().startswith("zerosum:"), output
        for piece in re.split(r"\.\.\.|\n", shown):
            wanted = " ".join(piece.split())
            assert wanted in output, f"{command} does not go on to print: {wanted}"
            output = output[output.index(wanted) + len(wanted) :]


@every_page
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples", tmp_path / "examples"))
    names = {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for kind, block in re.findall(r"^```(pycon|console)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL):
        if kind == "console":
            run_console(block)
        else:
            example = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert not runner.run(example, clear_globs=False).failed
            names = example.globs


@every_page
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_examples_in_docstrings_run():
    names = (module.name for module in pkgutil.walk_packages(zerosum.__path__, "zerosum."))
    results = [doctest.testmod(import_module(name)) for name in ("zerosum", *names) if not name.endswith("__main__")]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0
