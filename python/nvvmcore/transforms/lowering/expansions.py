"""Rounding divisions, minima and maxima, in simpler ops."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from nvvmcore import define, ir
from nvvmcore.dialects import arith, llvm
from nvvmcore.transforms.lowering.instructions import compare, constant, filled
from nvvmcore.transforms.lowering.tables import LoweringTable, Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import integer, width_of, with_element


def number(value: float, type: ir.Type) -> ir.Value:
    """Make an `arith.constant` with a number in each element. A shape that is not static is passed over."""
    only_if(not isinstance(type, ir.ShapedType) or type.has_static_shape)
    return arith.ConstantOp(type, filled(type, value)).results[0]


def cmpi(predicate: str, left: ir.Value, right: ir.Value) -> ir.Value:
    """Compare integers, by the spelling of a predicate."""
    return arith.cmpi(arith.CmpIPredicate[predicate], left, right)


def cmpf(predicate: str, left: ir.Value, right: ir.Value) -> ir.Value:
    """Compare floats, by the spelling of a predicate."""
    return arith.cmpf(arith.CmpFPredicate[predicate.upper()], left, right)


def bits_of(value: ir.Value) -> ir.Value:
    """Give the bits of each float as an integer."""
    return arith.bitcast(with_element(value.type, integer(width_of(value.type))), value)


class Divisions(NamedTuple):
    """Divisions that round, from what one dialect has."""

    constant: Callable[[float, ir.Type], ir.Value]
    compare: Callable[[str, ir.Value, ir.Value], ir.Value]
    add: Callable[..., ir.Value]
    sub: Callable[..., ir.Value]
    mul: Callable[..., ir.Value]
    sdiv: Callable[..., ir.Value]
    udiv: Callable[..., ir.Value]
    both: Callable[..., ir.Value]
    select: Callable[..., ir.Value]

    def signed(self, left: ir.Value, right: ir.Value, *, up: bool) -> ir.Value:
        """Take the quotient toward zero, and move it by one if that rounded the wrong way."""
        zero, step = self.constant(0, left.type), self.constant(1 if up else -1, left.type)
        quotient = self.sdiv(left, right)
        is_inexact = self.compare("ne", left, self.mul(quotient, right))
        signs = self.compare("slt", left, zero), self.compare("slt", right, zero)
        moves = self.both(is_inexact, self.compare("eq" if up else "ne", *signs))
        return self.select(moves, self.add(quotient, step), quotient)

    def unsigned_up(self, left: ir.Value, right: ir.Value) -> ir.Value:
        """`(left - 1) / right + 1`, which cannot overflow, or zero for zero."""
        zero, one = self.constant(0, left.type), self.constant(1, left.type)
        is_zero = self.compare("eq", left, zero)
        return self.select(is_zero, zero, self.add(self.udiv(self.sub(left, one), right), one))


def in_arith() -> Divisions:
    """Divide with arith's ops."""
    ops = arith.addi, arith.subi, arith.muli, arith.divsi, arith.divui, arith.andi, arith.select
    return Divisions(number, cmpi, *ops)


def in_llvm() -> Divisions:
    """Divide with llvm's ops."""
    return Divisions(
        constant, compare, llvm.add, llvm.sub, llvm.mul, llvm.sdiv, llvm.udiv, llvm.and_, llvm.select
    )


ROUNDING_DIVISIONS = LoweringTable(
    lowers(arith.CeilDivSIOp)(lambda lhs, rhs: in_arith().signed(lhs, rhs, up=True)),
    lowers(arith.FloorDivSIOp)(lambda lhs, rhs: in_arith().signed(lhs, rhs, up=False)),
    lowers(arith.CeilDivUIOp)(lambda lhs, rhs: in_arith().unsigned_up(lhs, rhs)),
)


def _pick(source: type[define.Op], predicate: str) -> Traced:
    return lowers(source)(lambda lhs, rhs: arith.select(cmpi(predicate, lhs, rhs), lhs, rhs))


def _pick_float(left: ir.Value, right: ir.Value, predicate: str, suspect: ir.Value) -> ir.Value:
    """Give `left` if the unordered comparison holds and `suspect` is no NaN, and otherwise `right`."""
    picked = arith.select(cmpf(predicate, left, right), left, right)
    return arith.select(cmpf("uno", suspect, suspect), right, picked)


def _pick_exactly(
    left: ir.Value, right: ir.Value, predicate: str, merge: Callable[..., ir.Value]
) -> ir.Value:
    """Equal floats differ at most in the sign of a zero, so a merge of their bits picks between those."""
    picked = _pick_float(left, right, predicate, right)
    merged = arith.bitcast(left.type, merge(bits_of(left), bits_of(right)))
    return arith.select(cmpf("oeq", left, right), merged, picked)


EXTREMES = LoweringTable(
    _pick(arith.MaxSIOp, "sgt"),
    _pick(arith.MaxUIOp, "ugt"),
    _pick(arith.MinSIOp, "slt"),
    _pick(arith.MinUIOp, "ult"),
    lowers(arith.MaxNumFOp)(lambda lhs, rhs: _pick_float(lhs, rhs, "ugt", lhs)),
    lowers(arith.MinNumFOp)(lambda lhs, rhs: _pick_float(lhs, rhs, "ult", lhs)),
    lowers(arith.MaximumFOp)(lambda lhs, rhs: _pick_exactly(lhs, rhs, "ugt", arith.andi)),
    lowers(arith.MinimumFOp)(lambda lhs, rhs: _pick_exactly(lhs, rhs, "ult", arith.ori)),
)
