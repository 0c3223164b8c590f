"""Putting complex numbers together, and taking them apart."""

from __future__ import annotations

from nvvmcore.define import (
    AttrDef,
    Op,
    TypeInfo,
    any_float,
    any_integer,
    any_of,
    any_type,
    array_of,
    attribute,
    check,
    complex_of,
    constant_like,
    float_attr,
    int_attr,
    native,
    operand,
    parameter,
    pure,
    result,
    type_attr,
)
from nvvmcore.dialects.complex.base import UnaryOp, dialect, of_floats, part_of_complex


class NumberAttr(AttrDef, dialect=dialect, name="number"):
    """A complex number."""

    real = parameter(float_attr())
    imag = parameter(float_attr())
    self_type = parameter(type_attr(of_floats))
    syntax = "`<` custom<complex.parts>($real, $imag, $self_type) `>`"
    checks = (native("complex.number"),)


class ConstantOp(Op, dialect=dialect, name="constant"):
    """Give the number whose real and imaginary parts an array holds."""

    value = attribute(array_of(any_of(float_attr(), int_attr()), min_len=2, max_len=2))
    complex = result(complex_of(any_type), label="cst")
    traits = (pure, constant_like)
    checks = (native("complex.constant"),)
    syntax = "$value attr-dict `:` type($complex)"


class CreateOp(Op, dialect=dialect, name="create"):
    """Make a number from its parts."""

    real = operand(any_float, part_of_complex)
    imaginary = operand(any_float, part_of_complex)
    complex = result(of_floats)
    traits = (pure,)
    syntax = "$real `,` $imaginary attr-dict `:` type($complex)"


class ReOp(UnaryOp, name="re"):
    """Give the real part."""

    real = result(any_float, part_of_complex)
    fold = native("complex.re")


class ImOp(UnaryOp, name="im"):
    """Give the imaginary part."""

    imaginary = result(any_float, part_of_complex)
    fold = native("complex.im")


_bits = any_integer | any_float | complex_of(any_type)


class BitcastOp(Op, dialect=dialect, name="bitcast"):
    """Read a complex number as one integer or float, or the reverse. The real part is the low half."""

    operand = operand(_bits)
    result = result(_bits)
    traits = (pure,)
    syntax = "$operand attr-dict `:` type($operand) `to` type($result)"

    @check
    def keeps_the_bits(operand: TypeInfo, result: TypeInfo) -> str | None:
        if operand == result:
            return None
        pair, whole = (operand, result) if operand.kind == "complex" else (result, operand)
        if pair.kind != "complex" or whole.kind == "complex":
            return f"just one of {operand} and {result} must be complex"
        half = (pair.element and pair.element.width) or 0
        return None if 2 * half == whole.width else f"{pair} and {whole} must be equally wide"
