"""`mma` with block scaling: each short run of a row of A, or of a column of B, has a scale factor."""

from __future__ import annotations

from nvvmcore.define import Enum, Record, TypeInfo, attribute, check, i16, i32, operand, unit
from nvvmcore.define.llvm_forms import Immediate, Operand, Term, llvm_form
from nvvmcore.dialects.llvm.types import llvm_type
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, call, must_be
from nvvmcore.dialects.nvvm.chips import only
from nvvmcore.dialects.nvvm.matrices import Fragment, MMATypes, MMATypesAttr, Registers, shape_name, sizes
from nvvmcore.dialects.nvvm.mma import NARROW_FLOATS, MmaVariant, Product, WarpProductOp


class ScaleVecSize(Enum, spelling=str.lower):
    """How many scale factors a row of A, or a column of B, has."""

    X1, X2, X4 = Enum.cases(3)


class ScaleVecSizeAttr(NVVMEnumAttr, name="scale_vec_size", enum=ScaleVecSize):
    """PTX's `.scale_vec`."""


class BlockScaleFormat(Enum, spelling=str.lower):
    """The unsigned 8-bit float type of the scale factors."""

    UE8M0, UE4M3 = Enum.cases(2)


class BlockScaleFormatAttr(NVVMEnumAttr, name="block_scale_format", enum=BlockScaleFormat):
    """PTX's `.stype`."""


class MMABlockScaleKind(Enum, spelling=str.lower):
    """The family of scaled formats: narrow floats that take a byte each, or 4-bit floats packed in pairs."""

    MXF8F6F4, MXF4, MXF4NVF4 = Enum.cases(3)


class MMABlockScaleKindAttr(NVVMEnumAttr, name="block_scale_kind", enum=MMABlockScaleKind):
    """PTX's `.kind` on a product with block scaling."""


SCALES = {
    MMABlockScaleKind.MXF8F6F4: ["x1 with ue8m0"],
    MMABlockScaleKind.MXF4: ["x2 with ue8m0"],
    MMABlockScaleKind.MXF4NVF4: ["x2 with ue8m0", "x4 with ue4m3"],
}


def scaled_variant(kind: MMABlockScaleKind, *, sparse: bool) -> MmaVariant:
    """Give the types and the one shape of a kind: a dense row of A is 256 bits long."""
    inputs, bits = (NARROW_FLOATS, 8) if kind is MMABlockScaleKind.MXF8F6F4 else ("e2m1", 4)
    shape = (16, 8, (512 if sparse else 256) // bits)
    return MmaVariant(inputs, "f32", shape, selectors=(1,) if sparse else (), bits=bits)


def _name(
    shape: Record,
    kind: MMABlockScaleKind,
    size: ScaleVecSize,
    inputs: tuple[MMATypes | None, ...],
    scales: BlockScaleFormat,
) -> str:
    types = ".".join(map(str, ("f32", *inputs, "f32", scales)))
    return f"block.scale.{shape_name(sizes(shape))}.row.col.{kind}.scale.{size.spelling[1]}x.{types}"


class _ScaleOperands(WarpProductOp):
    """The scale factors are bytes of `scaleAData` and `scaleBData`. The ids pick the bytes and threads."""

    fields_come_last = True
    scaleAData = operand(i32)
    byteIdA = operand(i16)
    threadIdA = operand(i16)
    scaleBData = operand(i32)
    byteIdB = operand(i16)
    threadIdB = operand(i16)


class _ScaledProductOp(_ScaleOperands, since=only(120, families=True)):
    multiplicandAPtxType = attribute(MMATypesAttr, optional=True)
    multiplicandBPtxType = attribute(MMATypesAttr, optional=True)
    scaleVecSize = attribute(ScaleVecSizeAttr)
    blockScaleFormat = attribute(BlockScaleFormatAttr)
    kind = attribute(MMABlockScaleKindAttr)

    @check
    def scales_suit_the_kind(
        scaleVecSize: ScaleVecSize, blockScaleFormat: BlockScaleFormat, kind: MMABlockScaleKind
    ) -> str | None:
        return must_be(f"the scales of {kind}", f"{scaleVecSize} with {blockScaleFormat}", *SCALES[kind])


class MmaBlockScaleOp(_ScaledProductOp, name="mma.block_scale"):
    """Scale two dense matrices of narrow floats, multiply them and add a third, across a warp."""

    operandA = operand(llvm_type, variadic=True)
    operandB = operand(llvm_type, variadic=True)
    operandC = operand(llvm_type, variadic=True)

    @check
    def is_an_instruction(
        res: TypeInfo,
        shape: Record,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        kind: MMABlockScaleKind,
        operandA: Fragment,
        operandB: Fragment,
        operandC: Fragment,
    ) -> str | None:
        product = Product(shape, multiplicandAPtxType, multiplicandBPtxType, operandA, operandB, operandC)
        return product.check([scaled_variant(kind, sparse=False)], res)

    @llvm_form
    def _form(
        shape: Record,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        scaleVecSize: ScaleVecSize,
        blockScaleFormat: BlockScaleFormat,
        kind: MMABlockScaleKind,
    ) -> Term:
        name = _name(
            shape, kind, scaleVecSize, (multiplicandAPtxType, multiplicandBPtxType), blockScaleFormat
        )
        return call(f"mma.{name}")


class MmaSpBlockScaleOp(_ScaledProductOp, name="mma.sp.block_scale"):
    """Scale, multiply and add across a warp, where half of A is zeros that are left out."""

    orderedMetadata = attribute(unit)
    operandA = operand(llvm_type, variadic=True)
    operandB = operand(llvm_type, variadic=True)
    operandC = operand(llvm_type, variadic=True)
    sparseMetadata = operand(i32)
    sparsitySelector = operand(i32)

    @check
    def is_an_instruction(
        res: TypeInfo,
        shape: Record,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        kind: MMABlockScaleKind,
        orderedMetadata: bool,
        operandA: Fragment,
        operandB: Fragment,
        operandC: Fragment,
        sparsitySelector_value: object,
    ) -> str | None:
        if not orderedMetadata:
            return "it needs `orderedMetadata`, since PTX has no other form"
        product = Product(shape, multiplicandAPtxType, multiplicandBPtxType, operandA, operandB, operandC)
        return product.check([scaled_variant(kind, sparse=True)], res, sparsitySelector_value)

    @llvm_form
    def _form(
        shape: Record,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        scaleVecSize: ScaleVecSize,
        blockScaleFormat: BlockScaleFormat,
        kind: MMABlockScaleKind,
        operandA: Registers,
        operandB: Registers,
        operandC: Registers,
        sparseMetadata: Operand,
        sparsitySelector: Operand,
        scaleAData: Operand,
        byteIdA: Operand,
        threadIdA: Operand,
        scaleBData: Operand,
        byteIdB: Operand,
        threadIdB: Operand,
    ) -> Term:
        name = _name(
            shape, kind, scaleVecSize, (multiplicandAPtxType, multiplicandBPtxType), blockScaleFormat
        )
        return call(
            f"mma.sp.ordered.metadata.{name}",
            (operandA, operandB, operandC, sparseMetadata, Immediate(sparsitySelector)),
            (scaleAData, byteIdA, threadIdA, scaleBData, byteIdB, threadIdB),
            needs=None if kind is MMABlockScaleKind.MXF8F6F4 else only(120, 121),
        )
