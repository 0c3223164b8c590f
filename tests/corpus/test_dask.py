"""A real scheduler and two workers, on loopback."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed")


def test_a_batch_in_place_outlives_a_worker_and_changes_each_file_once(kernels, spawn, wait_until, tmp_path):
    kernels(40)
    Path("elsewhere").mkdir()
    common = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    common += "--scheduler-file", tmp_path / "scheduler.json"
    spawn("dask", "scheduler", "--port", "0", *common, cwd="elsewhere")
    options = "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path / "elsewhere"
    started = [spawn("dask", "worker", *options, *common, cwd="elsewhere") for _ in range(2)]
    workers = {worker.pid: worker for worker in started}
    with distributed.Client(scheduler_file="scheduler.json", timeout=120, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
        cluster = f"--scheduler={client.scheduler.address}"

    Path("hold").touch()
    run = spawn(
        "nvvmcore", "batch", "in", "--in-place", "--function=edits.py:mark", cluster, stderr=subprocess.PIPE
    )
    wait_until(lambda: Path("held").exists() or run.poll() is not None)
    workers[int(Path("pids").read_text().split()[1])].kill()
    assert b"40 written, 0 up to date, 0 failed" in run.communicate(timeout=120)[1]
    assert run.returncode == 0
    assert [path.read_text().count("test.mark") for path in Path("in").glob("*.mlir")] == [1] * 40
    assert [path.name for path in Path("in").glob(".*")] == [".nvvmcore-batch"]

    survey = subprocess.check_output(
        [sys.executable, "-m", "nvvmcore", "stats", "in", "--format=json", cluster]
    )
    assert json.loads(survey)["ops"]["arith.addi"] == 80


def test_a_missing_extra_is_named(command, kernels, monkeypatch):
    kernels(1)
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install distributed" in command("stats", "in", "--scheduler=127.0.0.1:1").err
