"""Launches: first to llvm values, and on export to calls."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from math import prod
from typing import Any

from nvvmcore import ir
from nvvmcore.dialects import gpu, llvm
from nvvmcore.transforms.lowering.descriptors import Descriptor, stated_layout
from nvvmcore.transforms.lowering.host.streams import i64, queued
from nvvmcore.transforms.lowering.instructions import (
    constant,
    i32,
    index_value,
    size_of,
    step,
)
from nvvmcore.transforms.lowering.symbols import c_string, call, stack_slot
from nvvmcore.transforms.lowering.tables import Traced, lowers
from nvvmcore.transforms.lowering.tracing import Refusal, only_if
from nvvmcore.transforms.lowering.types import (
    DYNAMIC,
    array,
    converted,
    integer,
    llvm_type,
    pointer,
    shape_of,
)


def _geometry(op: Any) -> dict[str, list[ir.Value]]:
    """Give the sizes of a launch's cluster, grid and block. Without clusters, the first are none."""
    sizes = {
        level: [getattr(op, f"{level}Size{axis}") for axis in "XYZ"] for level in ("cluster", "grid", "block")
    }
    return {level: [converted(size) for size in axes if size is not None] for level, axes in sizes.items()}


@contextmanager
def _given(op: Any) -> Iterator[tuple[ir.Value, list[ir.Value]]]:
    """Take the place of `queued` for a launch that keeps the stream that it has, or has none."""
    yield op.asyncObject, []


def launch_row(*, bare: bool = False, sized: bool = False) -> Traced:
    """Pass a memref as its descriptor's parts, as a `bare` pointer, or `sized`: as that and its bytes."""

    def parameters(value: ir.Value) -> list[ir.Value]:
        if not isinstance(value.type, ir.MemRefType | ir.UnrankedMemRefType):
            return [converted(value)]
        memref = Descriptor(value)
        if not bare:
            return memref.unpack()
        if not memref.is_ranked or DYNAMIC in stated_layout(value.type).parts():
            raise Refusal(f"a bare pointer cannot stand for {value.type}, whose type does not say all")
        size = [size_of(memref.element, index_value(prod(shape_of(value.type))))] if sized else []
        return [*memref.pointers([1]), *size]

    @lowers(gpu.LaunchFuncOp)
    def launch(op: Any, kernelOperands: Sequence[ir.Value]) -> list[ir.Value]:
        """It stays a launch, of llvm values and on a stream, until its kernel has been compiled."""
        has_tokens = len(op.asyncDependencies) > 0 or op.asyncToken is not None
        only_if(has_tokens or any(llvm_type(value.type) != value.type for value in op.operands))
        if has_tokens and op.asyncObject is not None:
            raise Refusal("a launch is ordered by tokens or by a stream, but not by both")
        sizes, given = _geometry(op), [part for value in kernelOperands for part in parameters(value)]
        with queued(op) if has_tokens else _given(op) as (stream, token):
            gpu.LaunchFuncOp(
                op.kernel,
                sizes["grid"],
                sizes["block"],
                given,
                dynamic_shared_memory_size=op.dynamicSharedMemorySize,
                async_object=stream,
                cluster_size=sizes["cluster"] or None,
            )
        return token

    return launch


@lowers(gpu.LaunchFuncOp)
def launch_kernel(op: Any, kernelOperands: Sequence[ir.Value]) -> list[ir.Value]:
    """The global that has the name of the kernel's module holds that module, once it is loaded."""
    only_if(not op.results and not op.asyncDependencies)
    module, name = op.kernel.value[0], op.kernel.value[-1]
    loaded = llvm.load(pointer(), llvm.mlir_addressof(pointer(), module))
    kernel = call("mgpuModuleGetFunction", [loaded, c_string(f"{module}_{name}_name", name)], pointer())
    places = stack_slot(array(pointer(), len(kernelOperands)))
    for position, value in enumerate(kernelOperands):
        only_if(llvm_type(value.type) == value.type)
        llvm.store(value, place := stack_slot(value.type))
        llvm.store(place, step(places, pointer(), position))
    sizes = _geometry(op)
    shared_bytes = i32(0) if op.dynamicSharedMemorySize is None else op.dynamicSharedMemorySize
    with queued(op) if op.asyncObject is None else _given(op) as (stream, _):
        arguments = [
            kernel,
            *map(i64, chain(*sizes.values())),
            shared_bytes,
            stream,
            places,
            llvm.mlir_zero(pointer()),
        ]
        if sizes["cluster"]:
            call("mgpuLaunchClusterKernel", arguments)
        else:
            call("mgpuLaunchKernel", [*arguments, constant(len(kernelOperands), integer(64))])
    return []
