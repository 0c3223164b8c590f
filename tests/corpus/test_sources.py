"""Every file that a source names is read whole, or the run says why not."""

import os
from pathlib import Path

import pytest

from nvvmcore import corpus
from nvvmcore.corpus import formats

TREES = ["in", "in/**/*.mlir", "in/*/*", "file://{}/in", "file://{}/in/**"]


@pytest.mark.parametrize("source", TREES)
def test_an_unreadable_folder_is_an_error(kernels, monkeypatch, tmp_path, source):
    kernels(1)
    Path("in/locked").mkdir()
    scandir = os.scandir

    def refusing(path):  # permissions do not bind root
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    with pytest.raises(corpus.CorpusError, match=r"cannot read '.*locked': Permission denied"):
        corpus.stats(source.format(tmp_path))


@pytest.mark.parametrize("source", TREES)
def test_linked_folders_are_followed_but_not_in_circles(kernels, tmp_path, source):
    kernels(1)
    Path("in").rename("elsewhere")
    Path("in").mkdir()
    Path("in/link").symlink_to("../elsewhere")
    Path("in/up").symlink_to(".")
    assert corpus.batch(source.format(tmp_path), "out")[:3] == (1, 0, [])
    assert Path("out/link/00.mlir").exists()


@pytest.mark.parametrize("suffix", [".gz", ".bz2", ".xz", ".lzma", ".zst"])
def test_an_archive_that_is_cut_anywhere_is_an_error_and_stays(kernels, suffix):
    [path] = kernels(1)
    packed = formats.compress_as(f"k.mlir{suffix}", path.read_bytes())
    path.unlink()
    files = {Path(f"in/{size}.mlir{suffix}"): packed[:size] for size in range(len(packed) + 1)}
    for name, data in files.items():
        name.write_bytes(data)
    summary = corpus.batch("in", in_place=True, pipeline="builtin.module(cse)")
    assert (summary.written, len(summary.failures)) == (1, len(packed))
    assert [name.read_bytes() == data for name, data in files.items()] == [True] * len(packed) + [False]
    assert corpus.stats("in").ops["arith.addi"] == 1


@pytest.mark.parametrize("name", ["k.ll", "k.mlir"])
def test_utf_16_is_named(kernels, name):
    Path(name).write_text("\n", "utf-16")
    assert "UTF-16 text; save the file as UTF-8" in corpus.stats(name).failures[0].error


def test_bitcode_is_read_and_never_replaced(command, kernels):
    llvm = pytest.importorskip("llvmlite.binding")
    kernels(0)
    text = "define void @f(i32 %0) {\n %2 = add i32 %0, %0\n ret void\n}"
    Path("in/k.bc").write_bytes(bitcode := llvm.parse_assembly(text).as_bitcode())
    Path("k.ll").write_text(text)
    assert corpus.stats("in").ops["llvm.add"] == 1
    assert command("diff", "in/k.bc", "k.ll")[:2] == (0, b"")
    assert corpus.batch("in", in_place=True)[:3] == (0, 1, [])
    assert (
        "cannot be written"
        in corpus.batch("in", in_place=True, pipeline="builtin.module(cse)").failures[0].error
    )
    assert Path("in/k.bc").read_bytes() == bitcode
