"""What the types of nvgpu are in LLVM."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import nvgpu
from nvvmcore.transforms.lowering.tracing import TypeRules, only_if
from nvvmcore.transforms.lowering.types import SHARED, integer, llvm_type, struct, width_of

# The rows of the accumulator that one `wgmma` computes.
WGMMA_ROWS = 64


def barriers_of(group: nvgpu.MBarrierGroupType) -> ir.MemRefType:
    """Give the memref that holds a group of barriers."""
    return ir.MemRefType.get(
        [group.num_barriers], integer(64), memory_space=ir.IntegerAttr.get(integer(64), SHARED)
    )


def _accumulator(accumulator: nvgpu.WarpgroupAccumulatorType) -> ir.Type:
    """For each 64 rows, a thread's registers. Two `f16` share one."""
    (rows, columns), element = accumulator.fragmented.shape, accumulator.fragmented.element_type
    only_if(width_of(element) in (16, 32))
    register = ir.VectorType.get([2], element) if width_of(element) == 16 else element
    return struct(*[struct(*[register] * (columns * width_of(element) // 64))] * (rows // WGMMA_ROWS))


TYPES: TypeRules = {
    nvgpu.DeviceAsyncTokenType: "i32",
    nvgpu.MBarrierTokenType: "i64",
    nvgpu.MBarrierGroupType: lambda group: llvm_type(barriers_of(group)),
    nvgpu.TensorMapDescriptorType: "!llvm.ptr",
    nvgpu.WarpgroupMatrixDescriptorType: "i64",
    nvgpu.WarpgroupAccumulatorType: _accumulator,
}
