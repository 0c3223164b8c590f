"""Reading and writing the elements of a memref."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    Op,
    Quantity,
    TypeInfo,
    any_float,
    attribute,
    check,
    element_of,
    has_parent,
    i32,
    implicit_terminator,
    index,
    int_attr,
    memref_of,
    native,
    operand,
    pure,
    reads,
    region,
    result,
    return_like,
    same_as,
    same_operand_element_type,
    same_shape,
    signless_integer,
    writes,
)
from nvvmcore.dialects.addressing import byte_alignment, either, one_index_each, ranked_memref, shape_of
from nvvmcore.dialects.arith.enums import AtomicRMWKind
from nvvmcore.dialects.memref.base import any_memref, dialect

_PLACE = "$memref `[` $indices `]`"
_of_numbers = memref_of(signless_integer | any_float, ranked=True)


class _Indexed(Op, dialect=dialect):
    @check
    def names_one_element(memref: Quantity, indices: Quantity) -> Faults:
        yield from one_index_each(memref, indices)


class _Plain(_Indexed):
    fields_come_last = True
    memref = operand(ranked_memref)
    indices = operand(index, variadic=True)
    nontemporal = attribute(bool, optional=True, default=False)
    alignment = attribute(byte_alignment, optional=True)


class LoadOp(_Plain, name="load"):
    """Read one element. `nontemporal` says that it will not be needed again soon."""

    result = result(element_of("memref"))
    effects = (reads("memref"),)
    syntax = f"{_PLACE} attr-dict `:` type($memref)"


class StoreOp(_Plain, name="store"):
    """Write one element."""

    value = operand(element_of("memref"))
    effects = (writes("memref"),)
    syntax = f"$value `,` {_PLACE} attr-dict `:` type($memref)"


class PrefetchOp(_Indexed, name="prefetch"):
    """Ask for an element to be cached. The higher `localityHint` is, the longer it should stay."""

    memref = operand(ranked_memref)
    indices = operand(index, variadic=True)
    isWrite = attribute(bool)
    localityHint = attribute(int_attr(i32, min=0, max=3))
    isDataCache = attribute(bool)
    effects = (writes("memref"),)
    _access, _cache = either("read", "write"), either("instr", "data")
    syntax = f"""{_PLACE} `,` custom<_access>($isWrite) `,` `locality` `<` $localityHint `>`
        `,` custom<_cache>($isDataCache) attr-dict `:` type($memref)"""


class AtomicRMWOp(_Indexed, name="atomic_rmw"):
    """Combine an element with a value in one indivisible step, and give what the element was before."""

    kind = attribute(AtomicRMWKind)
    value = operand(element_of("memref"))
    memref = operand(_of_numbers)
    indices = operand(index, variadic=True)
    result = result(same_as("value"))
    effects = (reads("memref"), writes("memref"))
    syntax = (
        f"$kind $value `,` {_PLACE} attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)"
    )

    @check
    def kind_suits_the_value(kind: AtomicRMWKind, value: TypeInfo) -> str | None:
        if kind != AtomicRMWKind.assign and kind.name.endswith("f") != (value.kind == "float"):
            return f"`{kind}` cannot combine values of {value}"
        return None


class GenericAtomicRMWOp(_Indexed, name="generic_atomic_rmw"):
    """Replace an element with what a region makes of it, trying again until no other thread gets between."""

    memref = operand(_of_numbers)
    indices = operand(index, variadic=True)
    result = result(element_of("memref"))
    atomic_body = region(min_blocks=1, max_blocks=1)
    traits = (implicit_terminator("memref.atomic_yield"),)
    effects = (reads("memref"), writes("memref"))
    checks = (native("memref.generic_atomic_rmw"),)
    syntax = f"{_PLACE} `:` type($memref) $atomic_body attr-dict"
    takes_result_types = True


class AtomicYieldOp(Op, dialect=dialect, name="atomic_yield"):
    """Give the new value of an element that is being updated."""

    result = operand()
    traits = (pure, return_like, has_parent("memref.generic_atomic_rmw"))
    checks = (native("memref.atomic_yield"),)
    syntax = "$result attr-dict `:` type($result)"


class CopyOp(Op, dialect=dialect, name="copy"):
    """Copy all elements to a memref of the same shape, whose layout may differ."""

    source = operand(any_memref)
    target = operand(any_memref)
    traits = (same_operand_element_type, same_shape)
    effects = (reads("source"), writes("target"))
    syntax = "$source `,` $target attr-dict `:` type($source) `to` type($target)"


class DmaStartOp(Op, dialect=dialect, name="dma_start"):
    """Start copying some elements in the background. An element of the tag tracks its progress."""

    operands_ = operand(index | ranked_memref, variadic=True, name="operands")
    syntax = native("memref.dma_start")

    @check
    def has_its_parts(operands: tuple[TypeInfo, ...]) -> str | None:
        places = [at for at, one in enumerate(operands) if one != index]
        if len(places) == 3 and places[0] == 0:
            ends = zip(places, [*places[1:], len(operands)], strict=True)
            spare = [end - at - 1 - len(shape_of(operands[at])) for at, end in ends]
            if spare in ([0, 1, 0], [0, 1, 2]):
                return None
        return (
            "its operands are a source and its indices, a target and its indices, a count, a tag and its "
            "indices, and then both a stride and a run length or neither"
        )


class DmaWaitOp(Op, dialect=dialect, name="dma_wait"):
    """Wait until the copy that an element of a tag tracks has ended."""

    tagMemRef = operand(ranked_memref)
    tagIndices = operand(index, variadic=True)
    numElements = operand(index)
    syntax = "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)"

    @check
    def names_one_element(tagMemRef: Quantity, tagIndices: Quantity) -> Faults:
        yield from one_index_each(tagMemRef, tagIndices)
