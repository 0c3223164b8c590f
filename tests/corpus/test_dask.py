"""A real scheduler and two workers, on loopback."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed")


@pytest.fixture
def start_cluster(spawn, tmp_path):
    """`start_cluster(n)` gives the option that names it, the scheduler, and n workers by their ids."""

    def start(count):
        Path("elsewhere").mkdir()
        common = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        common += "--scheduler-file", tmp_path / "scheduler.json"
        scheduler = spawn("dask", "scheduler", "--port", "0", *common, cwd="elsewhere")
        options = "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path / "elsewhere"
        started = [spawn("dask", "worker", *options, *common, cwd="elsewhere") for _ in range(count)]
        with distributed.Client(scheduler_file="scheduler.json", timeout=120, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)
            return f"--scheduler={client.scheduler.address}", scheduler, {one.pid: one for one in started}

    return start


@pytest.mark.parametrize("loses_its_worker_first", [False, True])
def test_a_lost_worker_is_named_and_a_lost_scheduler_ends_the_run(
    kernels, spawn, wait_until, start_cluster, loses_its_worker_first
):
    kernels(9)
    cluster, scheduler, workers = start_cluster(1)
    Path("hold").touch()
    argv = "batch", "in", "-o", "out", "--function=edits.py:mark", cluster
    run = spawn("nvvmcore", *argv, stderr=subprocess.PIPE, text=True)
    wait_until(lambda: Path("held").exists() or run.poll() is not None)
    if loses_its_worker_first:
        workers.popitem()[1].kill()
        assert "has no worker" in run.stderr.readline()
    scheduler.kill()
    said = run.communicate(timeout=120)[1]
    assert (run.returncode, said.count("\n"), "is gone; run again" in said) == (1, 1, True), said


def test_a_batch_in_place_outlives_a_worker_and_changes_each_file_once(
    kernels, spawn, wait_until, start_cluster
):
    kernels(40)
    cluster, _, workers = start_cluster(2)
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
