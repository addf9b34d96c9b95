"""Damaged samples are read or refused, and never crash a reader. ZEROSUM_FUZZ_RUNS makes the run longer."""

import io
import os
import re
from pathlib import Path
from random import Random

import numpy as np
import pytest
from scipy import sparse

from tests.support.workbooks import ods, xlsx
from zerosum import ZerosumError
from zerosum.readers.files import read_bytes

RUNS = int(os.environ.get("ZEROSUM_FUZZ_RUNS", 3000))
PIECES = [
    *" \t\n\r,;|&\"'\\()[]{}/%$.-+=#*_^e0½−€٣²\0",
    *(r"\\", r"\frac", r"\multicolumn{2}{c}", r"\end{array}", "1e400", "nan", "Total", "min", "sep=", "```", "9" * 400),
]
TEXTS = [
    *(path.read_bytes() for path in sorted((Path(__file__).parents[1] / "data" / "inputs").glob("*/*"))),
    b'NFG 1 R "t" { "A" "B" } { 2 1 } 1 -1 1/2 -1/2',
    b'NFG 1 D "t" { "A" "B" } { { "u" "d" } { "l" } } "" { { "" 1, -1 } } 1 0',
    b"np.array([[Fraction(1, 2), 2], # note\n [3, 4]], dtype=object)",
]


def binaries():
    for save, table in ((np.save, np.eye(3)), (np.savez, np.eye(3)), (sparse.save_npz, sparse.csr_array(np.eye(60)))):
        save(file := io.BytesIO(), table)
        yield file.getvalue()
    yield from (write({"Game": [["", "L", "R"], ["U", 1, 7], ["D", 6, 2]]}) for write in (xlsx, ods))


def damaged(samples, chance):
    data = chance.choice(samples)
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(data))
        end = start + chance.choice([0, 0, 1, 1, 3, 10])
        other = chance.choice(samples)[chance.randrange(40) :][: chance.randrange(40)]
        piece = chance.choice([chance.choice(PIECES).encode()] * 4 + [b"", other, chance.randbytes(end - start)])
        data = data[:start] + piece + data[end:]
    return data


@pytest.mark.parametrize("kind", ["text", "binary"])
def test_only_clear_errors_come_out(kind):
    samples, runs = (TEXTS, RUNS) if kind == "text" else (list(binaries()), RUNS // 10)
    chance, accepted = Random(0), 0
    for _ in range(runs):
        data = damaged(samples, chance)
        try:
            game = read_bytes(data, "sample", labels=chance.choice([None, None, True, False]))
        except ZerosumError as error:
            assert not re.search(r"[\x00-\x1f]", str(error)), data
        else:
            assert game.shape == (len(game.row_labels), len(game.column_labels)), data
            accepted += 1
    assert 0 < accepted < runs
