"""A module's kernels: what they take, and the bounds on their launches."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod
from typing import Any

from nvvmcore import ir
from nvvmcore.dialects.nvvm.chips import SM90, Chips
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.translate.programs import MemRef, Parameter
from nvvmcore.translate.symbols import linkage_of, set_linkage

_MOST_THREADS = 1024
_CLUSTERS = {
    "nvvm.cluster_dim": SM90,
    "nvvm.cluster_max_blocks": SM90,
    "nvvm.maxclusterrank": SM90,
    "nvvm.blocksareclusters": SM90.from_ptx(90),
}
_BOUNDS = ("maxntid", "reqntid", "cluster_dim", "minctasm", "maxnreg", "cluster_max_blocks")
# LLVM drops such a function when nothing in its module calls it.
_DISCARDABLE = ("private", "internal", "linkonce", "linkonce_odr", "available_externally")


def is_kernel(op: Any) -> bool:
    if "gpu.kernel" in op.attributes or "nvvm.kernel" in op.attributes:
        return "function_type" in op.attributes
    return str(op.attributes.get("CConv")) == "#llvm.cconv<ptx_kernelcc>" and op.operation.name == "llvm.func"


def kernels_of(module: ir.Operation) -> dict[str, ir.Operation]:
    """Give the kernels that a module defines, by name."""
    ops = (op.operation for op in module.regions[0].blocks[0] if is_kernel(op))
    return {op.attributes["sym_name"].value: op for op in ops if len(op.regions[0].blocks)}


def input_types(kernel: ir.Operation) -> list[ir.Type]:
    return list(kernel.attributes["function_type"].value.inputs)


def _known(numbers: Iterable[int]) -> tuple[int | None, ...]:
    return tuple(None if number == ir.ShapedType.get_dynamic_size() else number for number in numbers)


def parameters(written: list[ir.Type], kernel: ir.Operation) -> tuple[Parameter, ...]:
    """Match the types that a kernel was written with to those that it has been lowered to."""
    lowered = [str(type) for type in input_types(kernel)]
    is_bare, parts, found = len(lowered) == len(written), iter(lowered), []
    for type in written:
        memref, count = None, 1
        if isinstance(type, ir.MemRefType):
            strides, offset = type.get_strides_and_offset()
            memref = MemRef(str(type.element_type), _known(type.shape), _known(strides), *_known([offset]))
            count = 1 if is_bare else 3 + 2 * type.rank
        elif isinstance(type, ir.UnrankedMemRefType):
            memref, count = MemRef(str(type.element_type), None, None, None), 2
        found.append(Parameter(str(type), tuple(next(parts) for _ in range(count)), memref))
    return tuple(found)


def cluster_needs(module: ir.Operation) -> list[tuple[ir.Operation, str, Chips]]:
    """List the kernels that speak of clusters, each with the attribute and the chips that have it."""
    return [
        (kernel, name, chips)
        for kernel in kernels_of(module).values()
        for name, chips in _CLUSTERS.items()
        if name in kernel.attributes or f'"{name}"' in str(kernel.attributes.get("passthrough"))
    ]


def _complaint(bounds: dict[str, list[int]]) -> str | None:
    for name, sizes in bounds.items():
        is_left_to_launch = name == "cluster_dim" and not any(sizes)
        if not is_left_to_launch and not all(0 < size < 2**31 for size in sizes):
            return f"`nvvm.{name}` must be positive and fit in 31 bits, but is {', '.join(map(str, sizes))}"
    threads = prod(bounds.get("reqntid", ()))
    if threads > _MOST_THREADS:
        return f"`nvvm.reqntid` asks for {threads} threads, and a block has at most {_MOST_THREADS}"
    for exact, most in (("reqntid", "maxntid"), ("cluster_dim", "cluster_max_blocks")):
        if exact in bounds and most in bounds and (asked := prod(bounds[exact])) > prod(bounds[most]):
            return f"`nvvm.{exact}` asks for {asked}, and `nvvm.{most}` allows {prod(bounds[most])}"
    return None


def settle(kernel: ir.Operation) -> None:
    """Make a lowered kernel an entry that LLVM keeps, with bounds that PTX allows, or refuse it."""
    attributes = kernel.attributes
    given = {name: attributes[f"nvvm.{name}"] for name in _BOUNDS if f"nvvm.{name}" in attributes}
    bounds = {
        name: list(value) if isinstance(value, ir.DenseI32ArrayAttr) else [int(value.value)]
        for name, value in given.items()
    }
    has_result = str(attributes["function_type"].value.result) != "!llvm.void"
    if complaint := "a kernel cannot return a value" if has_result else _complaint(bounds):
        raise refusal("Unable to compile", kernel.location, complaint, [])
    # PTX takes an exact size or a limit, and the first says all.
    for exact, most in (("reqntid", "maxntid"), ("cluster_dim", "cluster_max_blocks")):
        if most in bounds and any(bounds.get(exact, ())):
            del attributes[f"nvvm.{most}"]
    attributes["nvvm.kernel"] = ir.UnitAttr.get(kernel.context)
    if linkage_of(kernel) in _DISCARDABLE:
        set_linkage(kernel, "external")
