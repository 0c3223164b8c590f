"""Descriptions of tensors, which the tensor memory accelerator (TMA) copies a box at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from nvvmcore.device.arrays import Strided, strided
from nvvmcore.device.ptx.types import TYPES

# In the order of CUDA's `CUtensorMapDataType`.
ELEMENTS = [
    "u8",
    "u16",
    "u32",
    "s32",
    "u64",
    "s64",
    "f16",
    "f32",
    "f64",
    "bf16",
    "f32.ftz",
    "tf32",
    "tf32.ftz",
]
SWIZZLES = (0, 32, 64, 128)


class Tiling(NamedTuple):
    """The arguments of CUDA's `cuTensorMapEncodeTiled`. The innermost axis is first, and has no stride."""

    data_type: int
    address: int
    sizes: Sequence[int]
    strides: Sequence[int]
    box: Sequence[int]
    steps: Sequence[int]
    interleave: int = 0
    swizzle: int = 0
    l2_promotion: int = 0
    fill: int = 0

    @property
    def element(self) -> str:
        return ELEMENTS[self.data_type].removesuffix(".ftz")

    def complaint(self) -> str | None:
        """The first of the hardware's rules that is broken."""
        rank = len(self.sizes)
        if not 1 <= rank <= 5 or not len(self.box) == len(self.steps) == len(self.strides) + 1 == rank:
            return f"it needs from 1 to 5 axes, and a box with as many; they have {rank} and {len(self.box)}"
        for what, numbers, least, most in (
            ("element type", [self.data_type], 0, len(ELEMENTS) - 1),
            ("interleave", [self.interleave], 0, 2),
            ("swizzle mode", [self.swizzle], 0, len(SWIZZLES) - 1),
            ("L2 promotion", [self.l2_promotion], 0, 3),
            ("fill mode", [self.fill], 0, 1),
            ("sizes", self.sizes, 1, 2**32),
            ("strides in bytes", self.strides, 0, 2**40 - 1),
            ("box's sizes", self.box, 1, 256),
            ("steps", self.steps, 1, 8),
        ):
            if wrong := [number for number in numbers if not least <= number <= most]:
                return f"its {what} must be from {least} to {most}, and not {wrong[0]}"
        row = self.box[0] * TYPES[self.element].size
        for what, numbers in ("address", [self.address]), ("strides", self.strides), ("box's rows", [row]):
            if wrong := [number for number in numbers if number % 16]:
                return f"its {what} must be a multiple of 16 bytes, and not {wrong[0]}"
        if self.swizzle and not self.interleave and row > SWIZZLES[self.swizzle]:
            return (
                f"its box's rows have {row} bytes, which is more than its swizzle of {SWIZZLES[self.swizzle]}"
            )
        if self.fill and not TYPES[self.element].is_float:
            return "only floats can be filled with NaN"
        return None

    def checked(self) -> "Tiling":
        if complaint := self.complaint():
            raise ValueError(f"the tensor map is not valid: {complaint}")
        return self


class TensorMap(NamedTuple):
    """An argument for `launch`. The tiling gets its address when the array is on the device."""

    array: Strided
    tiling: Tiling


def tensor_map(
    array: Any, box: Sequence[int], *, swizzle: int = 0, steps: Sequence[int] | None = None, nan: bool = False
) -> TensorMap:
    """Describe an array for TMA, which copies boxes of the shape `box`. Axes are in NumPy's order.

    `swizzle` is 0, 32, 64 or 128 bytes, and `steps` takes every nth element along each axis.
    What a box has outside the array is read as zero, or with `nan` as NaN.
    """
    view = strided(array)
    size = view.dtype.itemsize
    if swizzle not in SWIZZLES:
        raise ValueError(f"swizzle must be 0, 32, 64 or 128, and not {swizzle!r}")
    if size > 8 or (view.shape and view.shape[-1] > 1 and view.strides[-1] != size):
        raise ValueError("a tensor map needs elements of at most 8 bytes, with no gaps along the last axis")
    names = (name for name in ELEMENTS if name in TYPES and TYPES[name].dtype == view.dtype)
    tiling = Tiling(
        data_type=ELEMENTS.index(next(names, f"u{8 * size}")),
        address=0,
        sizes=view.shape[::-1],
        strides=view.strides[-2::-1],
        box=tuple(box)[::-1],
        steps=tuple(steps or [1] * len(view.shape))[::-1],
        swizzle=SWIZZLES.index(swizzle),
        fill=int(nan),
    )
    return TensorMap(view, tiling.checked())
