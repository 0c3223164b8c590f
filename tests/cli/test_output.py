"""Files that cannot be read or written, and outputs that must not be damaged."""

import os
import stat

import pytest

GOOD = b"func.func private @f()"
PRINTED = b"module {\n  func.func private @f()\n}\n\n"
HALF_GOOD = GOOD + b"\n// -----\nnonsense\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.mlir"
    path.write_bytes(GOOD)
    return path


@pytest.mark.parametrize("name", ["out.mlir", "-o ü.mlir", "x" * 255, os.fsdecode(b"\xff.mlir")])
def test_any_name_can_be_written_and_read(opt, name):
    assert opt("-o", name, stdin=GOOD) == (0, b"", "")
    assert os.listdir() == [name]
    assert opt("--", name) == (0, PRINTED, "")


def test_the_input_can_be_the_output(opt, old):
    assert opt(old, "-o", old).status == 0
    assert old.read_bytes() == PRINTED


@pytest.mark.parametrize("flags", [[], ["--verify-diagnostics=only-expected"]])
def test_refused_input_is_not_lost_in_place(opt, old, flags):
    old.write_bytes(HALF_GOOD)
    assert opt("--split-input-file", *flags, old, "-o", old).status == 1
    assert (old.read_bytes(), os.listdir()) == (HALF_GOOD, [old.name])


def test_a_failure_leaves_no_file(opt):
    assert opt("--split-input-file", "-o", "out", stdin=HALF_GOOD).status == 1
    assert os.listdir() == []


def test_links_and_modes_are_kept(opt, old, tmp_path):
    old.chmod(0o660)
    link = tmp_path / "link"
    link.symlink_to(old.name)
    assert opt("-o", link, stdin=GOOD).status == 0
    assert (link.is_symlink(), old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (True, PRINTED, 0o660)


def test_a_pipe_is_written_and_not_replaced(opt):
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert opt("-o", "pipe", stdin=GOOD).status == 0
        assert reader.read() == PRINTED


def test_a_descriptor_is_written_and_not_replaced(opt, old):
    with old.open("ab") as held:
        assert opt("-o", f"/dev/fd/{held.fileno()}", stdin=GOOD).status == 0
    assert old.read_bytes() == GOOD + PRINTED


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write any file")
def test_a_write_protected_file_is_not_replaced(opt, old):
    old.chmod(0o444)
    assert "Permission denied" in opt("-o", old, stdin=GOOD).err
    assert old.read_bytes() == GOOD


@pytest.mark.parametrize(
    ("argv", "line"),
    [
        (["missing"], "cannot read 'missing': No such file or directory"),
        (["."], "cannot read '.': Is a directory"),
        (["-o", "."], "cannot write '.': Is a directory"),
        (["-o", "missing/out"], "cannot write 'missing/out': No such file or directory"),
        (["-o", "missing/"], "cannot write 'missing/': Is a directory"),
        (["-o", ""], "cannot write '': No such file or directory"),
    ],
)
def test_a_bad_path_gets_one_line(opt, argv, line):
    assert opt(*argv, stdin=GOOD) == (1, b"", f"nvvmcore: error: {line}\n")
    assert os.listdir() == []
