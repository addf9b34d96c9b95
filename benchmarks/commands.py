"""Time starting up, reading and the classroom tasks, each beside a yardstick in the same run.

    python benchmarks/commands.py

A command is timed as a whole process. Each time is the median of alternating runs.
"""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import games
import numpy as np
import openpyxl

import zerosum

RUNS = 9
IMPORT = "`import scipy.optimize`"


def seconds(*calls):
    times = [[] for _ in calls]
    for _ in range(RUNS):
        for call, taken in zip(calls, times, strict=True):
            started = time.perf_counter()
            call()
            taken.append(time.perf_counter() - started)
    return map(statistics.median, times)


def peak_megabytes(*words):
    # A child starts with its parent's peak, so a small process has to come between.
    script = "import os, sys; print(os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2].ru_maxrss)"
    done = subprocess.run([sys.executable, "-Sc", script, sys.executable, *words], capture_output=True, check=True)
    return int(done.stdout.split()[-1]) / (10**6 if sys.platform == "darwin" else 10**3)


def run(*words, status=0):
    assert subprocess.run([sys.executable, *words], capture_output=True).returncode == status


def compare(title, own, peer_title, peer, note=""):
    ours, theirs = seconds(own, peer)
    print(f"| {title} | {1000 * ours:,.0f} ms{note} | {peer_title}, {1000 * theirs:,.0f} ms | {ours / theirs:.2f}× |")


def command(title, *words, status=0):
    words = ("-m", "zerosum", *words)
    note = f", {peak_megabytes(*words):.0f} MB"
    compare(title, partial(run, *words, status=status), IMPORT, partial(run, "-c", "import scipy.optimize"), note)


def main():
    print("| Job | zerosum | Yardstick | Time over the yardstick's |\n|---|---|---|---|")
    command("`explain`, 2×5", "explain", "3 0 6 -1 7; -1 5 -2 2 1")
    table = games.integers(19, 20)
    played = next(i for i, chance in enumerate(zerosum.solve(table).row) if chance)
    command("`optima`, 20×20 with two optima", "optima", str([*table.tolist(), table[played].tolist()]))
    command(
        "`practice`, 100 of all kinds, with the key", "practice", "--kind", "all", "--count", "100", "--key", "key.txt"
    )

    for side in (1000, 2000):
        np.savetxt("game.csv", games.integers(side, side), "%d", ",")
        loadtxt = partial(np.loadtxt, "game.csv", np.int64, delimiter=",")
        compare(f"`read`, a {side}×{side} CSV", partial(zerosum.read, "game.csv"), "`numpy.loadtxt`", loadtxt)
    rows = ([f"A{i}", *row] for i, row in enumerate(games.integers(1000, 1000).tolist()))
    with Path("game.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["", *(f"B{j}" for j in range(1000))], *rows])
    loadtxt = partial(np.loadtxt, "game.csv", np.int64, delimiter=",", skiprows=1, usecols=range(1, 1001))
    compare("`read`, a 1000×1000 CSV with labels", partial(zerosum.read, "game.csv"), "`numpy.loadtxt`", loadtxt)

    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save("far.xlsx")
    Path("deep.txt").write_text("[" * 100_000)
    Path("vast.nfg").write_text('NFG 1 R "" { "A" "B" } { 1000000000 1000000000 } 1 -1')
    command("Refusing `1e999999999`", "solve", "1e999999999 1", status=2)
    command("Refusing 100,000 open brackets", "solve", "deep.txt", status=2)
    command("Refusing an `.nfg` of 10⁹ strategies", "solve", "vast.nfg", status=2)
    command("Refusing a workbook with a far-off cell", "solve", "far.xlsx", status=2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
