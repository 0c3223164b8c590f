"""Floats with Python's operators, so that a formula builds its ops by being written down."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from nvvmcore import ir
from nvvmcore.dialects import arith, llvm, math
from nvvmcore.transforms.lowering.expansions import number
from nvvmcore.transforms.lowering.instructions import constant, fast_math

# What llvm calls the builders of arith and math that arithmetic needs.
_IN_LLVM = {
    **{f"{name}f": f"f{name}" for name in ("add", "sub", "mul", "div", "neg", "cmp")},
    "absf": "intr_fabs",
    "sqrt": "intr_sqrt",
    "copysign": "intr_copysign",
    "select": "select",
    "andi": "and_",
    "ori": "or_",
    "extf": "fpext",
    "truncf": "fptrunc",
}


class Maker(NamedTuple):
    """Which ops are built: those of arith and math, or those of llvm. Arithmetic gets the flags."""

    in_llvm: bool
    flags: arith.FastMathFlags

    def plain(self, name: str, *arguments: object, **options: object) -> ir.Value:
        """Call the builder that arith or math has by a name, or its like."""
        home = llvm if self.in_llvm else arith if hasattr(arith, name) else math
        built: ir.Value = getattr(home, _IN_LLVM[name] if self.in_llvm else name)(*arguments, **options)
        return built

    def flagged(self, name: str, *operands: ir.Value) -> ir.Value:
        """The same, with the flags."""
        flags = {"fastmath_flags": fast_math(self.flags)} if self.in_llvm else {"fastmath": self.flags}
        return self.plain(name, *operands, **flags)


@dataclass(frozen=True)
class Truth:
    """An `i1`."""

    maker: Maker
    value: ir.Value

    def __and__(self, other: Truth) -> Truth:
        return Truth(self.maker, self.maker.plain("andi", self.value, other.value))

    def __or__(self, other: Truth) -> Truth:
        return Truth(self.maker, self.maker.plain("ori", self.value, other.value))


class Real:
    """A float. A comparison with a NaN is false, but for `differs`."""

    def __init__(self, maker: Maker, value: ir.Value, constants: dict[str, ir.Value] | None = None) -> None:
        self.maker, self.value = maker, value
        self._constants = {} if constants is None else constants

    def like(self, other: Real | float | ir.Value) -> Real:
        """Give a number or a value as a `Real`. A number gets the type of this one."""
        if isinstance(other, int | float):
            if (key := f"{float(other)} : {self.value.type}") not in self._constants:
                self._constants[key] = (constant if self.maker.in_llvm else number)(other, self.value.type)
            other = self._constants[key]
        return other if isinstance(other, Real) else Real(self.maker, other, self._constants)

    def apply(self, name: str, *others: Real | float) -> Real:
        """Build an op of arith or math on this float and any others."""
        return self.like(self.maker.flagged(name, self.value, *(self.like(one).value for one in others)))

    def resized(self, type: ir.Type) -> Real:
        """Convert it to another float type."""
        if type == self.value.type:
            return self
        widens = ir.FloatType(type).width > ir.FloatType(self.value.type).width
        return self.like(self.maker.plain("extf" if widens else "truncf", type, self.value))

    def unless(self, condition: Truth, instead: Real | float) -> Real:
        """Give `instead` where a condition holds, and this otherwise."""
        return self.like(self.maker.plain("select", condition.value, self.like(instead).value, self.value))

    def signed(self, magnitude: Real | float) -> Real:
        """Give a magnitude with the sign of this."""
        return self.like(magnitude).apply("copysign", self)

    def _compare(self, predicate: str, other: Real | float) -> Truth:
        case = llvm.FCmpPredicate[predicate] if self.maker.in_llvm else arith.CmpFPredicate[predicate.upper()]
        return Truth(self.maker, self.maker.plain("cmpf", case, self.value, self.like(other).value))

    def equals(self, other: Real | float) -> Truth:
        return self._compare("oeq", other)

    def differs(self, other: Real | float) -> Truth:
        return self._compare("une", other)

    def is_nan(self) -> Truth:
        return self._compare("uno", self)

    def is_infinite(self) -> Truth:
        return abs(self).equals(inf)

    def is_wild(self) -> Truth:
        """Say whether it is infinite or a NaN."""
        return abs(self)._compare("ueq", inf)

    def __lt__(self, other: Real | float) -> Truth:
        return self._compare("olt", other)

    def __gt__(self, other: Real | float) -> Truth:
        return self._compare("ogt", other)

    def __add__(self, other: Real | float) -> Real:
        return self.apply("addf", other)

    def __sub__(self, other: Real | float) -> Real:
        return self.apply("subf", other)

    def __mul__(self, other: Real | float) -> Real:
        return self.apply("mulf", other)

    def __truediv__(self, other: Real | float) -> Real:
        return self.apply("divf", other)

    def __neg__(self) -> Real:
        return self.apply("negf")

    def __abs__(self) -> Real:
        return self.apply("absf")
