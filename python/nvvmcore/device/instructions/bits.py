"""Logic, shifts and fields of bits. NumPy, like PTX, clamps a shift to the width."""

import numpy as np

from nvvmcore.device.ptx.types import BITS, INTEGERS, PRED, S32, U32, Array, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step, Warps

LOGIC = {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor}
_WORDS = "u32 u64 s32 s64"
# The selectors that each mode of prmt has for the low two bits of its third operand.
_PERMUTATIONS = {
    "f4e": (0x3210, 0x4321, 0x5432, 0x6543),
    "b4e": (0x5670, 0x6701, 0x7012, 0x0123),
    "rc8": (0x0000, 0x1111, 0x2222, 0x3333),
    "ecl": (0x3210, 0x3211, 0x3222, 0x3333),
    "ecr": (0x0000, 0x1110, 0x2210, 0x3210),
    "rc16": (0x1010, 0x3232, 0x1010, 0x3232),
}


def _bits_of(values: Array) -> Array:
    """A row of bits for each value, the lowest first."""
    return np.unpackbits(values.view(np.uint8).reshape(len(values), -1), axis=1, bitorder="little")


def _length(values: Array) -> Array:
    lengths: Array = (_bits_of(values) * np.arange(1, 8 * values.itemsize + 1)).max(axis=1)
    return lengths


def _ones(count: Array, dtype: np.typing.DTypeLike) -> Array:
    mask: Array = (np.ones(1, dtype) << count.astype(dtype)) - 1
    return mask


@instruction("and or xor", f"pred {BITS}")
def _logic(op: Op, type: Type) -> Step:
    return op.computes(LOGIC[op.name], type, type, type)


@instruction("not cnot", f"pred {BITS}")
def _not(op: Op, type: Type) -> Step:
    return op.computes(np.invert if op.name == "not" else np.logical_not, type, type)


@instruction("lop3", "b32")
def _lookup(op: Op, type: Type) -> Step:
    join = LOGIC.get(op.option("and or"))
    put, put_flag = op.target_and_predicate(type)
    sources, table = [op.source(type) for _ in range(3)], op.constant(range(256))
    flag = op.source(PRED) if join else None

    def step(w: Warps) -> None:
        a, b, c = (get(w) for get in sources)
        result = np.zeros_like(a)
        for row in range(8):
            if table >> row & 1:
                result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
        if join and flag:
            put_flag(w, join(result != 0, flag(w)))
        put(w, result)

    return step


@instruction("shl shr", f"{BITS} {INTEGERS}")
def _shift(op: Op, type: Type) -> Step:
    shift = np.left_shift if op.name == "shl" else np.right_shift
    return op.computes(lambda a, b: shift(a, np.minimum(b, 64).astype(a.dtype)), type, type, U32)


@instruction("shf", "b32")
def _funnel_shift(op: Op, type: Type) -> Step:
    is_left, wraps = op.choice("l r") == "l", op.choice("wrap clamp") == "wrap"

    def shift(low: Array, high: Array, amount: Array) -> Array:
        n = amount & 31 if wraps else np.minimum(amount, 32)
        return high << n | low >> 32 - n if is_left else high << 32 - n | low >> n

    return op.computes(shift, *[type] * 4)


@instruction("popc", "b32 b64")
def _count_ones(op: Op, type: Type) -> Step:
    return op.computes(np.bitwise_count, U32, type)


@instruction("clz", "b32 b64")
def _count_leading_zeros(op: Op, type: Type) -> Step:
    return op.computes(lambda a: type.bits - _length(a), U32, type)


@instruction("bfind", _WORDS)
def _find_highest(op: Op, type: Type) -> Step:
    gives_shift = op.flag("shiftamt")

    def find(a: Array) -> Array:
        length = _length(np.where(a < 0, ~a, a))
        return np.where(gives_shift & (length > 0), type.bits - length, length - 1)

    return op.computes(find, U32, type)


@instruction("fns", "b32")
def _find_nth(op: Op, type: Type) -> Step:
    def find(mask: int, base: int, offset: int) -> int:
        places = range(base, 32) if offset > 0 else range(min(base, 31), -1, -1) if offset else [base]
        found = [place for place in places if place < 32 and mask >> place & 1]
        return next(iter(found[max(abs(offset) - 1, 0) :]), -1)

    return op.computes(
        lambda *lanes: np.array(list(map(find, *(x.tolist() for x in lanes)))), S32, U32, U32, S32
    )


@instruction("brev", "b32 b64")
def _reverse(op: Op, type: Type) -> Step:
    return op.computes(
        lambda a: np.packbits(_bits_of(a)[:, ::-1], bitorder="little").view(a.dtype), type, type
    )


@instruction("bfe", _WORDS)
def _extract(op: Op, type: Type) -> Step:
    def extract(a: Array, start: Array, length: Array) -> Array:
        start, length = (start & 255).astype(a.dtype), (length & 255).astype(a.dtype)
        unused = np.maximum(length, type.bits) - length
        field: Array = np.where(length == 0, 0, a >> start << unused >> unused)
        return field

    return op.computes(extract, type, type, U32, U32)


@instruction("bfi", "b32 b64")
def _insert(op: Op, type: Type) -> Step:
    def insert(a: Array, b: Array, start: Array, length: Array) -> Array:
        mask = _ones(length & 255, a.dtype) << (start & 255)
        result: Array = b & ~mask | a << (start & 255) & mask
        return result

    return op.computes(insert, type, type, type, U32, U32)


@instruction("szext", "u32 s32")
def _extend(op: Op, type: Type) -> Step:
    wraps = op.choice("wrap clamp") == "wrap"

    def extend(a: Array, length: Array) -> Array:
        unused = (32 - (length & 31 if wraps else np.minimum(length, 32))).astype(a.dtype)
        result: Array = a << unused >> unused
        return result

    return op.computes(extend, type, type, U32)


@instruction("bmsk", "b32")
def _mask(op: Op, type: Type) -> Step:
    kept = 31 if op.choice("wrap clamp") == "wrap" else 0xFFFF_FFFF
    return op.computes(lambda start, length: _ones(length & kept, np.uint32) << (start & kept), U32, U32, U32)


@instruction("prmt", "b32")
def _permute(op: Op, type: Type) -> Step:
    mode = op.option(" ".join(_PERMUTATIONS))

    def permute(a: Array, b: Array, c: Array) -> Array:
        selectors = np.array(_PERMUTATIONS[mode], np.uint32)[c & 3] if mode else c
        nibbles = selectors[:, None] >> np.arange(0, 16, 4, dtype=np.uint32)
        picked = np.take_along_axis(np.stack([a, b], axis=1).view(np.int8), nibbles & 7, axis=1)
        return np.where(nibbles & 8, picked >> 7, picked).view(np.uint32)[:, 0]

    return op.computes(permute, *[type] * 4)
