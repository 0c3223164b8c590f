"""`nvvmcore batch` with cse on many small kernels, beside `xargs -P` over mlir-opt-22 and a pool over jaxlib.

Every side starts from nothing, uses the same cores and writes to an empty folder. `-k "batch and tiny"`
only shows that these run.
"""

import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import pytest

import generate
from nvvmcore.cli.processes import measure
from ratios import OURS, Ratios

SIZES = {"tiny": 20, "10k": 10_000}
PIPELINE = "builtin.module(cse)"
NVVMCORE = [sys.executable, "-m", "nvvmcore", "batch", f"--pass-pipeline={PIPELINE}"]
# The peer at its best: no threads under the processes, and only the dialects that a file names are loaded.
POOL = """
import multiprocessing, os, sys
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir._mlir_libs import _jax_mlir_ext, _mlir

source, output, pipeline = sys.argv[1:]
registry = ir.DialectRegistry()
_jax_mlir_ext.register_dialects(registry)

def work(name):
    context = getattr(_mlir.ir, "_BaseContext", ir.Context)()
    context.enable_multithreading(False)
    context.append_dialect_registry(registry)
    with context, open(os.path.join(source, name), "rb") as file:
        module = ir.Module.parse(file.read().replace(b"nvvm.barrier0", b"nvvm.barrier"))  # its MLIR is newer
        passmanager.PassManager.parse(pipeline).run(module.operation)
        with open(os.path.join(output, name), "wb") as file:
            file.write(module.operation.get_asm(binary=True, assume_verified=True))

with multiprocessing.get_context("fork").Pool(len(os.sched_getaffinity(0))) as pool:
    pool.map(work, os.listdir(source), 32)
"""
XARGS = 'ls "$1" | xargs -P "$(nproc)" -I{} mlir-opt-22 --mlir-disable-threading -p "$3" "$1/{}" -o "$2/{}"'

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these choose cores as Linux does")


@pytest.fixture(scope="module", params=SIZES)
def kernels(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    """A folder of distinct kernels of 200 to 400 ops, named for its size."""
    folder = tmp_path_factory.mktemp(f"kernels_{request.param}", numbered=False)
    for seed in range(SIZES[request.param]):
        ops = random.Random(seed).randint(200, 400)
        (folder / f"{seed}.mlir").write_bytes(generate.generate("huge", ops, seed))
    yield folder
    shutil.rmtree(folder)


def seconds(side: str, source: Path, output: Path, rounds: int, prefix: tuple[str, ...] = ()) -> float:
    command = {
        OURS: [*NVVMCORE, source, "-o", output],
        "xargs mlir-opt": ["sh", "-c", XARGS, "sh", source, output, PIPELINE],
        "jaxlib pool": [sys.executable, "-c", POOL, source, output, PIPELINE],
    }[side]
    times = []
    for _ in range(rounds):
        output.mkdir()
        os.sync()  # so that no side pays for writing back another's files
        start = time.perf_counter()
        subprocess.run([*prefix, *command], check=True)
        times.append(time.perf_counter() - start)
        assert len(list(output.glob("*.mlir"))) == len(os.listdir(source))
        shutil.rmtree(output)
    return min(times)


@pytest.mark.parametrize("side", [OURS, "xargs mlir-opt", "jaxlib pool"])
def test_cse(ratios: Ratios, kernels: Path, tmp_path: Path, side: str) -> None:
    if side == "jaxlib pool":
        pytest.importorskip("jaxlib.mlir.ir")
    elif side != OURS and not shutil.which("mlir-opt-22"):
        pytest.skip("mlir-opt-22 is not installed")
    rounds = 1 if side == "xargs mlir-opt" else 2
    ratios.add("batch cse", " s", kernels.name, side, seconds(side, kernels, tmp_path / "out", rounds))


def test_two_cores_against_one(ratios: Ratios, kernels: Path, tmp_path: Path) -> None:
    cores = [str(core) for core in sorted(os.sched_getaffinity(0))]
    if len(cores) < 2:
        pytest.skip("there is only one core")
    for side, chosen in ((OURS, cores[:2]), ("nvvmcore on one core", cores[:1])):
        taken = seconds(OURS, kernels, tmp_path / "out", 2, ("taskset", "-c", ",".join(chosen)))
        ratios.add("batch, two cores", " s", kernels.name, side, taken)


def test_memory_with_ten_times_the_files(ratios: Ratios, kernels: Path, tmp_path: Path) -> None:
    """The peak of the largest process. Hard links make the larger corpus, in one folder like the smaller."""
    many, output = tmp_path / "many", tmp_path / "out"
    many.mkdir()
    for path in kernels.iterdir():
        for copy in range(10):
            os.link(path, many / f"{copy}_{path.name}")
    for side, source in ((OURS, kernels), ("nvvmcore on ten times the files", many)):
        peak = measure([*NVVMCORE, str(source), "-o", str(output)]).peak_bytes
        ratios.add("batch memory", "MB", kernels.name, side, peak / 1e6)
        shutil.rmtree(output)
    shutil.rmtree(many)
