"""Products of matrices in shared memory, by four warps together.

A factor is swizzled in panels whose lines are 128 bytes long. Unless it is transposed, a line runs along k.
"""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm, nvgpu, nvvm
from nvvmcore.transforms.lowering.descriptors import Descriptor
from nvvmcore.transforms.lowering.gpu.ids import WARP_SIZE, as_index, thread_rank
from nvvmcore.transforms.lowering.instructions import assembled, constant, i32, index_value, members
from nvvmcore.transforms.lowering.nvgpu.types import WGMMA_ROWS
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import Refusal
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    integer,
    llvm_type,
    struct,
    width_of,
)

_LINE = 128
# One instruction takes this many bytes of k.
_DEPTH = 32
_FACTORS = {"f16": "f16", "bf16": "bf16", "f32": "tf32", "tf32": "tf32", "f8E4M3FN": "e4m3", "f8E5M2": "e5m2"}
_FACTORS |= {"i1": "b1", "i8": "s8", "si8": "s8", "ui8": "u8"}


@lowers(nvgpu.WarpgroupGenerateDescriptorOp)
def _describe(tensor: ir.Value, tensorMap: ir.Value) -> ir.Value:
    """Pack the address, and the distances between panels and between groups of 8 lines, all over 16."""
    word, lines = integer(64), nvgpu.TensorMapDescriptorType(tensorMap.type).tensor.shape[0]
    address = llvm.lshr(llvm.ptrtoint(word, Descriptor(tensor).address()), constant(4, word))
    layout = 1 << 62 | (8 * _LINE >> 4) << 32 | (lines * _LINE >> 4) << 16
    return llvm.or_(llvm.and_(address, constant(2**14 - 1, word)), constant(layout, word))


def _moved(
    descriptor: ir.Value, *, row: int, along_k: int, is_transposed: bool, rows: int, depth: int
) -> ir.Value:
    """Describe the part of a factor that starts at a row, and so many bytes along k."""
    if is_transposed:  # only elements of two bytes can be
        distance = (row // WGMMA_ROWS * depth + along_k // 2) * _LINE
    else:
        distance = (along_k // _LINE * rows + row) * _LINE + along_k % _LINE
    return (
        llvm.add(converted(descriptor), constant(distance >> 4, integer(64)))
        if distance
        else converted(descriptor)
    )


@lowers(nvgpu.WarpgroupMmaOp)
def _multiply(op: nvgpu.WarpgroupMmaOp, waitGroup: int, transposeA: bool, transposeB: bool) -> ir.Value:
    a, b = (nvgpu.WarpgroupMatrixDescriptorType(one.type).tensor for one in (op.descriptorA, op.descriptorB))
    (m, k), n, bits = a.shape, b.shape[1], width_of(a)
    if unknown := {str(a.element_type), str(b.element_type)} - {*_FACTORS}:
        raise Refusal(f"a warpgroup does not multiply {min(unknown)}")
    if k * bits % (8 * _DEPTH):
        raise Refusal(f"k must be a multiple of {8 * _DEPTH // bits}, not {k}")
    sum_type = str(element_of(nvgpu.WarpgroupAccumulatorType(op.matrixC.type).fragmented)).replace("i", "s")
    types = _FACTORS[str(a.element_type)], _FACTORS[str(b.element_type)], sum_type
    shape = nvvm.MMAShapeAttr.get(WGMMA_ROWS, n, 8 * _DEPTH // bits)
    layouts = "col" if transposeA else "row", "row" if transposeB else "col"
    nvvm.WgmmaFenceAlignedOp()
    sums = members(converted(op.matrixC))
    for part in range(len(sums)):
        for along_k in range(0, k * bits // 8, _DEPTH):
            row = part * WGMMA_ROWS
            left = _moved(op.descriptorA, row=row, along_k=along_k, is_transposed=transposeA, rows=m, depth=k)
            right = _moved(op.descriptorB, row=0, along_k=along_k, is_transposed=transposeB, rows=n, depth=k)
            sums[part] = nvvm.WgmmaMmaAsyncOp(
                sums[part].type, sums[part], left, right, shape, *types, "one", "one", "one", *layouts
            ).result
    nvvm.WgmmaGroupSyncAlignedOp()
    nvvm.WgmmaWaitGroupSyncOp(waitGroup)
    return assembled(struct(*(one.type for one in sums)), sums)


@lowers(nvgpu.WarpgroupMmaStoreOp)
def _store(matrixD: ir.Value, dstMemref: ir.Value) -> None:
    """Each warp has 16 of each 64 rows. Of each 8 by 8 tile in those, a thread has two neighbours."""
    target, thread = Descriptor(dstMemref), llvm.urem(thread_rank(), i32(4 * WARP_SIZE))
    warp, lane = llvm.udiv(thread, i32(WARP_SIZE)), llvm.urem(thread, i32(WARP_SIZE))
    row = as_index(llvm.add(llvm.mul(warp, i32(16)), llvm.udiv(lane, i32(4))))
    column = as_index(llvm.mul(llvm.urem(lane, i32(4)), i32(2)))
    for part, registers in enumerate(members(converted(matrixD))):
        for number, value in enumerate(members(registers)):
            down, across = part * WGMMA_ROWS + number // 2 % 2 * 8, number // 4 * 8 + number % 2
            place = llvm.add(row, index_value(down)), llvm.add(column, index_value(across))
            llvm.store(value, target.address(place, in_bounds=True))


WARPGROUPS = LoweringTable(
    *(_describe, _multiply, _store),
    lowers(nvgpu.WarpgroupMmaInitAccumulatorOp)(lambda matrixC: llvm.mlir_zero(llvm_type(matrixC))),
)
