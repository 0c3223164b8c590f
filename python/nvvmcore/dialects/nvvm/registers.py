"""Reads of PTX's special registers: what they share, and those that say where a thread runs."""

from __future__ import annotations

from nvvmcore.define import (
    DefinedConstraint,
    Faults,
    Quantity,
    attribute,
    check,
    i32,
    i64,
    pure,
    result,
)
from nvvmcore.define.llvm_forms import Intrinsic
from nvvmcore.dialects.nvvm.base import NVVMOp
from nvvmcore.dialects.nvvm.chips import SM20, Chips


class SpecialRegister(NVVMOp):
    """A register that may give another value each time that it is read."""

    res = result(i32)
    syntax = "attr-dict `:` type($res)"


class WideRegister(SpecialRegister):
    """One of 64 bits."""

    res = result(i64)


class FixedRegister(SpecialRegister):
    """A register whose reads may be merged, moved and dropped."""

    traits = (pure,)


class RangedRegister(FixedRegister):
    """One whose `range` may promise the bounds of its value."""

    range = attribute(DefinedConstraint("llvm.constant_range"), optional=True)
    syntax = "(`range` $range^)? attr-dict `:` type($res)"

    @check
    def _range_fits(range: Quantity, res: Quantity) -> Faults:
        lower, upper = range["lower"], range["upper"]
        yield (
            range & (lower.type != res),
            f"its range must be of {res}, as the register is, not of {lower.type}",
        )
        is_empty = range & (lower == upper) & ~lower.among(0, -1)
        yield is_empty, "a range's bounds may be equal only as 0, for no value, or as -1, for any"


def define_registers(
    module: dict[str, object], base: type[SpecialRegister], since: Chips, *rows: tuple[str, str, str]
) -> None:
    """Give a module an op for each row of class name, register and meaning. `{}` stands for each axis."""
    for class_name, register, meaning in rows:
        for axis in "xyz" if "{}" in register else "x":
            name, body = class_name.format(axis.upper()), {"__doc__": f"Read {meaning.format(axis)}."}
            op = f"read.ptx.sreg.{register.format(axis)}"
            bounds = "range" if issubclass(base, RangedRegister) else None
            form = Intrinsic(f"llvm.nvvm.{op.replace('.smem.size', '_smem_size')}", range=bounds)
            more = {"__module__": module["__name__"], "llvm_form": form}
            module[name] = type(name, (base,), body | more, name=op, since=since)


define_registers(
    globals(),
    RangedRegister,
    SM20,
    ("ThreadId{}Op", "tid.{}", "the thread's place in its CTA, along {}"),
    ("BlockDim{}Op", "ntid.{}", "how many threads a CTA has along {}"),
    ("BlockId{}Op", "ctaid.{}", "the CTA's place in the grid, along {}"),
    ("GridDim{}Op", "nctaid.{}", "how many CTAs the grid has along {}"),
    ("LaneIdOp", "laneid", "the thread's place in its warp"),
    ("WarpSizeOp", "warpsize", "how many threads a warp has"),
    ("WarpIdOp", "warpid", "the slot that the warp now has on its multiprocessor"),
    ("WarpDimOp", "nwarpid", "how many slots for warps a multiprocessor has"),
    ("SmIdOp", "smid", "the number of the multiprocessor that now runs the thread"),
    ("SmDimOp", "nsmid", "a bound that every multiprocessor's number is below"),
    ("GridIdOp", "gridid", "the number of this launch"),
)
