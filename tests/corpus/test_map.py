"""Functions over a corpus, and workers that hang or die."""

import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from nvvmcore import corpus


@pytest.fixture
def name():
    return lambda module: module.body.operations[0].attributes["sym_name"].value


def test_values_come_in_order_from_several_processes(kernels, name):
    kernels(60)
    values = list(corpus.map(lambda module: (name(module), os.getpid()), ["in", "in/03.mlir"], jobs=2))
    assert [value[0] for value in values] == [f"k{number}" for number in range(60)]
    assert len({value[1] for value in values} - {os.getpid()}) == 2


def test_failures_are_raised_after_the_last_value(kernels, name):
    kernels(3)[0].write_text("?")
    values = corpus.map(name, "in")
    assert [next(values), next(values)] == ["k1", "k2"]
    with pytest.raises(corpus.CorpusError, match=r"1 of the files failed:\nin/00.mlir:1:1: error"):
        next(values)


def test_a_file_that_hangs_or_kills_its_worker_fails_alone(kernels, name):
    kernels(30)

    def misbehave(module):
        actions = {
            "k10": lambda: os.kill(os.getpid(), signal.SIGKILL),
            "k11": lambda: os._exit(3),
            "k12": lambda: sum(range(10**15)),  # holds the GIL, and sees no signal
            "k13": lambda: 1 / 0,
            "k14": threading.Lock,
        }
        return actions.get(name(module), lambda: name(module))()

    results = list(corpus.results(misbehave, "in", jobs=1, timeout=3))
    causes = ["died of signal 9", "exited with status 3", "limit of 3 seconds", "ZeroDivisionError", "pickle"]
    for result, cause in zip(results[10:15], causes, strict=True):
        assert result.error.startswith(f"{result.source}: error: ")
        assert cause in result.error
    assert [result.value for result in results if not result.error] == [
        f"k{number}" for number in range(30) if not 10 <= number < 15
    ]


def test_leaving_early_ends_the_workers(kernels):
    kernels(20)
    values = corpus.map(lambda _: os.getpid(), "in")
    worker = next(values)
    values.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_a_worker_that_cannot_start_ends_the_run(kernels, name):
    kernels(2)
    with pytest.raises(corpus.CorpusError, match="a worker cannot start: cannot load 'absent'"):
        list(corpus.map(name, "in", load=["absent"]))


def test_a_process_pool_serves_as_the_executor(kernels):
    kernels(5)
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        assert corpus.batch("in", "out", executor=pool, jobs=1)[:3] == (5, 0, [])


def test_files_go_in_chunks_few_at_a_time_and_a_lost_chunk_is_redone_later(kernels):
    kernels(99)
    sizes, seen, ahead = [], [], []

    class Lossy(ThreadPoolExecutor):
        def submit(self, function, job, entries):
            ahead.append(sum(total > len(seen) for total in sizes))
            sizes.append(len(entries) + (sizes[-1] if sizes else 0))
            if len(sizes) > 1:
                return super().submit(function, job, entries)
            lost = Future()
            lost.set_exception(ConnectionError("gone"))
            return lost

    with Lossy(1) as pool:
        summary = corpus.batch("in", "out", executor=pool, jobs=1, progress=lambda *each: seen.append(each))
    assert [result.error for result in summary.failures] == [
        "in/00.mlir: error: the executor lost it: ConnectionError: gone"
    ]
    assert max(ahead) <= 3
    assert len(sizes) < 99
    assert corpus.batch("in", "out")[:3] == (1, 98, [])
    assert len(list(Path("out").glob("*.mlir"))) == 99


def test_a_worker_that_sees_another_output_folder_does_no_work(kernels):
    kernels(3)

    class Elsewhere(ThreadPoolExecutor):
        def submit(self, function, job, entries):
            Path(job.witness).unlink(missing_ok=True)
            return super().submit(function, job, entries)

    with Elsewhere(1) as pool, pytest.raises(corpus.CorpusError, match=r"does not share the folder '.*out'"):
        corpus.batch("in", "out", executor=pool, jobs=1)
    assert os.listdir("out") == [".nvvmcore-batch"]
