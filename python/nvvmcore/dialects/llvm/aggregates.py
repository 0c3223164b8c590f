"""Taking apart and putting together structs, arrays and vectors that are held as values."""

from __future__ import annotations

from nvvmcore.define import (
    attribute,
    dense_array,
    derived,
    element_of,
    i32,
    i64,
    native,
    native_type,
    operand,
    pure,
    result,
    same_as,
    signless_integer,
)
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.types import any_aggregate, any_vector

_whole = (any_aggregate & native_type("llvm.compatible", "")).described(
    "a struct or an array of types that LLVM has"
)
_member = derived("llvm.member", "container", "position")


class ExtractValueOp(LLVMOp, name="extractvalue"):
    """Reads one member of a struct or array. Each number of the position goes one level deeper."""

    container = operand(_whole)
    position = attribute(dense_array(i64))
    res = result(_member)
    traits = (pure,)
    takes_result_types = True
    fold = native("llvm.extractvalue")
    syntax = "$container `` $position attr-dict `:` type($container) ` `"


class InsertValueOp(LLVMOp, name="insertvalue"):
    """Gives a copy of a struct or array with one member replaced."""

    container = operand(_whole)
    value = operand(_member)
    position = attribute(dense_array(i64))
    res = result(same_as("container"))
    traits = (pure,)
    syntax = "$value `,` $container `` $position attr-dict `:` type($container) ` `"


class ExtractElementOp(LLVMOp, name="extractelement"):
    """Reads one lane of a vector."""

    vector = operand(any_vector)
    position = operand(signless_integer)
    res = result(element_of("vector"))
    traits = (pure,)
    syntax = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"


class InsertElementOp(LLVMOp, name="insertelement"):
    """Gives a copy of a vector with one lane replaced."""

    vector = operand(any_vector)
    value = operand(element_of("vector"))
    position = operand(signless_integer)
    res = result(same_as("vector"))
    traits = (pure,)
    syntax = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"


class ShuffleVectorOp(LLVMOp, name="shufflevector"):
    """Builds a vector from the lanes that `mask` names, counting through `v1` and then `v2`; -1 is poison."""

    v1 = operand(any_vector)
    v2 = operand(same_as("v1"))
    mask = attribute(dense_array(i32))
    res = result(derived("llvm.shuffled", "v1", "mask"))
    traits = (pure,)
    takes_result_types = True
    fold = native("llvm.shufflevector")
    syntax = "$v1 `,` $v2 $mask attr-dict `:` type($v1) ` `"
