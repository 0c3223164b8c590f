"""The values of affine expressions and of linear indices, in arith."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

from nvvmcore import ir
from nvvmcore.dialects import affine, arith
from nvvmcore.transforms.lowering.expansions import cmpi, in_arith, number
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import Refusal
from nvvmcore.transforms.lowering.types import DYNAMIC

Index = int | ir.Value


def as_value(index: Index) -> ir.Value:
    """Make a constant of an index that is a number."""
    return number(index, ir.IndexType.get()) if isinstance(index, int) else index


def _exponent(divisor: Index) -> int | None:
    """Give `n` for the number `2**n`, if it is safe to shift an index of any usual width by that."""
    if divisor == 0:
        raise Refusal("it divides by zero")
    is_power = isinstance(divisor, int) and 0 < divisor < 2**31 and divisor.bit_count() == 1
    return divisor.bit_length() - 1 if is_power and isinstance(divisor, int) else None


def _floordiv(left: Index, right: Index) -> ir.Value:
    if (bits := _exponent(right)) is not None:
        return arith.shrsi(as_value(left), as_value(bits))
    return in_arith().signed(as_value(left), as_value(right), up=False)


def _ceildiv(left: Index, right: Index) -> ir.Value:
    if _exponent(right) is None:
        return in_arith().signed(as_value(left), as_value(right), up=True)
    down, is_exact = _floordiv(left, right), cmpi("eq", _mod(left, right), as_value(0))
    return arith.select(is_exact, down, arith.addi(down, as_value(1)))


def _mod(left: Index, right: Index) -> ir.Value:
    if (bits := _exponent(right)) is not None:
        return arith.andi(as_value(left), as_value(2**bits - 1))
    dividend, divisor = as_value(left), as_value(right)
    if not (isinstance(right, int) and right > 0):
        return arith.subi(dividend, arith.muli(_floordiv(dividend, divisor), divisor))
    rest = arith.remsi(dividend, divisor)
    return arith.select(cmpi("slt", rest, as_value(0)), arith.addi(rest, divisor), rest)


def _add(left: Index, right: Index) -> ir.Value:
    return arith.addi(as_value(left), as_value(right))


def _mul(left: Index, right: Index) -> ir.Value:
    return arith.muli(as_value(left), as_value(right))


_OPERATORS = {
    ir.AffineAddExpr: _add,
    ir.AffineMulExpr: _mul,
    ir.AffineModExpr: _mod,
    ir.AffineFloorDivExpr: _floordiv,
    ir.AffineCeilDivExpr: _ceildiv,
}


def evaluate(exprs: Iterable[ir.AffineExpr], dims: int, inputs: Sequence[ir.Value]) -> list[ir.Value]:
    """Compute expressions whose dimensions are the first `dims` inputs. What they share is computed once."""
    wanted, known = list(exprs), dict[ir.AffineExpr, Index]()
    pending = wanted[::-1]
    while pending:
        match expr := pending.pop():
            case _ if expr in known:
                pass
            case ir.AffineConstantExpr():
                known[expr] = expr.value
            case ir.AffineDimExpr():
                known[expr] = inputs[expr.position]
            case ir.AffineSymbolExpr():
                known[expr] = inputs[dims + expr.position]
            case ir.AffineBinaryExpr() if expr.lhs in known and expr.rhs in known:
                known[expr] = _OPERATORS[type(expr)](known[expr.lhs], known[expr.rhs])
            case ir.AffineBinaryExpr():
                pending += expr, expr.rhs, expr.lhs
    return [as_value(known[expr]) for expr in wanted]


def applied(map: ir.AffineMap, inputs: Sequence[ir.Value]) -> list[ir.Value]:
    """Compute the results of a map."""
    if len(inputs) != map.n_inputs:
        raise Refusal(f"{map} takes {map.n_inputs} operands, not {len(inputs)}")
    return evaluate(map.results, map.n_dims, inputs)


def _inner_sizes(static: Sequence[int], dynamic: Sequence[ir.Value], axes: int) -> list[Index]:
    given = iter(dynamic)
    return [next(given) if size == DYNAMIC else size for size in static][len(static) + 1 - axes :]


@lowers(affine.AffineLinearizeIndexOp)
def _linearize(
    multi_index: list[ir.Value], dynamic_basis: list[ir.Value], static_basis: list[int]
) -> ir.Value:
    position, *inner = multi_index
    for size, index in zip(_inner_sizes(static_basis, dynamic_basis, len(multi_index)), inner, strict=True):
        position = _add(_mul(position, size), index)
    return position


@lowers(affine.AffineDelinearizeIndexOp)
def _delinearize(
    linear_index: ir.Value, dynamic_basis: list[ir.Value], static_basis: list[int], multi_index: list[ir.Type]
) -> list[ir.Value]:
    indices, rest = [], linear_index
    for size in reversed(_inner_sizes(static_basis, dynamic_basis, len(multi_index))):
        indices.append(_mod(rest, size))
        rest = _floordiv(rest, size)
    return [rest, *reversed(indices)]


INDICES = LoweringTable(
    _linearize,
    _delinearize,
    lowers(affine.AffineApplyOp)(lambda map, mapOperands: applied(map, mapOperands)[0]),
    lowers(affine.AffineMinOp)(lambda map, operands_: reduce(arith.minsi, applied(map, operands_))),
    lowers(affine.AffineMaxOp)(lambda map, operands_: reduce(arith.maxsi, applied(map, operands_))),
)
