"""The dialect itself, and the shapes that most of its ops have."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    Dialect,
    Op,
    Trait,
    any_float,
    attribute,
    complex_of,
    derived,
    elementwise,
    native,
    operand,
    pure,
    result,
    same_as,
)
from nvvmcore.dialects.arith.enums import FastMathFlags, FastMathFlagsAttr

dialect = Dialect("complex", constant_maker=native("arith.constant"))

of_floats = complex_of(any_float)
part_of_complex = derived("complex.part", "complex")
FLAGS = "(`fastmath` `` $fastmath^)? attr-dict"


class ComplexOp(Op, dialect=dialect):
    """A function of its operands."""

    traits: ClassVar[tuple[Trait, ...]] = (pure, elementwise)


class UnaryOp(ComplexOp):
    """A function of one complex number."""

    complex = operand(of_floats)
    fastmath = attribute(FastMathFlagsAttr, default=FastMathFlags.none)
    syntax = f"$complex {FLAGS} `:` type($complex)"


class BinaryOp(ComplexOp):
    """A function of two complex numbers that gives a third."""

    lhs = operand(of_floats)
    rhs = operand(same_as("lhs"))
    fastmath = attribute(FastMathFlagsAttr, default=FastMathFlags.none)
    result = result(same_as("lhs"))
    syntax = f"$lhs `,` $rhs {FLAGS} `:` type($result)"
