"""Where memory comes from: the heap, the stack and globals."""

from __future__ import annotations

from nvvmcore.define import (
    Op,
    TypeInfo,
    allocates,
    any_attr,
    any_type,
    attribute,
    automatic_allocation_scope,
    check,
    flat_symbol_ref,
    frees,
    has_parent,
    implicit_terminator,
    index,
    memref_of,
    native,
    no_region_arguments,
    operand,
    pure,
    recursive_memory_effects,
    region,
    result,
    return_like,
    stack_allocation,
    symbol,
    symbol_name,
    type_attr,
    unit,
)
from nvvmcore.dialects.addressing import byte_alignment, ranked_memref, static_memref
from nvvmcore.dialects.memref.base import any_memref, dialect, has_no_layouts, keeps_element, one_size_each


class _Allocation(Op, dialect=dialect):
    dynamicSizes = operand(index, variadic=True)
    symbolOperands = operand(index, variadic=True)
    alignment = attribute(byte_alignment, optional=True)
    syntax = "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)"

    @check
    def fills_the_type(
        memref: TypeInfo, dynamicSizes: tuple[TypeInfo, ...], symbolOperands: tuple[TypeInfo, ...]
    ) -> str | None:
        symbols = memref.layout_symbols
        if len(symbolOperands) != symbols:
            return f"the symbols in the layout of {memref} number {symbols}, not {len(symbolOperands)}"
        return one_size_each(memref, len(dynamicSizes))


class AllocOp(_Allocation, name="alloc"):
    """Take a buffer from the heap. The operands give each `?` of its shape, and then of its layout."""

    memref = result(ranked_memref, label="alloc")
    effects = (allocates("memref"),)


class AllocaOp(_Allocation, name="alloca"):
    """Take a buffer from the stack. It lasts until the function, or the closest allocation scope, ends."""

    memref = result(ranked_memref, label="alloca")
    traits = (stack_allocation,)
    effects = (allocates("memref"),)
    checks = (native("memref.alloca"),)


class ReallocOp(Op, dialect=dialect, name="realloc"):
    """Give a 1-D buffer a new length, keeping the elements that fit. The old one must not be used again."""

    source = operand(memref_of(any_type, ranks=[1]))
    dynamicResultSize = operand(index, optional=True)
    alignment = attribute(byte_alignment, optional=True)
    result = result(memref_of(any_type, ranks=[1]))
    effects = (frees("source"), allocates("result"))
    checks = (native("same_memory_space"), keeps_element, has_no_layouts)
    syntax = "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type($result)"

    @check
    def has_its_size(result: TypeInfo, dynamicResultSize: TypeInfo | None) -> str | None:
        return one_size_each(result, int(dynamicResultSize is not None))


class DeallocOp(Op, dialect=dialect, name="dealloc"):
    """Give a buffer back to the heap."""

    memref = operand(any_memref)
    effects = (frees("memref"),)
    syntax = "$memref attr-dict `:` type($memref)"


class AllocaScopeOp(Op, dialect=dialect, name="alloca_scope"):
    """Run a region, and then free what it took from the stack."""

    results_ = result(variadic=True, name="results")
    bodyRegion = region(min_blocks=1, max_blocks=1)
    traits = (
        automatic_allocation_scope,
        implicit_terminator("memref.alloca_scope.return"),
        recursive_memory_effects,
        no_region_arguments,
    )
    checks = (native("memref.alloca_scope"),)
    flow = native("once")
    syntax = native("memref.alloca_scope")


class AllocaScopeReturnOp(Op, dialect=dialect, name="alloca_scope.return"):
    """End a `memref.alloca_scope`, and give its results."""

    results_ = operand(variadic=True, name="results")
    traits = (pure, return_like, has_parent("memref.alloca_scope"))
    syntax = "attr-dict ($results^ `:` type($results))?"


class GlobalOp(Op, dialect=dialect, name="global"):
    """Name a buffer that lasts as long as the program. With no initial value, it is defined elsewhere."""

    sym_name = attribute(symbol_name)
    sym_visibility = attribute(str, optional=True)
    type_ = attribute(type_attr(static_memref), name="type")
    initial_value = attribute(any_attr, optional=True)
    constant = attribute(unit)
    alignment = attribute(byte_alignment, optional=True)
    traits = (symbol,)
    checks = (native("memref.global"),)
    syntax = """($sym_visibility^)? (`constant` $constant^)? $sym_name
        `:` custom<memref.initializer>($type, $initial_value) attr-dict"""


class GetGlobalOp(Op, dialect=dialect, name="get_global"):
    """Give the buffer of a `memref.global`."""

    name = attribute(flat_symbol_ref)
    result = result(static_memref)
    traits = (pure,)
    checks = (native("memref.get_global"),)
    syntax = "$name `:` type($result) attr-dict"
