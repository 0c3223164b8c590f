"""A whole dialect: dual numbers, which carry a slope beside each value, from their syntax to a cubin.

Run this file, or give the dialect to the command:

    nvvmcore opt --load examples/dual_numbers.py --canonicalize kernel.mlir
"""

import re

from nvvmcore import define as d
from nvvmcore import ir, translate
from nvvmcore.dialects import arith, llvm
from nvvmcore.transforms.lowering import LoweringTable, add_lowering, converted, llvm_type, lowers
from nvvmcore.transforms.lowering.types import struct

dual = d.Dialect("dual")


class NumberType(d.TypeDef, dialect=dual, name="number"):
    """A value and its slope, both floats of the type `part`."""

    part = d.parameter(d.type_attr(d.any_float))
    syntax = "`<` $part `>`"


class VariableOp(d.Op, dialect=dual, name="variable"):
    """Make a float the variable, whose slope is 1."""

    value = d.operand(d.any_float)
    res = d.result(d.derived(lambda value: f"!dual.number<{value}>", "value"))
    traits = (d.pure,)
    syntax = "$value attr-dict `:` type($value)"


class SlopeOp(d.Op, dialect=dual, name="slope"):
    """Give the slope of a number."""

    number = d.operand(d.instance_of(NumberType))
    res = d.result(d.derived(lambda number: number.part, "number"))
    traits = (d.pure,)
    syntax = "$number attr-dict `:` qualified(type($number))"


TERM = r"(-?\d+)(x(?:\^(\d\d?)\b)?)?"


def read_terms(match: re.Match[str]) -> list[int]:
    """Turn `1 + 3x^2` into `[1, 0, 3]`."""
    terms = [(int(power or bool(x)), int(factor)) for factor, x, power in re.findall(TERM, match[0])]
    return [sum(factor for power, factor in terms if power == n) for n in range(max(terms)[0] + 1)]


def write_terms(factors: d.DenseArray) -> str:
    """Turn `[1, 0, 3]` into `1 + 3x^2`."""
    powers = ["", "x", *(f"x^{n}" for n in range(2, len(factors.values)))]
    terms = [f"{factor}{power}" for factor, power in zip(factors.values, powers, strict=False)]
    return " + ".join([term for term in terms[:-1] if term[0] != "0"] + terms[-1:])


class PolynomialOp(d.Op, dialect=dual, name="polynomial"):
    """Work out a polynomial of a number. `factors` has that of each power, from 0 up."""

    number = d.operand(d.instance_of(NumberType))
    factors = d.attribute(d.dense_array(d.i32))
    res = d.result(d.same_as("number"))
    traits = (d.pure,)
    terms = d.directive(
        rf"{TERM}( *\+ *{TERM})*", expected="terms such as `1 + 3x^2`", read=read_terms, write=write_terms
    )
    syntax = "custom<terms>($factors) `at` $number attr-dict `:` qualified(type($number))"

    @d.check
    def has_terms(factors: d.DenseArray) -> str | None:
        return None if 0 < len(factors.values) <= 100 else "it needs from 1 to 100 factors"

    @staticmethod
    def fold(factors: d.DenseArray) -> str | None:
        return "number" if factors.values == (0, 1) else None


def pair(value: ir.Value, slope: ir.Value) -> ir.Value:
    """Put a number together, as LLVM holds it."""
    empty = llvm.mlir_poison(struct(value.type, slope.type))
    return llvm.insertvalue(llvm.insertvalue(empty, value, [0]), slope, [1])


def parts(number: ir.Value) -> list[ir.Value]:
    """Take a number apart."""
    return [llvm.extractvalue(number.type.part, converted(number), [position]) for position in (0, 1)]


@lowers(VariableOp)
def variable(value: ir.Value) -> ir.Value:
    return pair(value, arith.constant(value.type, 1.0))


@lowers(SlopeOp)
def slope_of(number: ir.Value) -> ir.Value:
    return parts(number)[1]


@lowers(PolynomialOp)
def by_horner(number: ir.Value, factors: list[int]) -> ir.Value:
    x, dx = parts(number)
    value, *lower = (arith.constant(x.type, float(factor)) for factor in reversed(list(factors)))
    slope = arith.constant(x.type, 0.0)
    for factor in lower:
        slope = arith.addf(arith.mulf(slope, x), arith.mulf(value, dx))
        value = arith.addf(arith.mulf(value, x), factor)
    return pair(value, slope)


TYPES = {NumberType: lambda number: struct(*[llvm_type(number.part)] * 2)}
add_lowering("dual", LoweringTable(variable, slope_of, by_horner, types=TYPES))

KERNEL = """
gpu.module @kernels {
  gpu.func @slopes(%data: memref<32xf32>) kernel {
    %i = gpu.thread_id x
    %at = memref.load %data[%i] : memref<32xf32>
    %x = dual.variable %at : f32
    %same = dual.polynomial 1x at %x : !dual.number<f32>
    %inner = dual.polynomial 1 + 3x^2 at %same : !dual.number<f32>
    %outer = dual.polynomial -2x + 1x^3 at %inner : !dual.number<f32>
    %slope = dual.slope %outer : !dual.number<f32>
    memref.store %slope, %data[%i] : memref<32xf32>
    gpu.return
  }
}
"""

if __name__ == "__main__":
    program = translate.compile(ir.Module.parse(KERNEL, ir.Context()), chip="sm_80")
    print(f"{program.ptx}\n// The cubin has {len(program.cubin)} bytes.")
