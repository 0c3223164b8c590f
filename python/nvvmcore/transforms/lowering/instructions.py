"""Short ways to build the llvm ops that many lowerings need."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import or_

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.dialects.llvm.enums import GEPNoWrapFlags
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    index_type,
    integer,
    is_float,
    member_type,
    pointer,
    positions,
    shape_of,
    width_of,
)


def filled(type: ir.Type, number: float) -> ir.Attribute:
    """Give the constant that has a number in each element. An integer wraps round."""
    element = element_of(type)
    one: ir.Attribute
    if is_float(type):
        one = ir.FloatAttr.get(element, number)
    else:
        half = 2 ** width_of(type) // 2
        one = ir.IntegerAttr.get(element, (int(number) + half) % (2 * half or 1) - half)
    return one if element == type else ir.DenseElementsAttr.get_splat(type, one)


def constant(number: float, type: ir.Type) -> ir.Value:
    """Make a number, or a vector with it in each lane."""
    return llvm.mlir_constant(filled(type, number))


def i32(number: int) -> ir.Value:
    """Make an `i32`."""
    return constant(number, integer(32))


def index_value(extent: int | ir.Value) -> ir.Value:
    """Make an integer as wide as an index, unless it is a value already."""
    if not isinstance(extent, int):
        return extent
    return llvm.ConstantOp(ir.IntegerAttr.get(ir.IndexType.get(), extent), results=[index_type()]).result


def compare(predicate: str, left: ir.Value, right: ir.Value) -> ir.Value:
    """Compare integers or pointers, by the spelling of a predicate."""
    return llvm.icmp(llvm.ICmpPredicate[predicate], left, right)


def fast_math(flags: object) -> llvm.FastmathFlags:
    """Give LLVM's flags for those of arith."""
    return reduce(or_, (llvm.FastmathFlags[word.strip()] for word in str(flags).split(",")))


def resized(value: ir.Value, type: ir.Type, *, signed: bool) -> ir.Value:
    """Give an integer at another width, or at the same."""
    if value.type == type:
        return value
    if width_of(type) < width_of(value.type):
        return llvm.trunc(type, value)
    return llvm.sext(type, value) if signed else llvm.zext(type, value)


def as_i32(value: ir.Value) -> ir.Value:
    """Give an index or an integer that is not negative as an `i32`."""
    return resized(converted(value), integer(32), signed=False)


def bitcast(value: ir.Value, type: ir.Type) -> ir.Value:
    """Give the bits of a value another type, unless they have it."""
    return value if value.type == type else llvm.bitcast(type, value)


def in_space(address: ir.Value, type: ir.Type) -> ir.Value:
    """Give a pointer in the address space of a pointer type."""
    return address if address.type == type else llvm.addrspacecast(type, address)


def extract(whole: ir.Value, *position: int) -> ir.Value:
    """Take a member of nested arrays and structs, or with no position the whole."""
    return llvm.extractvalue(member_type(whole.type, position), whole, position) if position else whole


def members(whole: ir.Value) -> list[ir.Value]:
    """Take each member of a struct or an array."""
    type = whole.type
    count = type.length if isinstance(type, llvm.ArrayType) else len(llvm.StructType(type).members)
    return [extract(whole, position) for position in range(count)]


def assembled(type: ir.Type, values: Iterable[ir.Value]) -> ir.Value:
    """Put a struct or an array together from its members."""
    whole: ir.Value = llvm.mlir_poison(type)
    for position, value in enumerate(values):
        whole = llvm.insertvalue(whole, value, [position])
    return whole


def step(base: ir.Value, element: ir.Type, *indices: ir.Value | int, in_bounds: bool = False) -> ir.Value:
    """Compute an address. The first index counts whole elements, and each later one picks a part."""
    flags = GEPNoWrapFlags.inbounds if in_bounds else None
    return llvm.getelementptr(base.type, base, indices, None, element, flags)


def size_of(type: ir.Type, *indices: ir.Value | int) -> ir.Value:
    """Count the bytes in one value of a type, or up to some indices. LLVM works that out."""
    return llvm.ptrtoint(index_type(), step(llvm.mlir_zero(pointer()), type, *(indices or [1])))


def spilled(value: ir.Value) -> ir.Value:
    """Give the address of a new copy of a value on the stack."""
    room = llvm.alloca(pointer(), index_value(1), value.type)
    llvm.store(value, room)
    return room


def splat(value: ir.Value, row: ir.Type) -> ir.Value:
    """Make a vector of one dimension with one value in every lane."""
    blank = llvm.mlir_poison(row)
    first = llvm.insertelement(blank, value, index_value(0))
    return llvm.shufflevector(row, first, blank, [0 for _ in positions(shape_of(row), row, "lanes")])
