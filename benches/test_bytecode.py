"""Reading and writing bytecode through the Python API, against jaxlib's release build of MLIR.

Each side reads what it has written, as the peer is of a later release. Reading includes verifying.
"""

import io
from typing import Any

from pytest_benchmark.fixture import BenchmarkFixture

from inputs import Input
from ratios import Ratios
from sides import Side, on_both_sides
from test_in_process import on_every_input, parse_or_leave_out


def bytecode(module: Any) -> bytes:
    stream = io.BytesIO()
    module.operation.write_bytecode(stream)
    return stream.getvalue()


@on_both_sides
@on_every_input
def test_read(benchmark: BenchmarkFixture, ratios: Ratios, side: Side, source: Input) -> None:
    benchmark.group = f"read bytecode {source.name}"
    data = bytecode(parse_or_leave_out(side, source, side.text(source), ratios))
    held: list[Any] = []

    def new_context() -> None:
        held[:] = [side.context()]

    def read() -> None:
        held.append(side.ir.Module.parse(data, context=held[0]))

    benchmark.pedantic(read, setup=new_context, rounds=source.rounds)
    assert len(held.pop().body.operations) > 0
    ratios.add("read bytecode", "ms", source.name, side.name, benchmark.stats["min"] * 1e3)


@on_both_sides
@on_every_input
def test_write(benchmark: BenchmarkFixture, ratios: Ratios, side: Side, source: Input) -> None:
    benchmark.group = f"write bytecode {source.name}"
    module = parse_or_leave_out(side, source, side.text(source), ratios)
    assert benchmark.pedantic(bytecode, args=(module,), rounds=source.rounds).startswith(b"ML\xefR")
    ratios.add("write bytecode", "ms", source.name, side.name, benchmark.stats["min"] * 1e3)
