"""Comparisons and selections."""

from __future__ import annotations

from math import ceil, floor, isinf, isnan
from typing import TYPE_CHECKING

from nvvmcore.define import TypeInfo, i1, signless_integer
from nvvmcore.dialects.arith import comparisons as ops
from nvvmcore.dialects.arith.enums import CmpFPredicate, CmpIPredicate
from nvvmcore.rewrite import Computed, RewritePatternSet, operators
from nvvmcore.transforms.canonical.arith.terms import (
    a,
    bit,
    cmp,
    element,
    exact_bits,
    inner,
    like_x,
    p,
    sext,
    sitofp,
    uitofp,
    v,
    width,
    x,
    xor,
    y,
    z,
    zext,
)

if TYPE_CHECKING:
    from nvvmcore.rewrite import Operator

patterns = RewritePatternSet()
rule = patterns.rule
cmpf, select = operators(ops.CmpFOp, ops.SelectOp)
eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge = CmpIPredicate


def _both_ways(*pairs: tuple[CmpIPredicate, CmpIPredicate]) -> dict[CmpIPredicate, CmpIPredicate]:
    return dict(pairs) | {second: first for first, second in pairs}


MIRRORED = _both_ways((eq, eq), (ne, ne), (slt, sgt), (sle, sge), (ult, ugt), (ule, uge))
NEGATED = _both_ways((eq, ne), (slt, sge), (sle, sgt), (ult, uge), (ule, ugt))

rule(cmp(p, x, x), Computed(lambda p: p in (eq, sle, sge, ule, uge)))
rule(cmp(p, a, v), cmp(Computed(lambda p: MIRRORED[p]), v, a))
rule(cmp(ne, bit, False), bit)
rule(cmp(eq, bit, True), bit)
rule(xor(cmp(p, x, y), True), cmp(Computed(lambda p: NEGATED[p]), x, y))
for extend in (sext, zext):
    rule(cmp(ne, extend(bit), 0), bit)
    for equality in (eq, ne):
        rule(cmp(equality, extend(x), extend(like_x)), cmp(equality, x, like_x))

# Whether a relation holds for less, for equal and for greater.
_OUTCOMES = {
    "eq": (0, 1, 0),
    "ne": (1, 0, 1),
    "lt": (1, 0, 0),
    "le": (1, 1, 0),
    "gt": (0, 0, 1),
    "ge": (0, 1, 1),
}
_OUTCOMES |= {"always": (1, 1, 1), "never": (0, 0, 0)}


def _relation(p: CmpFPredicate) -> str:
    """Say what a predicate means for floats that are not NaN."""
    return {"ord": "always", "true": "always", "uno": "never", "false": "never"}.get(
        p.spelling, p.spelling[1:]
    )


def _compare_as_integers(convert: Operator, sign: str) -> None:
    """Add the rules for an integer that is converted to a float only to be compared with a constant."""

    def bounds(x: TypeInfo) -> tuple[int, int]:
        low = -(1 << width(x) >> 1) if sign == "s" else 0
        return low, low + (1 << width(x)) - 1

    def rounding_is_unseen(x: TypeInfo, a: float, inner: TypeInfo) -> bool:
        low, high = bounds(x)
        furthest, exact = max(-low, high + 1), exact_bits(inner)
        may_overflow = width(x) >= (16 if str(element(inner)) == "f16" else 128)
        is_beyond = abs(a) > furthest and not (isinf(a) and may_overflow)
        return exact > 0 and not isnan(a) and (furthest <= 1 << exact or abs(a) < 1 << exact or is_beyond)

    def verdict(p: CmpFPredicate, x: TypeInfo, a: float) -> int | None:
        low, high = bounds(x)
        possible = (low < a, low <= a <= high and a.is_integer(), a < high)
        outcomes = {holds for holds, may in zip(_OUTCOMES[_relation(p)], possible, strict=True) if may}
        return outcomes.pop() if len(outcomes) == 1 else None

    def predicate(p: CmpFPredicate) -> CmpIPredicate | None:
        return {"eq": eq, "ne": ne}.get(_relation(p), CmpIPredicate.__members__.get(sign + _relation(p)))

    def threshold(p: CmpFPredicate, x: TypeInfo, a: float) -> int | None:
        if verdict(p, x, a) is not None:
            return None
        return ceil(a) if _relation(p) in ("lt", "ge") else floor(a)

    compared = cmpf(p, inner @ convert(x), a)
    rule(compared, Computed(verdict), where=rounding_is_unseen)
    rule(compared, cmp(Computed(predicate), x, Computed(threshold)), where=rounding_is_unseen)


_compare_as_integers(sitofp, "s")
_compare_as_integers(uitofp, "u")

rule(select(bit, True, False, type=bit), bit)
rule(select(bit, False, True, type=bit), xor(bit, True))
for left, right in ((x, y), (y, x)):
    rule(select(cmp(eq, left, right), x, y), y)
    rule(select(cmp(ne, left, right), x, y), x)
rule(select(xor(bit, True), x, y), select(bit, y, x))
rule(select(bit, select(bit, x, y), z), select(bit, x, z))
rule(select(bit, x, select(bit, y, z)), select(bit, x, z))
rule(select(bit, 1, 0, type=signless_integer & ~i1), zext(bit))
rule(select(bit, 0, 1, type=signless_integer & ~i1), zext(xor(bit, True)))
