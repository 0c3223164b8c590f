"""PTX's types, each with the NumPy type of its elements."""

from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Type(NamedTuple):
    name: str
    dtype: np.dtype[Any]
    size: int
    """In bytes. A packed type, such as f16x2, is larger than its `dtype`."""

    @property
    def bits(self) -> int:
        return 8 * self.size

    @property
    def is_signed(self) -> bool:
        return self.name[0] == "s"

    @property
    def is_float(self) -> bool:
        return "f" in self.name or self.name[0] == "e"

    @property
    def raw(self) -> np.dtype[Any]:
        """What a register of this type is stored as."""
        return self.dtype if self.name == "pred" else TYPES[f"b{self.bits}"].dtype


_ELEMENTS = {
    **{f"{kind}{8 * size}": f"{code}{size}" for kind, code in ("bu", "uu", "si") for size in (1, 2, 4, 8)},
    "b128": "V16",
    "pred": "?",
    "f16": "f2",
    "f32": "f4",
    "f64": "f8",
    "tf32": "f4",
    "bf16": ml_dtypes.bfloat16,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
}
TYPES = {name: Type(name, np.dtype(code), np.dtype(code).itemsize) for name, code in _ELEMENTS.items()}
TYPES |= {
    f"{name}x2": Type(f"{name}x2", TYPES[name].dtype, 2 * TYPES[name].size)
    for name in ("u16", "s16", "f16", "bf16", "e4m3", "e5m2")
}
PRED, U32, S32, U64, F32, F64 = (TYPES[name] for name in ("pred", "u32", "s32", "u64", "f32", "f64"))

BITS = "b16 b32 b64"
INTEGERS = "u16 u32 u64 s16 s32 s64"
BYTES = "b8 u8 s8"
HALVES = "f16 f16x2 bf16 bf16x2"
FLOATS = f"f32 f64 {HALVES}"
