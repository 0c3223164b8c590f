"""Ordering work on the device. A token becomes the stream that its work is on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any

from nvvmcore import ir
from nvvmcore.dialects import gpu, llvm
from nvvmcore.transforms.lowering.instructions import (
    compare,
    resized,
)
from nvvmcore.transforms.lowering.symbols import call
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.types import (
    converted,
    integer,
    pointer,
)

Tokens = Sequence[ir.Value]


def i64(value: ir.Value) -> ir.Value:
    """Give a size as the library takes it, however wide an index is."""
    return resized(converted(value), integer(64), signed=False)


def _new_stream(after: Tokens) -> ir.Value:
    stream: ir.Value = call("mgpuStreamCreate", [], pointer())
    for token in after:
        event = call("mgpuEventCreate", [], pointer())
        call("mgpuEventRecord", [event, converted(token)])
        call("mgpuStreamWaitEvent", [stream, event])
        call("mgpuEventDestroy", [event])
    return stream


def _finish(streams: Tokens) -> None:
    """Wait for streams and destroy them. Tokens may share a stream, which only the last of them destroys."""
    for stream in streams:
        call("mgpuStreamSynchronize", [stream])
    for position, stream in enumerate(streams, 1):
        if same := [compare("eq", stream, later) for later in streams[position:]]:
            spare, destroy = (
                llvm.mlir_addressof(pointer(), f"mgpuStream{x}") for x in ("Synchronize", "Destroy")
            )
            llvm.CallOp(None, [llvm.select(reduce(llvm.or_, same), spare, destroy), stream])
        else:
            call("mgpuStreamDestroy", [stream])


@contextmanager
def queued(op: Any) -> Iterator[tuple[ir.Value, list[ir.Value]]]:
    """Give the stream for an op's work, and its token. If it has none, the host then waits for the work."""
    tokens, is_async = list(op.asyncDependencies), op.asyncToken is not None
    stream = converted(tokens[0]) if is_async and len(tokens) == 1 else _new_stream(tokens)
    yield stream, [stream] * is_async
    if not is_async:
        _finish([stream])


@lowers(gpu.WaitOp)
def wait(asyncDependencies: Tokens, asyncToken: ir.Type | None) -> list[ir.Value]:
    if asyncToken is not None:
        return [_new_stream(asyncDependencies)]
    _finish(list(map(converted, asyncDependencies)))
    return []


@lowers(gpu.SetDefaultDeviceOp)
def set_default_device(devIndex: ir.Value) -> None:
    call("mgpuSetDefaultDevice", [devIndex])
