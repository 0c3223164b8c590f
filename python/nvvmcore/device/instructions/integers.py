"""Integer arithmetic, which wraps unless it says otherwise."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nvvmcore.device.ptx.types import INTEGERS, S32, TYPES, U32, Array, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step, Warps

_PAIRS = "u16x2 s16x2"


def saturated(values: Array, dtype: Any) -> Array:
    own, wanted = np.iinfo(values.dtype), np.iinfo(dtype)
    return values.clip(max(own.min, wanted.min), min(own.max, wanted.max))


def _high_product(a: Array, b: Array) -> Array:
    wide = object if a.itemsize == 8 else f"{a.dtype.kind}8"
    high: Array = a.astype(wide) * b.astype(wide) >> 8 * a.itemsize
    return high.astype(a.dtype)


def _product(op: Op, type: Type) -> tuple[Type, Callable[..., Array]]:
    part = op.choice("lo hi wide" if type.size < 8 else "lo hi")
    result = TYPES[f"{type.name[0]}{2 * type.bits}"] if part == "wide" else type
    if op.name.endswith("24"):
        shift = 16 if part == "hi" else 0
        return type, lambda a, b: ((a << 8 >> 8).astype(np.int64) * (b << 8 >> 8) >> shift).astype(a.dtype)
    return result, _high_product if part == "hi" else lambda a, b: np.multiply(a, b, dtype=result.dtype)


@instruction("add sub addc subc", f"{INTEGERS} {_PAIRS}")
def _add(op: Op, type: Type) -> Step:
    if op.name.endswith("c") or "cc" in op.modifiers:
        return _with_carry(op, type, lambda a: a, 1)
    function = np.add if op.name == "add" else np.subtract
    if type is S32 and op.flag("sat"):
        return op.computes(lambda a, b: saturated(function(a, b, dtype=np.int64), np.int32), type, type, type)
    return op.computes(function, type, type, type)


@instruction("mul mul24", INTEGERS)
def _mul(op: Op, type: Type) -> Step:
    result, product = _product(op, type)
    return op.computes(product, result, type, type)


@instruction("mad mad24 madc", INTEGERS)
def _mad(op: Op, type: Type) -> Step:
    result, product = _product(op, type)
    if result is type and (op.name == "madc" or "cc" in op.modifiers):
        return _with_carry(op, type, product, 2)
    if result is S32 and op.flag("sat"):
        return op.computes(
            lambda a, b, c: saturated(product(a, b) + c.astype(np.int64), np.int32), *[type] * 4
        )
    return op.computes(lambda a, b, c: product(a, b) + c, result, type, type, result)


def _carries(w: Warps) -> Array:
    return np.zeros(w.size, bool)


def _with_carry(op: Op, type: Type, first: Callable[..., Array], arity: int) -> Step:
    """Add or subtract the last operand to or from a function of the others."""
    if type.dtype.itemsize < 4:
        raise op.lacks()
    put, sources = op.target(type), [op.source(type) for _ in range(arity + 1)]
    takes_carry, gives_carry, subtracts = op.name.endswith("c"), op.flag("cc"), op.name.startswith("sub")

    def step(w: Warps) -> None:
        *factors, last = (get(w) for get in sources)
        a, b, carry = (
            first(*factors).view(type.raw),
            last.view(type.raw),
            w.state(_carries)[w.lanes] & takes_carry,
        )
        result = a - b - carry if subtracts else a + b + carry
        if gives_carry:
            w.state(_carries)[w.lanes] = (result > a if subtracts else result < a) | (carry & (result == a))
        put(w, result)

    return step


@instruction("div rem", INTEGERS)
def _divide(op: Op, type: Type) -> Step:
    """Both truncate. What division by zero gives is not specified; here all its bits are set."""

    def divide(a: Array, b: Array) -> Array:
        remainder = np.fmod(a, b)
        return np.where(b == 0, ~b, remainder if op.name == "rem" else (a - remainder) // b)

    return op.computes(divide, type, type, type)


@instruction("abs neg", "s16 s32 s64")
def _sign(op: Op, type: Type) -> Step:
    return op.computes(np.abs if op.name == "abs" else np.negative, type, type)


@instruction("min max", f"{INTEGERS} {_PAIRS}")
def _extreme(op: Op, type: Type) -> Step:
    function = np.minimum if op.name == "min" else np.maximum
    if op.flag("relu"):
        return op.computes(lambda a, b: np.maximum(function(a, b), 0), type, type, type)
    return op.computes(function, type, type, type)


@instruction("sad", INTEGERS)
def _sum_of_differences(op: Op, type: Type) -> Step:
    return op.computes(lambda a, b, c: np.maximum(a, b) - np.minimum(a, b) + c, *[type] * 4)


@instruction("dp4a dp2a", "u32 s32")
def _dot_product(op: Op, right: Type) -> Step:
    left, count = op.type("u32 s32"), int(op.name[2])
    start = 2 if count == 2 and op.choice("lo hi") == "hi" else 0

    def dot(a: Array, b: Array, c: Array) -> Array:
        lefts = a.view(f"{left.dtype.kind}{4 // count}").reshape(-1, count).astype(np.int64)
        rights = b.view(f"{right.dtype.kind}1").reshape(-1, 4)[:, start : start + count]
        total: Array = (lefts * rights).sum(axis=1) + c
        return total

    return op.computes(dot, U32, left, right, U32)
