"""The `measure` fixture, and what the page needs of a stored run beyond its times."""

import gc
import os
import platform
import re
import subprocess
from collections.abc import Generator
from importlib.metadata import version
from typing import Any

import pytest

from cases import OURS, Measure, RefusalError
from inputs import FOLDER, MLIR_OPT, Input

rows: dict[str, str] = {}  # of every case, selected or not
finished: set[str] = set()
refused: set[tuple[str, str]] = set()  # rows and inputs


def pytest_configure(config: pytest.Config) -> None:
    config.option.benchmark_storage = str(FOLDER / "runs")


def pytest_itemcollected(item: pytest.Function) -> None:
    others = dict(item.callspec.params)
    source, _ = others.pop("source"), others.pop("side")
    rows[item.nodeid] = repr((item.originalname, source.label, others))


def pytest_collection_finish() -> None:
    gc.freeze()  # or each round's collection would walk all of pytest


@pytest.fixture
def measure(benchmark: Any, source: Input, side: str, pytestconfig: pytest.Config) -> Measure:
    source.path()
    return Measure(
        benchmark, source, side, max(source.rounds, pytestconfig.getoption("benchmark_min_rounds"))
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Function) -> Generator[None]:
    """A real file that the peer refuses is left out on both sides."""
    source, side = item.callspec.params["source"], item.callspec.params["side"]
    case = rows[item.nodeid], source.name
    try:
        if case in refused:
            raise RefusalError("as before")
        yield
    except RefusalError as error:
        if case not in refused and (OURS in side or not source.real):
            raise
        refused.add(case)
        finished.add(item.nodeid)
        pytest.skip(f"the peer refuses the file: {error}")
    finished.add(item.nodeid)


def pytest_benchmark_update_machine_info(machine_info: dict[str, Any]) -> None:
    mlir = re.findall(r"LLVM version (\S+)", subprocess.check_output([MLIR_OPT, "--version"], text=True))[0]
    machine_info["summary"] = (
        f"{len(os.sched_getaffinity(0))} cores ({machine_info['cpu'].get('brand_raw')}),"
        f" {platform.machine()} Linux and Python {platform.python_version()},"
        f" with MLIR {mlir}, jaxlib {version('jaxlib')} and xDSL {version('xdsl')}"
    )


def pytest_benchmark_update_json(output_json: dict[str, Any]) -> None:
    """The page takes a row only from a run that measured every side and input of it."""
    unfinished = {row for case, row in rows.items() if case not in finished}
    for case in output_json["benchmarks"]:
        case["extra_info"]["whole"] = rows[case["fullname"]] not in unfinished
