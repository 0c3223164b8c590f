"""Chains of conversions. A rule whose right side is `x` applies only if the chain ends in the type of `x`."""

from __future__ import annotations

from nvvmcore.define import TypeInfo
from nvvmcore.dialects.arith import casts as ops
from nvvmcore.dialects.arith.enums import FastMathFlags
from nvvmcore.rewrite import RewritePatternSet, Variable, operators, variables
from nvvmcore.transforms.canonical.arith.terms import (
    a,
    element,
    exact_bits,
    f,
    g,
    inner,
    out,
    sext,
    shr_signed,
    shr_unsigned,
    sitofp,
    uitofp,
    width,
    x,
    zext,
)

patterns = RewritePatternSet()
rule = patterns.rule
trunc, extf, truncf, bitcast = operators(ops.TruncIOp, ops.ExtFOp, ops.TruncFOp, ops.BitcastOp)
index_cast, index_castui = operators(ops.IndexCastOp, ops.IndexCastUIOp)

rule(sext(sext(x)), sext(x))
rule(sext(zext(x)), zext(x))
rule(zext(zext(x)), zext(x))
rule(trunc(trunc(x, f), g), trunc(x, f & g))
for extend, cast in ((sext, index_cast), (zext, index_castui)):
    rule(trunc(extend(x)), x)
    rule(out @ trunc(extend(x), f), trunc(x, f), where=lambda x, out: width(x) > width(out))
    rule(out @ trunc(extend(x)), extend(x), where=lambda x, out: width(x) < width(out))
    rule(cast(inner @ cast(x), type=x), x, where=lambda x, inner: width(inner) >= width(x))
    rule(cast(extend(x)), cast(x))
# The bits that the shift brings in are cut off.
rule(
    out @ trunc(shr_signed(x, a, f)),
    trunc(shr_unsigned(x, a, f)),
    where=lambda x, a, out: a == width(x) - width(out),
)

rule(bitcast(bitcast(x)), bitcast(x))


def _widens_exactly(x: TypeInfo, inner: TypeInfo) -> bool:
    """From 16 bits up, a format holds each narrower one, but f16 lacks the range of the 8-bit scales."""
    return width(inner) >= 16 and (str(element(x)), str(element(inner))) != ("f8E8M0FNU", "f16")


def _rounds_once(x: TypeInfo, inner: TypeInfo, out: TypeInfo) -> bool:
    return _widens_exactly(x, inner) and width(x) > width(out)


rounding = Variable("rounding")
rule(truncf(inner @ extf(x), type=x), x, where=_widens_exactly)
rule(out @ truncf(inner @ extf(x), rounding, f), truncf(x, rounding, f), where=_rounds_once)
f_contract, g_contract = variables("f g", flags=FastMathFlags.contract)
rule(extf(truncf(x, fastmath=f_contract), g_contract), x)
# Rounding twice may give another value than rounding once.
rule(truncf(inner @ sitofp(x), None), sitofp(x), where=lambda x, inner: width(x) - 1 <= exact_bits(inner))
rule(truncf(inner @ uitofp(x), None), uitofp(x), where=lambda x, inner: width(x) <= exact_bits(inner))
