import errno
import os
import stat
import subprocess
import sys

import pytest

from zerosum.core.errors import InputError
from zerosum.writers.files import write_together, write_whole


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.txt").write_bytes(b"old")
    return tmp_path / "old.txt"


def test_a_full_disk_leaves_the_old_file_and_nothing_else(old, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match=r"cannot write .*old\.txt: no space left"):
        write_whole(old, b"new")
    assert {path: path.read_bytes() for path in old.parent.iterdir()} == {old: b"old"}


def test_no_file_of_a_set_is_written_unless_all_can_be(old):
    with pytest.raises(InputError, match="there is no folder"):
        write_together({old: b"new", old.parent / "absent" / "key.txt": b"key"})
    assert {path: path.read_bytes() for path in old.parent.iterdir()} == {old: b"old"}


def test_a_link_stays_a_link_and_permissions_are_kept(old):
    old.chmod(0o640)
    link = old.with_name("link.txt")
    link.symlink_to(old.name)
    write_whole(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (True, b"new", 0o640)


def test_a_new_file_gets_the_usual_permissions_and_may_have_the_longest_name(old):
    new = old.with_name("n" * 255)
    write_whole(new, b"new")
    assert new.stat().st_mode == old.stat().st_mode


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    # File modes do not bind root, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != old.name)
    with pytest.raises(InputError, match="permission denied"):
        write_whole(old, b"new")
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "folder"),
        ("new/", "folder"),
        ("", "empty"),
        ("old.txt/x", "not a directory"),
        ("n" * 300, "too long"),
        ("loop", "symbolic"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_name_gets_its_cause(old, monkeypatch, name, cause):
    monkeypatch.chdir(old.parent)
    old.with_name("loop").symlink_to("loop")
    with pytest.raises(InputError, match=cause):
        write_whole(name, b"new")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_whole(tmp_path / "pipe", b"new")
    assert os.read(reader, 10) == b"new"
    os.close(reader)


def test_standard_output_is_added_to_when_it_is_a_file(old):
    program = "from zerosum.writers.files import write_whole; write_whole('/dev/stdout', b' new')"
    with old.open("ab") as output:
        subprocess.run([sys.executable, "-c", program], stdout=output, check=True)
    assert old.read_bytes() == b"old new"
