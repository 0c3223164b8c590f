"""What the tensor-core ops share: shapes, element types, and how a warp holds a matrix in its registers."""

from __future__ import annotations

from typing import TypeAlias

from nvvmcore.define import Enum, Record, TypeInfo, f16, f32, f64, i32, parameter, vector
from nvvmcore.define.llvm_forms import Operand
from nvvmcore.dialects.llvm.types import struct
from nvvmcore.dialects.nvvm.base import NVVMAttr, NVVMEnumAttr, must_be

# m, n and k.
Shape: TypeAlias = tuple[int, int, int]
# The types of the registers in which one thread holds its share of a matrix.
Fragment: TypeAlias = tuple[TypeInfo, ...]
# The operands that are those registers.
Registers: TypeAlias = tuple[Operand, ...]


class MMAShapeAttr(NVVMAttr, name="shape"):
    """The sizes in `D = A * B + C`: A is m by k, B is k by n, and C and D are m by n."""

    m = parameter(i32)
    n = parameter(i32)
    k = parameter(i32)


class MMALayout(Enum):
    """Whether the elements of a row or those of a column lie side by side."""

    row, col = Enum.cases(2)


class MMALayoutAttr(NVVMEnumAttr, name="mma_layout", enum=MMALayout):
    """PTX's `.row` and `.col`."""


class MMATypes(Enum):
    """The type of a matrix's elements, which its registers do not always show."""

    f16, f32, tf32, bf16, s8, u8, s32, s4, u4, b1 = map(Enum.case, (0, 1, 2, 9, 4, 3, 5, 8, 7, 6))
    f64, e4m3, e5m2, e3m2, e2m3, e2m1 = Enum.cases(6, first=10)


class MMATypesAttr(NVVMEnumAttr, name="mma_type", enum=MMATypes):
    """PTX's `.atype`, `.btype` and `.ctype`."""


class MMAIntOverflow(Enum):
    """Whether an integer sum that is too large wraps round, or stops at the nearest limit."""

    satfinite, wrapped = map(Enum.case, (1, 0))


class MMAIntOverflowAttr(NVVMEnumAttr, name="mma_int_overflow", enum=MMAIntOverflow):
    """PTX's `.satfinite`, or its absence."""


f16x2 = vector(2, f16)


def register_of(element: str) -> TypeInfo:
    """Give the type of the registers that hold elements of a PTX type."""
    return {"f16": f16x2, "f32": f32, "f64": f64}.get(element, i32)


def fragment(element: str, count: int, *, threads: int = 32, bits: int | None = None) -> Fragment:
    """Give one thread's registers when `count` elements of a PTX type are shared out among threads.

    An element takes as many bits as its name says, and a narrow float a whole byte, unless `bits` is given.
    """
    bits = bits or (8 if element[0] == "e" else int(element.lstrip("bfstu")))
    return (register_of(element),) * (count * bits // (threads * max(bits, 32)))


class Variant:
    """A row of a PTX table of products: the types that A and B may each have, those of C, and the shapes."""

    def __init__(self, inputs: str, accumulators: str, *shapes: Shape) -> None:
        self.inputs = inputs.split()
        self.accumulators = accumulators.split()
        self.shapes = shapes


def sizes(shape: Record) -> Shape:
    """Take a `#nvvm.shape` apart."""
    return shape.m, shape.n, shape.k


def shape_name(shape: Shape) -> str:
    """Spell a shape as PTX does."""
    return "m{}n{}k{}".format(*shape)


def _describe(registers: Fragment) -> str:
    """Put a fragment into words, counting each run of one type."""
    starts = [at for at, register in enumerate(registers) if at == 0 or register != registers[at - 1]]
    runs = [
        f"{end - at} x {registers[at]}"
        for at, end in zip(starts, [*starts[1:], len(registers)], strict=False)
    ]
    return ", ".join(runs[:8] + ["..."] * (len(runs) > 8)) or "empty"


def check_registers(name: str, given: Fragment, *allowed: Fragment) -> str | None:
    """Complain unless operands are one of the allowed fragments."""
    return must_be(name, _describe(given), *map(_describe, allowed))


def check_result(given: TypeInfo, *allowed: Fragment) -> str | None:
    """Complain unless a result is a struct of one of the allowed fragments."""
    return must_be("the result", given, *(struct(*registers) for registers in allowed))
