"""The installed `nvvmcore translate --import-llvm` against mlir-translate-22, from start to exit."""

import subprocess
from pathlib import Path

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

import test_export
from inputs import Input
from ratios import Ratios
from test_export import COMMANDS, SOURCES

pytestmark = test_export.pytestmark


@pytest.mark.parametrize("side", COMMANDS)
@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_import(
    benchmark: BenchmarkFixture, ratios: Ratios, side: str, source: Input, tmp_path: Path
) -> None:
    benchmark.group = f"import {source.name}"
    text = tmp_path / "input.ll"
    subprocess.run([*COMMANDS["mlir-translate"], "--mlir-to-llvmir", source.path(), "-o", text], check=True)
    command = [*COMMANDS[side], "--import-llvm", str(text)]
    benchmark.pedantic(
        lambda: subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True),
        rounds=source.rounds,
        warmup_rounds=1,
    )
    ratios.add("import time", "ms", source.name, side, benchmark.stats["min"] * 1e3)
