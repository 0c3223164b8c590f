"""Records that nvvmcore 0.1.0 wrote. `RECORDS` holds the rows that it left for each command."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="a function's stamp names its Python")

COUNTER = """from nvvmcore import ir
def bump(module):
    attributes = module.operation.attributes
    attributes[f"x.n{len(attributes)}"] = ir.UnitAttr.get()
"""
SCRIPT = COUNTER + "from nvvmcore import corpus\ncorpus.batch('c', in_place=True, function=bump)\n"
BEFORE, AFTER = "module {}\n", "module attributes {x.n0} {\n}\n\n"
IN_PLACE = "--in-place", "--function=counter:bump"
RECORDS = {
    "in place": {
        "c/x/k.mlir": "668cb61c83f3be9c9c751966fa6b06f8",
        "other/k.mlir": "668cb61c83f3be9c9c751966fa6b06f8",
    },
    "script": {"c/x/k.mlir": "2c962778ef4b352269b79d831f4ef9fa"},
    "output": {"c/out/x/k.mlir": "5b570b710cea8698016b699b4180bd16"},
}


@pytest.fixture
def old(tmp_path, monkeypatch):
    """`old(case, folder)` lays out what 0.1.0 left, with the record in `folder`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    Path("counter.py").write_text(COUNTER)

    def lay_out(case, folder):
        for name in RECORDS[case]:
            Path(name).parent.mkdir(parents=True)
            Path(name).write_text(AFTER)
        with closing(sqlite3.connect(f"{folder}/.nvvmcore-batch")) as database, database:
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("CREATE TABLE stamps (target PRIMARY KEY, stamp) WITHOUT ROWID")
            rows = [(bytes(Path(name).resolve()), bytes.fromhex(s)) for name, s in RECORDS[case].items()]
            database.executemany("INSERT INTO stamps VALUES (?, ?)", rows)

    return lay_out


def batch(*argv):
    return subprocess.run(
        [sys.executable, "-m", "nvvmcore", "batch", *argv], capture_output=True, text=True
    ).stderr


@pytest.mark.parametrize("sources", [["d", "other"], ["d/x"], ["."]])
def test_an_edit_is_not_repeated_after_a_move_and_a_new_option(old, sources):
    old("in place", "c")
    if sources == ["."]:
        Path("other/k.mlir").unlink()
    Path("c").rename("d")
    Path("d/x/new.mlir").write_text(AFTER)
    assert "1 written" in batch(*sources, *IN_PLACE, "--allow-unregistered-dialect")
    assert {path.read_text() for path in Path().glob("**/k.mlir")} == {AFTER}
    Path("d/x").rename("alone")
    assert "0 written, 2 up to date" in batch("alone", *IN_PLACE)


def test_another_transform_still_runs(old):
    old("in place", "c")
    assert "1 written" in batch("c", *IN_PLACE, "-p", "builtin.module(cse)")


def test_the_function_of_a_script_is_known(old):
    old("script", "c")
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
    assert Path("c/x/k.mlir").read_text() == AFTER


def test_a_function_that_cannot_be_compared_is_refused(old):
    old("script", "c")
    script = "from nvvmcore import rewrite\n" + SCRIPT.replace(
        "    attributes =", "    rewrite\n    attributes ="
    )
    assert b"cannot say whether" in subprocess.run([sys.executable, "-c", script], capture_output=True).stderr
    assert Path("c/x/k.mlir").read_text() == AFTER


def test_outputs_among_the_sources_are_still_outputs(old):
    old("output", "c/out")
    Path("c/x").mkdir()
    Path("c/x/k.mlir").write_text(BEFORE)
    assert "0 failed" in batch("c", "-o", "c/out", IN_PLACE[1])
    assert "0 written, 1 up to date" in batch("c", "-o", "c/out", IN_PLACE[1])
    assert sorted(map(str, Path().glob("**/*.mlir"))) == ["c/out/x/k.mlir", "c/x/k.mlir"]


def test_a_file_that_was_edited_in_place_is_no_output(old):
    old("in place", "c/x")
    Path("c/k.mlir").write_text(BEFORE)
    assert "would overwrite the input" in batch("c", "-o", "c/x", IN_PLACE[1])
