"""What the matrix instructions share: the formats of elements, which lane holds which, and the product."""

import re

import numpy as np

from nvvmcore.device.instructions.integers import saturated
from nvvmcore.device.instructions.rounding import narrowed, rounded
from nvvmcore.device.ptx.types import F64, TYPES, U32, Array, Type
from nvvmcore.device.simulation.decoding import Op

FACTORS = "f16 bf16 tf32 f64 e4m3 e5m2 u8 s8 u4 s4 b1"
SUMS = "f16 f32 f64 s32"


def bits_of(element: str) -> int:
    return TYPES[element].bits if element in TYPES else int(element[1:])


def register_of(element: str) -> Type:
    return F64 if element == "f64" else TYPES["f32"] if element == "f32" else U32


def run_of(element: str) -> int:
    """How many elements of a factor a register holds."""
    return register_of(element).bits // bits_of(element)


def take_shape(op: Op) -> tuple[int, int, int]:
    for word in op.modifiers:
        if match := re.fullmatch(r"m(8|16|32|64)n(\d{1,3})k(\d{1,3})", word):
            m, n, k = map(int, match.groups())
            if n and k and n % 8 == k % 4 == 0:
                op.modifiers.remove(word)
                return m, n, k
    raise op.lacks(": it needs a shape, such as .m16n8k16")


def registers_for(op: Op, rows: int, columns: int, element: str) -> int:
    """How many registers each lane needs for its share of a matrix."""
    if columns % (4 * run_of(element)):
        raise op.lacks(f": .{element} does not go with that shape")
    return rows * columns // (32 * run_of(element))


def numbers(rows: Array, element: str) -> Array:
    """The elements that the last axis holds the bytes of, as f64s."""
    raw: Array = np.ascontiguousarray(rows).view(np.uint8)
    bits = bits_of(element)
    if element == "tf32":  # the rest of an f32's fraction is not read
        raw = raw.view(np.uint32) & 0xFFFF_E000
    if bits >= 8:
        return raw.view(TYPES[element].dtype).astype(np.float64)
    topmost = raw[..., None] << np.arange(8 - bits, -1, -bits, dtype=np.uint8)
    fields = topmost.view(np.int8 if element == "s4" else np.uint8) >> 8 - bits
    return fields.reshape(*raw.shape[:-1], -1).astype(np.float64)


def matrices(fragments: Array, rows: int, run: int) -> Array:
    """Each warp's matrix, from a row of elements for each lane.

    The matrix is made of tiles of 8 rows, which go down and then across. Four lanes share each row of a tile,
    and each has a `run` of neighbours. That is so for A, for B transposed, and with runs of two for C and D.
    """
    warps = len(fragments) // 32
    return (
        fragments.reshape(warps, 8, 4, -1, rows // 8, run)
        .transpose(0, 4, 1, 3, 2, 5)
        .reshape(warps, rows, -1)
    )


def fragments_of(whole: Array, run: int) -> Array:
    warps, rows, _ = whole.shape
    return whole.reshape(warps, rows // 8, 8, -1, 4, run).transpose(0, 2, 4, 3, 1, 5).reshape(32 * warps, -1)


class Product:
    """D = A * B + C, summed in f64 and rounded once. It takes the modifiers for its arithmetic."""

    def __init__(self, op: Op, result: str, factor: str) -> None:
        self.result, self.saturates = TYPES[result], op.flag("satfinite")
        self.counts_differences = factor == "b1" and op.choice("xor and") == "xor"
        if (result == "s32") != (factor[0] in "usb" and factor != "bf16"):
            raise op.lacks(f": .{factor} is not summed in .{result}")
        op.ignore("popc" if factor == "b1" else "rn")

    def __call__(self, a: Array, b_transposed: Array, c: Array) -> Array:
        b = b_transposed.swapaxes(-1, -2)
        d: Array = c + (a @ (1 - b) + (1 - a) @ b if self.counts_differences else a @ b)
        if not self.result.is_float:
            return (saturated(d.astype(np.int64), np.int32) if self.saturates else d.astype(np.int64)).astype(
                np.int32
            )
        return narrowed(rounded((d, None), self.result, "rn"), self.result)
