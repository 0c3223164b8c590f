"""What `nvvmcore bench` reports. No test here depends on a time."""

import json
import sys

import pytest

from nvvmcore.cli.processes import measure

TEXT = b"func.func @f() {\n  return\n}\n"


@pytest.fixture
def good(tmp_path):
    path = tmp_path / "good.mlir"
    path.write_bytes(TEXT)
    return path


@pytest.fixture
def peer(tmp_path, monkeypatch):
    """Makes a shell script the only mlir-opt on the path."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "mlir-opt").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "mlir-opt").chmod(0o755)

    return install


def test_json_has_every_phase(command, good, peer):
    [record] = json.loads(command("bench", "--json", "--repeat=1", good).out)
    assert (record["file"], record["bytes"], record["ops"], record["peer"]) == (str(good), len(TEXT), 3, None)
    for phase in ("parse", "verify", "print", "process"):
        assert record[phase]["ops_per_s"] * record[phase]["seconds"] == pytest.approx(3)
        assert record[phase]["mb_per_s"] * record[phase]["seconds"] == pytest.approx(len(TEXT) / 1e6)
    assert record["process"]["peak_mb"] > 1


@pytest.mark.parametrize(
    ("script", "words"),
    [("exit 0", "x its speed"), ("echo not today >&2; exit 1", "mlir-opt refuses this file: not today")],
)
def test_the_table_sets_the_peer_beside_us(command, good, peer, script, words):
    peer(script)
    status, out, _ = command("bench", "--repeat=1", good)
    assert status == 0
    assert words in out.decode().splitlines()[-1]


def test_bad_files_do_not_stop_the_others(command, good, tmp_path):
    bad = tmp_path / "bad.mlir"
    bad.write_text("nonsense")
    status, out, err = command("bench", "--json", "--repeat=1", bad, tmp_path / "missing", tmp_path, good)
    assert (status, [record["file"] for record in json.loads(out)]) == (1, [str(good)])
    assert err.startswith(f"{bad}:1:1: error: ")
    assert "No such file" in err
    assert "not a regular file" in err


def test_peak_memory_is_the_childs_own():
    _ballast = b"x" * 100_000_000
    small, large = (measure([sys.executable, "-c", f"b'x' * {size}"]).peak_bytes for size in (1, 60_000_000))
    assert small < 50e6 < large < 100e6
