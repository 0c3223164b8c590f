"""The installed `nvvmcore translate --mlir-to-llvmir` against mlir-translate-22, from start to exit."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from inputs import KERNEL, SIZES, Input
from ratios import OURS, Ratios

COMMANDS = {
    OURS: [str(Path(sysconfig.get_path("scripts"), "nvvmcore")), "translate"],
    "mlir-translate": ["mlir-translate-22"],
}
# The other shapes hold dialects that must be lowered first.
SOURCES = [KERNEL, *(Input(f"{shape}_200k", 5, shape, SIZES["200k"]) for shape in ("kernels", "huge"))]

pytestmark = pytest.mark.skipif(
    not shutil.which("mlir-translate-22"), reason="mlir-translate-22 is not installed"
)


@pytest.mark.parametrize("side", COMMANDS)
@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_export(benchmark: BenchmarkFixture, ratios: Ratios, side: str, source: Input) -> None:
    benchmark.group = f"export {source.name}"
    command = [*COMMANDS[side], "--mlir-to-llvmir", str(source.path())]
    benchmark.pedantic(
        lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
        rounds=source.rounds,
        warmup_rounds=1,
    )
    ratios.add("export time", "ms", source.name, side, benchmark.stats["min"] * 1e3)
