"""Intrinsics that compute nothing, but tell optimisers, debuggers and other tools about values."""

from __future__ import annotations

from nvvmcore.define import (
    any_type,
    array_of,
    attribute,
    dense_array,
    f64,
    i1,
    i32,
    native,
    operand,
    pure,
    result,
    same_as,
    signless_integer,
)
from nvvmcore.dialects.llvm.debug_info import DIExpressionAttr, DILabelAttr, DILocalVariableAttr
from nvvmcore.dialects.llvm.intrinsics.base import Intrinsic
from nvvmcore.dialects.llvm.types import any_pointer, llvm_type


class VariableRecord(Intrinsic):
    """A record of where a source variable is."""

    fields_come_last = True
    varInfo = attribute(DILocalVariableAttr)
    locationExpr = attribute(DIExpressionAttr, default=())
    immediates = {"varInfo": 1, "locationExpr": 2}


class Expectation(Intrinsic):
    """A value that is passed on, with a guess at it."""

    val = operand(signless_integer)
    expected = operand(signless_integer, same_as("val"))
    res = result(llvm_type, same_as("val"))
    traits = (pure,)
    overloaded_arguments = (0,)


_annotation, _beside_it = operand(any_pointer), operand(any_pointer, same_as("annotation"))


class DbgDeclareOp(VariableRecord, name="intr.dbg.declare"):
    """Say that a source variable lives at an address."""

    addr = operand(any_pointer)
    syntax = "qualified($varInfo) (qualified($locationExpr)^)? `=` $addr `:` qualified(type($addr)) attr-dict"


class DbgValueOp(VariableRecord, name="intr.dbg.value"):
    """Say that a source variable has a value from here on."""

    value = operand(llvm_type)
    syntax = "qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` type($value) attr-dict"


class ExpectOp(Expectation, name="intr.expect"):
    """Say which value is by far the most likely."""

    syntax = "$val `,` $expected attr-dict `:` type($val)"


class ExpectWithProbabilityOp(Expectation, name="intr.expect.with.probability"):
    """Say how likely one value is."""

    prob = attribute(f64)
    immediates = {"prob": 2}
    syntax = "$val `,` $expected `,` $prob attr-dict `:` type($val)"


class DbgLabelOp(Intrinsic, name="intr.dbg.label"):
    """Say that a source label stands here."""

    label = attribute(DILabelAttr)
    immediates = {"label": 0}
    syntax = "$label attr-dict"


class AssumeOp(Intrinsic, name="intr.assume"):
    """Promise that a condition holds, and what each bundle says, such as that a pointer is aligned."""

    cond = operand(i1)
    op_bundle_operands = operand(llvm_type, grouped_by="op_bundle_sizes")
    op_bundle_sizes = attribute(dense_array(i32))
    op_bundle_tags = attribute(array_of(str), optional=True)
    checks = (native("llvm.op_bundles"),)
    syntax = """$cond
        (custom<llvm.op_bundles>($op_bundle_operands, type($op_bundle_operands), $op_bundle_tags)^)?
        `:` type($cond) attr-dict"""


class IsConstantOp(Intrinsic, name="intr.is.constant"):
    """Say whether optimisation has found a value to be a constant."""

    val = operand(llvm_type)
    res = result(i1)
    traits = (pure,)
    overloaded_arguments = (0,)


class SSACopyOp(Intrinsic, name="intr.ssa.copy"):
    """Give a value a second name."""

    res = result(llvm_type, same_as("operand"))
    operand = operand(any_type)
    traits = (pure,)
    overloaded_arguments = (0,)
    syntax = "$operand attr-dict `:` type($operand)"


class Annotation(Intrinsic, name="intr.annotation"):
    """Pass an integer on, with a string and a place in the source attached."""

    integer = operand(signless_integer)
    annotation, fileName, line = _annotation, _beside_it, operand(i32)
    res = result(signless_integer, same_as("integer"))
    overloaded_results, overloaded_arguments = (0,), (2,)


class PtrAnnotation(Intrinsic, name="intr.ptr.annotation"):
    """Pass a pointer on, with a string, a place in the source and arguments attached."""

    ptr = operand(any_pointer)
    annotation, fileName, line, attr = _annotation, _beside_it, operand(i32), _beside_it
    res = result(any_pointer, same_as("ptr"))
    overloaded_results, overloaded_arguments = (0,), (2,)


class VarAnnotation(Intrinsic, name="intr.var.annotation"):
    """Attach a string, a place in the source and arguments to a local variable."""

    val = operand(any_pointer)
    annotation, fileName, line, attr = _annotation, _beside_it, operand(i32), _beside_it
    overloaded_arguments = (0, 1)
