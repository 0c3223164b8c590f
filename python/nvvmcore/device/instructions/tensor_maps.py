"""Tensor maps: their 128 bytes, whose layout is the simulator's own, and the boxes that they describe."""

import math
from collections.abc import Sequence

import numpy as np

from nvvmcore.device.ptx.types import TYPES, Array, Type
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.meetings import aligned
from nvvmcore.device.simulation.warps import Step, Warps
from nvvmcore.device.tensor_maps import ELEMENTS, SWIZZLES, Tiling

# The fields have the names and the numbering of `tensormap.replace`.
_LAYOUT = np.dtype(
    [("global_address", "u8"), ("global_stride", "u8", 5)]
    + [(name, "u4", 5) for name in ("global_dim", "box_dim", "element_stride")]
    + [(name, "u4") for name in ("rank", "elemtype", "interleave_layout", "swizzle_mode", "fill_mode")]
)
_PTX_ELEMENTS = [
    "u8",
    "u16",
    "u32",
    "s32",
    "u64",
    "s64",
    "f16",
    "f32",
    "f32.ftz",
    "f64",
    "bf16",
    "tf32",
    "tf32.ftz",
]


def encode(tiling: Tiling) -> bytes:
    def five(numbers: Sequence[int]) -> list[int]:
        return [*numbers, *[0] * 5][:5]

    axes = (
        five(tiling.strides),
        five([size % 2**32 for size in tiling.sizes]),
        five(tiling.box),
        five(tiling.steps),
    )
    element = _PTX_ELEMENTS.index(ELEMENTS[tiling.data_type])
    modes = len(tiling.sizes) - 1, element, tiling.interleave, tiling.swizzle, tiling.fill
    return np.array((tiling.address, *axes, *modes), _LAYOUT).tobytes()


def tiling_at(w: Warps, address: Array) -> Tiling:
    """Read the tensor map at the generic address of the one active lane."""
    lanes = w.lanes.repeat(2)
    memory.check_aligned(w, address, 64, "it reads a tensor map", lanes)
    w.forbid(
        memory.is_in_window(address, "local") | memory.is_in_window(address, "shared"),
        "a tensor map must be in global or constant memory, or be a grid constant",
        lanes,
    )
    record = memory.load(w, "generic", address + np.array([0, 64]), 64, lanes).ravel().view(_LAYOUT)[0]
    start, strides, sizes, box, steps, last, element, interleave, swizzle, fill = (
        one.tolist() for one in record
    )
    if last > 4 or element >= len(_PTX_ELEMENTS):
        raise w.failure(f"there is no tensor map at {address[0]:#x}")
    sizes, rank = [size or 2**32 for size in sizes], last + 1
    data_type = ELEMENTS.index(_PTX_ELEMENTS[element])
    tiling = Tiling(
        data_type, start, sizes[:rank], strides[:last], box[:rank], steps[:rank], interleave, swizzle, 0, fill
    )
    if complaint := tiling.complaint():
        raise w.failure(f"the tensor map at {address[0]:#x} is not valid: {complaint}")
    if interleave:
        raise w.failure("the simulator has no interleaved tensor maps")
    return tiling


def swizzled(addresses: Array, width: Array | int, base: Array | int = 0) -> Array:
    """Within each `width` bytes, pieces of 16 change places by the number of their line of 128."""
    moved: Array = addresses ^ ((addresses >> 7) - base << 4 & width - 16)
    return moved


def box_at(w: Warps, tiling: Tiling, corner: list[int], start: Array) -> tuple[Array, Array, Array]:
    """For each element of a box: its addresses in shared memory and the tensor, and whether it is inside."""
    size, width = TYPES[tiling.element].size, SWIZZLES[tiling.swizzle]
    steps = [1, *tiling.steps[1:]]  # the hardware has no steps along the innermost axis
    count = math.prod(-(-length // step) for length, step in zip(tiling.box, steps, strict=True))
    memory.check_aligned(w, start, 128, "its box in shared memory starts")
    for is_wrong, message in (
        (
            len(corner) != len(steps),
            f"it has {len(corner)} coordinates, and the tensor has {len(steps)} axes",
        ),
        (
            corner[0] * size % 16,
            f"misaligned: its box starts {corner[0] * size} bytes into a row, not a multiple of 16",
        ),
        (count * size > len(w.batch.layout.room), f"out of bounds: its box has {count * size} bytes"),
        (
            width > tiling.box[0] * size,
            "the simulator has no boxes whose rows are shorter than their swizzle",
        ),
    ):
        if is_wrong:
            raise w.failure(message)
    addresses, is_inside = np.array([tiling.address % 2**63]), np.array([True])
    for first, length, step, extent, stride in zip(
        corner, tiling.box, steps, tiling.sizes, [size, *tiling.strides], strict=True
    ):
        along = first + np.arange(0, length, step)[:, None]
        addresses, is_inside = (
            (addresses + along * stride).ravel(),
            (is_inside & (along >= 0) & (along < extent)).ravel(),
        )
    return swizzled(start + size * np.arange(count), width or 16), addresses, is_inside


@instruction("tensormap.replace.tile", "b32 b64")
def _replace(op: Op, type: Type) -> Step:
    fields = {name: field for name, field in (_LAYOUT.fields or {}).items() if field[0].base == type.dtype}
    (dtype, offset, *_), space, _ = fields[op.choice(" ".join(fields))], op.space(), op.choice("b1024")
    address = op.address(space)
    offset += op.constant(range(5)) * type.size if dtype.shape else 0
    value = op.source(type)
    return lambda w: memory.store(w, space, address(w) + offset, value(w))


@instruction("tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release")
def _copy(op: Op) -> Step:
    op.ignore("cta cluster gpu sys sync aligned")
    to, source, size = op.address("global"), op.address("shared"), op.constant((128,))
    return aligned(lambda w: memory.store(w, "global", to(w), memory.load(w, "shared", source(w), size)))
