"""The lives of LLVM's workers, where the tools are found, and the cache."""

import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import pytest

from nvvmcore import ir, translate
from nvvmcore.translate.backend import cache, llvm, ptxas, tools, workers
from nvvmcore.translate.targets import Target

linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def compiled(number=0, function=translate.compile, **options):
    text = f"""llvm.func @k(%out: !llvm.ptr) attributes {{nvvm.kernel}} {{
      %n = llvm.mlir.constant({number} : i32) : i32
      llvm.store %n, %out : i32, !llvm.ptr
      llvm.return }}"""
    return function(ir.Module.parse(text, ir.Context()), **options)


@pytest.fixture
def worker(monkeypatch):
    """Give a function that finds the process of this test's one worker."""
    monkeypatch.setattr(workers, "_idle", defaultdict(list))
    yield lambda: next(one.process for kept in workers._idle.values() for one in kept)
    workers._close_idle()


def test_an_idle_worker_ends_and_the_next_call_gets_another(worker, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 1)
    first = compiled()
    assert worker().wait(60) == 0
    assert compiled() == first


@linux
def test_a_worker_does_not_grow(worker):
    def pages_after(count):
        for number in range(count):
            text = compiled(number, translate.to_llvm_ir)
            llvm.write_ptx([text], Target("sm_80"))
        return int(Path(f"/proc/{worker().pid}/statm").read_text().split()[1])

    before = pages_after(10)
    assert (pages_after(60) - before) * os.sysconf("SC_PAGESIZE") < 2**21


@linux
def test_a_worker_ends_with_its_parent_though_a_fork_holds_its_pipe():
    program = """if True:
        import os, sys
        from nvvmcore.translate.backend import workers
        workers.start_worker()
        print(workers._idle[os.getpid(), None][0].process.pid, flush=True)
        if os.fork() == 0:
            sys.stdin.read()
        os._exit(0)"""
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        status, deadline = Path(f"/proc/{int(parent.stdout.readline())}/stat"), time.monotonic() + 20
        parent.wait()
        while subprocess.run(["grep", "-sqv", ") Z ", status]).returncode == 0:
            assert time.monotonic() < deadline
            time.sleep(0.1)


def test_the_tools_are_found_beside_the_wheels_of_cuda_12(tmp_path, monkeypatch):
    found = tools.ptxas(), tools.libdevice()
    (tmp_path / "nvidia" / "cuda_nvcc").mkdir(parents=True)
    (tmp_path / "nvidia" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert (tools.ptxas(), tools.libdevice()) == found


@pytest.fixture
def runs(monkeypatch):
    """List each use of LLVM or ptxas."""
    seen = []
    for module, name in ((workers, "run"), (ptxas, "_run")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, real=real, **k: seen.append(real) or real(*a, **k))
    return seen


def test_the_cache_answers_only_the_same_question(tmp_path, runs, monkeypatch):
    library = tmp_path / "library.ll"
    library.write_text("")
    options = {"cache": tmp_path / "cache", "link": [library]}
    first = compiled(**options)
    runs.clear()
    monkeypatch.setenv("NVVMCORE_CACHE", str(options["cache"]))
    assert (compiled(**options), compiled(link=[library]), runs) == (first, first, [])
    assert compiled(1, **options).cubin != first.cubin
    assert compiled(chip="sm_80", **options).cubin != first.cubin
    library.write_text("damaged")
    with pytest.raises(ir.MLIRError, match="cannot link"):
        compiled(**options)


def test_a_damaged_entry_is_a_miss(tmp_path, runs):
    first = compiled(cache=tmp_path)
    for entry in tmp_path.glob("*/*"):
        entry.write_bytes(entry.read_bytes()[:-1])
    assert (compiled(cache=tmp_path), compiled(cache=tmp_path), len(runs)) == (first, first, 4)


def test_the_cache_is_bounded_and_knows_the_version_of_a_tool(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 50_000)
    (tool := tmp_path / "0" / "tool").parent.mkdir()
    tool.write_text("old")
    for number in range(200):
        assert cache.cached(str(tmp_path), [tool], number, lambda: bytes(1000)) == bytes(1000)
    assert 25_000 < sum(entry.stat().st_size for entry in tmp_path.glob("*/*")) <= 50_000
    assert cache.cached(str(tmp_path), [tool], "a", tool.read_text) == "old"
    tool.write_text("newer")
    assert cache.cached(str(tmp_path), [tool], "a", tool.read_text) == "newer"
