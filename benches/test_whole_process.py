"""The installed `nvvmcore opt` against mlir-opt-22, each with its defaults, from start to exit."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from inputs import GENERATED, KERNEL, REAL, Input
from nvvmcore.cli.processes import ProcessError, measure
from ratios import OURS, Ratios

COMMANDS = {OURS: [str(Path(sysconfig.get_path("scripts"), "nvvmcore")), "opt"], "mlir-opt": ["mlir-opt-22"]}

pytestmark = pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="mlir-opt-22 is not installed")


@pytest.mark.parametrize("side", COMMANDS)
@pytest.mark.parametrize("source", [KERNEL, *GENERATED, *REAL], ids=lambda source: source.name)
def test_opt(benchmark: BenchmarkFixture, ratios: Ratios, side: str, source: Input) -> None:
    benchmark.group = f"opt {source.name}"
    flags = ["--mlir-print-op-generic"] * source.generic + ["--mlir-print-debuginfo"] * source.locations
    command = [*COMMANDS[side], *flags, str(source.path())]
    try:
        peak = measure(command).peak_bytes  # this is the warm-up too
    except ProcessError:
        if not source.may_be_refused:
            raise
        ratios.note(f"left out: {side} refuses {source.name}")
        pytest.skip(f"{side} refuses this file")

    benchmark.pedantic(
        lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), rounds=source.rounds
    )
    benchmark.extra_info["peak_bytes"] = peak
    ratios.add("process time", "ms", source.name, side, benchmark.stats["min"] * 1e3)
    ratios.add("process memory", "MB", source.name, side, peak / 1e6)
