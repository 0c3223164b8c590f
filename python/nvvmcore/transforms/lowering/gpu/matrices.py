"""The `subgroup_mma` ops, as `wmma`. A matrix is the struct of one thread's registers."""

from __future__ import annotations

from collections.abc import Callable

from nvvmcore import ir
from nvvmcore.dialects import gpu, llvm, nvvm
from nvvmcore.dialects.nvvm.matrices import MMATypes
from nvvmcore.dialects.nvvm.wmma import VARIANTS, MMAFrag, wmma_fragment
from nvvmcore.transforms.lowering.descriptors import Descriptor
from nvvmcore.transforms.lowering.instructions import as_i32, assembled, bitcast, i32, members, splat
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import PassOver, Refusal, TypeRules, only_if
from nvvmcore.transforms.lowering.types import converted, llvm_type, shape_of, struct, width_of

_FACTORS = {"f16": "f16", "f32": "tf32", "f64": "f64", "i8": "s8", "si8": "s8", "ui8": "u8"}
_SUMS = {"f16": "f16", "f32": "f32", "f64": "f64", "i32": "s32", "si32": "s32"}


def _variant(type: ir.Type) -> tuple[tuple[int, int, int], MMAFrag, MMATypes]:
    """Give the shape of the first product that a matrix fits, its role there, and its type of element."""
    matrix = gpu.MMAMatrixType(type)
    role = MMAFrag[matrix.operand[0].lower()]
    element = (_SUMS if role is MMAFrag.c else _FACTORS).get(str(matrix.element))
    for variant in VARIANTS:
        for m, n, k in variant.shapes:
            is_taken = element in (variant.accumulators if role is MMAFrag.c else variant.inputs)
            if element and is_taken and [[m, k], [k, n], [m, n]][role] == list(matrix.shape):
                return (m, n, k), role, MMATypes[element]
    raise PassOver


def _registers(matrix: ir.Type) -> ir.Type:
    return struct(*(ir.Type.parse(str(register)) for register in wmma_fragment(*_variant(matrix))))


def _given(matrix: ir.Type, build: Callable[[ir.Type], ir.OpView]) -> ir.Value:
    """Make a matrix by an op of nvvm, which gives a single `f64` as it is."""
    type = llvm.StructType(llvm_type(matrix))
    if type == struct(ir.F64Type.get()):
        return assembled(type, build(ir.F64Type.get()).results)
    return build(type).result


def _layout(is_transposed: bool) -> str:
    return "col" if is_transposed else "row"


@lowers(gpu.SubgroupMmaLoadMatrixOp)
def _load(
    srcMemref: ir.Value, indices: list[ir.Value], leadDimension: int, transpose: bool, res: ir.Type
) -> ir.Value:
    (shape, role, element), address = _variant(res), Descriptor(srcMemref).address(indices)
    stride = i32(leadDimension)
    return _given(
        res,
        lambda type: nvvm.WMMALoadOp(
            type, address, stride, *shape, _layout(transpose), str(element), str(role)
        ),
    )


@lowers(gpu.SubgroupMmaStoreMatrixOp)
def _store(
    src: ir.Value, dstMemref: ir.Value, indices: list[ir.Value], leadDimension: int, transpose: bool
) -> None:
    (shape, _, element), address = _variant(src.type), Descriptor(dstMemref).address(indices)
    nvvm.WMMAStoreOp(
        address, *shape, _layout(transpose), str(element), members(converted(src)), i32(leadDimension)
    )


@lowers(gpu.SubgroupMmaComputeOp)
def _multiply(opA: ir.Value, opB: ir.Value, opC: ir.Value, a_transpose: bool, b_transpose: bool) -> ir.Value:
    (shape, _, factor), total = _variant(opA.type), _variant(opC.type)[2]
    if _variant(opB.type)[2] is not factor:
        raise Refusal("tensor cores multiply only two matrices with one type of element")
    values = [value for matrix in (opA, opB, opC) for value in members(converted(matrix))]
    layouts = _layout(a_transpose), _layout(b_transpose)
    return _given(
        opC.type, lambda type: nvvm.WMMAMmaOp(type, *shape, *layouts, str(factor), str(total), values)
    )


def _lanes(matrix: ir.Type) -> ir.VectorType:
    """Give the vector of all the elements that a thread holds."""
    registers, element = (
        llvm.StructType(llvm_type(matrix)).members,
        llvm_type(gpu.MMAMatrixType(matrix).element),
    )
    bits = width_of(registers[0]) * [1, *shape_of(registers[0])][-1]
    return ir.VectorType.get([len(registers) * bits // width_of(element)], element)


def _unpacked(matrix: ir.Value) -> ir.Value:
    registers = members(converted(matrix))
    word = ir.IntegerType.get_signless(64 if isinstance(registers[0].type, ir.F64Type) else 32)
    words: ir.Value = llvm.mlir_poison(ir.VectorType.get([len(registers)], word))
    for number, register in enumerate(registers):
        words = llvm.insertelement(words, bitcast(register, word), i32(number))
    return bitcast(words, _lanes(matrix.type))


def _packed(lanes: ir.Value, matrix: ir.Type) -> ir.Value:
    type = llvm.StructType(llvm_type(matrix))
    word = ir.IntegerType.get_signless(64 if isinstance(type.members[0], ir.F64Type) else 32)
    words = bitcast(lanes, ir.VectorType.get([len(type.members)], word))
    parts = (bitcast(llvm.extractelement(words, i32(at)), one) for at, one in enumerate(type.members))
    return assembled(type, parts)


_ELEMENTWISE = {
    "addf": "fadd",
    "subf": "fsub",
    "mulf": "fmul",
    "divf": "fdiv",
    "negatef": "fneg",
    "maxf": "intr.maximum",
    "minf": "intr.minimum",
    "addi": "add",
    "subi": "sub",
    "muli": "mul",
    "divs": "sdiv",
    "divu": "udiv",
    "negates": "sub",
}


@lowers(gpu.SubgroupMmaElementwiseOp)
def _elementwise(args: list[ir.Value], opType: gpu.MMAElementwiseOp, res: ir.Type) -> ir.Value:
    """Which element a register holds is the GPU's secret, so only matrices of one role and type can meet."""
    only_if(str(opType) in _ELEMENTWISE and all(argument.type == res for argument in args))
    type, operands = _lanes(res), [_unpacked(argument) for argument in args]
    if opType == gpu.MMAElementwiseOp.NEGATES:
        operands.insert(0, llvm.mlir_zero(type))
    return _packed(ir.Operation.create(f"llvm.{_ELEMENTWISE[str(opType)]}", [type], operands).result, res)


@lowers(gpu.SubgroupMmaExtractThreadLocalOp)
def _extract(matrix: ir.Value, indices: list[ir.Value]) -> ir.Value:
    only_if(len(indices) == 1)
    return llvm.extractelement(_unpacked(matrix), as_i32(indices[0]))


@lowers(gpu.SubgroupMmaInsertThreadLocalOp)
def _insert(value: ir.Value, matrix: ir.Value, indices: list[ir.Value]) -> ir.Value:
    only_if(len(indices) == 1)
    return _packed(llvm.insertelement(_unpacked(matrix), converted(value), as_i32(indices[0])), matrix.type)


TYPES: TypeRules = {gpu.MMAMatrixType: _registers}
MATRICES = LoweringTable(
    *(_load, _store, _multiply, _elementwise, _extract, _insert),
    lowers(gpu.SubgroupMmaConstantMatrixOp)(
        lambda value, res: _packed(splat(converted(value), _lanes(res)), res)
    ),
)
