"""Matrices that a warp holds. Each row of a thread's vector is one register, or a few scalar ones."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm, nvgpu, nvvm
from nvvmcore.transforms.lowering.descriptors import Descriptor
from nvvmcore.transforms.lowering.instructions import assembled, bitcast, i32, members
from nvvmcore.transforms.lowering.rows import by_lanes
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    integer,
    llvm_type,
    shape_of,
    struct,
    width_of,
)

_PTX_TYPES = {"i4": "s4", "i8": "s8", "f16": "f16", "bf16": "bf16", "f32": "tf32", "f64": "f64"}


@lowers(nvgpu.LdMatrixOp)
def _load(
    srcMemref: ir.Value, indices: list[ir.Value], transpose: bool, numTiles: int, res: ir.VectorType
) -> ir.Value:
    type, row = (
        struct(*[integer(32)] * numTiles),
        llvm_type(ir.VectorType.get(res.shape[1:], res.element_type)),
    )
    loaded = nvvm.LdMatrixOp(
        type if numTiles > 1 else integer(32),
        Descriptor(srcMemref).address(indices),
        numTiles,
        "col" if transpose else "row",
        nvvm.LdStMatrixShapeAttr.get(8, 8),
        "b16",
    ).result
    return assembled(
        llvm_type(res), [bitcast(one, row) for one in (members(loaded) if numTiles > 1 else [loaded])]
    )


def _registers(matrix: ir.Value, *, is_factor: bool) -> list[ir.Value]:
    rows, element = members(converted(matrix)), element_of(matrix.type)
    if isinstance(element, ir.F16Type):
        return rows
    if is_factor and width_of(element) < 64:
        return [bitcast(row, integer(32)) for row in rows]
    return [llvm.extractelement(row, i32(lane)) for row in rows for lane in range(shape_of(row.type)[0])]


def _matrix(registers: list[ir.Value], type: ir.VectorType) -> ir.Value:
    if isinstance(type.element_type, ir.F16Type):
        return assembled(llvm_type(type), registers)
    rows, lanes = list[ir.Value](), type.shape[1]
    for number, register in enumerate(registers):
        row = rows.pop() if number % lanes else llvm.mlir_poison(ir.VectorType.get([lanes], register.type))
        rows.append(llvm.insertelement(row, register, i32(number % lanes)))
    return assembled(llvm_type(type), rows)


@lowers(nvgpu.MmaSyncOp, nvgpu.MmaSparseSyncOp)
def _multiply(
    op: nvgpu.MmaSyncOp | nvgpu.MmaSparseSyncOp, mmaShape: list[int], tf32Enabled: bool, res: ir.VectorType
) -> ir.Value:
    element = element_of(op.matrixA.type)
    name = _PTX_TYPES.get(str(element), "")
    only_if(name and (name != "tf32" or tf32Enabled))
    a, b = _registers(op.matrixA, is_factor=True), _registers(op.matrixB, is_factor=True)
    c = _registers(op.matrixC, is_factor=False)
    type, shape = struct(*(register.type for register in c)), nvvm.MMAShapeAttr.get(*mmaShape)
    product: nvvm.MmaOp | nvvm.MmaSpOp
    if isinstance(op, nvgpu.MmaSyncOp):
        product = nvvm.MmaOp(type, shape, "row", "col", a, b, c)
    else:
        metadata, selector = bitcast(op.sparseMetadata, integer(32)), i32(op.sparsitySelector.value)
        product = nvvm.MmaSpOp(type, shape, a, b, c, metadata, selector)
    product.multiplicandAPtxType = product.multiplicandBPtxType = nvvm.MMATypesAttr.get(nvvm.MMATypes[name])
    if isinstance(element, ir.IntegerType):
        product.intOverflowBehavior = nvvm.MMAIntOverflowAttr.get(nvvm.MMAIntOverflow.satfinite)
    return _matrix(members(product.result), res)


@lowers(nvgpu.RcpOp)
def _reciprocal(in_: ir.Value) -> list[ir.Value]:
    return by_lanes([in_.type], [in_], lambda types, lane: [nvvm.RcpApproxFtzF32Op(types[0], lane).result])


WARPS = LoweringTable(_load, _multiply, _reciprocal)
