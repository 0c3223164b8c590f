"""Comparing and selecting."""

from collections.abc import Callable

import numpy as np

from nvvmcore.device.instructions.bits import LOGIC
from nvvmcore.device.instructions.rounding import flushed
from nvvmcore.device.ptx.types import BITS, FLOATS, INTEGERS, PRED, Array, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step, Warps

Test = Callable[[Array, Array], Array]
_ORDERS: dict[str, Test] = {"lt": np.less, "le": np.less_equal, "gt": np.greater, "ge": np.greater_equal}
_OF_INTEGERS: dict[str, Test] = {"eq": np.equal, "ne": np.not_equal, **_ORDERS}
_OF_INTEGERS |= dict(zip(("lo", "ls", "hi", "hs"), _ORDERS.values(), strict=True))
_OF_FLOATS: dict[str, Test] = {
    **_ORDERS,
    "eq": np.equal,
    "ne": lambda a, b: (a < b) | (a > b),
    "equ": lambda a, b: ~((a < b) | (a > b)),
    "neu": np.not_equal,
    "ltu": lambda a, b: ~(a >= b),
    "leu": lambda a, b: ~(a > b),
    "gtu": lambda a, b: ~(a <= b),
    "geu": lambda a, b: ~(a < b),
    "num": lambda a, b: ~(np.isnan(a) | np.isnan(b)),
    "nan": lambda a, b: np.isnan(a) | np.isnan(b),
}
_SCALARS = f"{BITS} {INTEGERS} f32 f64"


def _comparison(op: Op, type: Type) -> tuple[Callable[[Warps], Array], Callable[[Warps, Array], Array]]:
    """What compares the next two operands, and what joins that with the predicate after them."""
    tests = _OF_FLOATS if type.is_float else _OF_INTEGERS
    test, join = tests[op.choice(" ".join(tests))], LOGIC.get(op.option("and or xor"))
    a, b, flushes = op.source(type), op.source(type), type.is_float and op.flag("ftz")
    other = op.source(PRED) if join else None

    def compare(w: Warps) -> Array:
        return test(flushed(a(w), type), flushed(b(w), type)) if flushes else test(a(w), b(w))

    return (
        compare,
        lambda w, holds: (
            join(holds, other(w).repeat(len(holds) // len(w.lanes))) if join and other else holds
        ),
    )


@instruction("setp", f"{_SCALARS} {FLOATS}")
def _set_predicate(op: Op, type: Type) -> Step:
    """A second result is the opposite of the first, or for a packed type that of the upper halves."""
    first, second = op.target_and_predicate(PRED)
    (compare, join), is_packed = _comparison(op, type), type.name.endswith("x2")

    def step(w: Warps) -> None:
        holds = compare(w)
        one, other = (join(w, part) for part in ((holds[::2], holds[1::2]) if is_packed else (holds, ~holds)))
        first(w, one)
        second(w, other)

    return step


@instruction("set", f"{_SCALARS} {FLOATS}")
def _set(op: Op, type: Type) -> Step:
    is_packed = type.name.endswith("x2")
    result = op.type("u32 s32 f16x2 bf16x2" if is_packed else "u16 s16 u32 s32 f16 bf16 f32")
    put, (compare, join) = op.target(result), _comparison(op, type)
    mask = np.dtype(f"i{result.size // (1 + is_packed)}")

    def step(w: Warps) -> None:
        holds = join(w, compare(w))
        put(w, holds if result.is_float else (-holds.astype(mask)).view(result.dtype))

    return step


@instruction("selp", _SCALARS)
def _select(op: Op, type: Type) -> Step:
    return op.computes(lambda a, b, holds: np.where(holds, a, b), type, type, type, PRED)


@instruction("slct", "s32 f32")
def _select_by_sign(op: Op, sign: Type) -> Step:
    type, flushes = op.type(_SCALARS), sign.is_float and op.flag("ftz")
    return op.computes(
        lambda a, b, c: np.where((flushed(c, sign) if flushes else c) >= 0, a, b), type, type, type, sign
    )
