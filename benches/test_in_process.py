"""Parsing and printing through the Python API, against jaxlib's release build of MLIR.

Each round has a new context. Making it, which for the peer includes loading its dialects, is timed apart
as `context`, and freeing the IR is not timed. A warm-up round imports our dialects; whatever they then
cost each new context counts against our parse.
"""

from typing import Any

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from inputs import GENERATED, REAL, Input
from ratios import Ratios
from sides import Side, on_both_sides

on_every_input = pytest.mark.parametrize("source", GENERATED + REAL, ids=lambda source: source.name)


def parse_or_leave_out(side: Side, source: Input, text: bytes, ratios: Ratios) -> Any:
    try:
        return side.ir.Module.parse(text, context=side.context())
    except side.ir.MLIRError:
        if not source.may_be_refused:
            raise
        ratios.note(f"left out: {side.name} refuses {source.name}")
        pytest.skip(f"{side.name} refuses this file")


@on_both_sides
def test_context(benchmark: BenchmarkFixture, ratios: Ratios, side: Side) -> None:
    benchmark.group = "context"
    contexts: list[Any] = []
    benchmark.pedantic(lambda: contexts.append(side.context()), setup=contexts.clear, rounds=30)
    ratios.add("context", "ms", "-", side.name, benchmark.stats["min"] * 1e3)


@on_both_sides
@on_every_input
def test_parse(benchmark: BenchmarkFixture, ratios: Ratios, side: Side, source: Input) -> None:
    benchmark.group = f"parse {source.name}"
    text = side.text(source)
    parse_or_leave_out(side, source, text, ratios)
    modules: list[Any] = []

    def setup() -> tuple[tuple[Any], dict[str, Any]]:
        modules.clear()
        return (side.context(),), {}

    def parse(context: Any) -> None:
        modules.append(side.ir.Module.parse(text, context=context))

    benchmark.pedantic(parse, setup=setup, rounds=source.rounds)
    modules.clear()
    ratios.add("parse and verify", "ms", source.name, side.name, benchmark.stats["min"] * 1e3)


@on_both_sides
@on_every_input
def test_print(benchmark: BenchmarkFixture, ratios: Ratios, side: Side, source: Input) -> None:
    """Print in the form of the input: generic for generic, and with the locations that it has."""
    benchmark.group = f"print {source.name}"
    text = side.text(source)
    held = [parse_or_leave_out(side, source, text, ratios)]

    def setup() -> None:
        held.clear()
        held.append(side.ir.Module.parse(text, context=side.context()))

    def print_() -> None:
        options = {"print_generic_op_form": source.generic, "enable_debug_info": source.locations}
        held.append(held[0].operation.get_asm(assume_verified=True, **options))

    benchmark.pedantic(print_, setup=setup, rounds=source.rounds)
    assert len(held.pop()) > len(text) / 2
    held.clear()
    ratios.add("print", "ms", source.name, side.name, benchmark.stats["min"] * 1e3)
