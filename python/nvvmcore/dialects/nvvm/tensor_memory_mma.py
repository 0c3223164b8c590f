"""`tcgen05.mma`: one thread starts `D = A * B + D`, with D in tensor memory.

B lies in shared memory and is given by a descriptor. So is A, unless it lies in tensor memory. `idesc` packs
the shapes and exact types, and where `enableInputD` is false the product replaces D.
"""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, i1, i8, i32, i64, operand, result, unit, vector
from nvvmcore.define.llvm_forms import Immediate, Operand, Step, Term, cast, constant, llvm_form
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import SM20, TENSOR_MEMORY, Chips, only
from nvvmcore.dialects.nvvm.enums import CTAGroupKind, CTAGroupKindAttr
from nvvmcore.dialects.nvvm.memory_spaces import tensor_pointer
from nvvmcore.dialects.nvvm.scaled_mma import MMABlockScaleKind, MMABlockScaleKindAttr
from nvvmcore.dialects.nvvm.tensor_memory import Tcgen05Op


class Tcgen05MMAKind(Enum, spelling=str.lower):
    """The family of the element types of A and B."""

    F8F6F4, I8, F16, TF32 = map(Enum.case, (2, 3, 0, 1))


class Tcgen05MMAKindAttr(NVVMEnumAttr, name="tcgen05_mma_kind", enum=Tcgen05MMAKind):
    """PTX's `.kind` on `tcgen05.mma`."""


class Tcgen05MMACollectorOp(Enum, spelling=str.lower):
    """Whether a matrix is read from the tensor core's collector buffer, and whether it stays there."""

    DISCARD, LASTUSE, FILL, USE = Enum.cases(4)


class Tcgen05MMACollectorOpAttr(NVVMEnumAttr, name="tcgen05_mma_collectorop", enum=Tcgen05MMACollectorOp):
    """The last part of PTX's `.collector::buffer::op`."""


class Tcgen05MMACollectorBBuffer(Enum, spelling=str.lower):
    """One of the four collector buffers for B."""

    B0, B1, B2, B3 = Enum.cases(4)


class Tcgen05MMACollectorBBufferAttr(
    NVVMEnumAttr, name="tcgen05_mma_collectorb", enum=Tcgen05MMACollectorBBuffer
):
    """The middle part of PTX's `.collector::buffer::op`."""


class Tcgen05MMABlockScale(Enum, spelling=str.lower):
    """How many elements share a scale factor."""

    DEFAULT, BLOCK16, BLOCK32 = Enum.cases(3)


class Tcgen05MMABlockScaleAttr(NVVMEnumAttr, name="tcgen05_mma_block_scale", enum=Tcgen05MMABlockScale):
    """PTX's `.block16` and `.block32`, or neither."""


BLOCKS = {
    MMABlockScaleKind.MXF8F6F4: (Tcgen05MMABlockScale.DEFAULT, Tcgen05MMABlockScale.BLOCK32),
    MMABlockScaleKind.MXF4: (Tcgen05MMABlockScale.DEFAULT, Tcgen05MMABlockScale.BLOCK32),
    MMABlockScaleKind.MXF4NVF4: (Tcgen05MMABlockScale.BLOCK16, Tcgen05MMABlockScale.BLOCK32),
}
# A bit for each lane of the CTAs that take part.
LANE_MASKS = {CTAGroupKind.CTA_1: vector(4, i32), CTAGroupKind.CTA_2: vector(8, i32)}

_matrix_a = tensor_pointer | i64
_lane_mask = LANE_MASKS[CTAGroupKind.CTA_1] | LANE_MASKS[CTAGroupKind.CTA_2]
_SCALE_AND_MASK = "(`scale` `=` $scaleInputD^)? (`mask` `=` $disableOutputLane^)?"


def _syntax(more: str) -> str:
    matrices = "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD"
    return f"{matrices} {more} attr-dict `:` `(` type(operands) `)`"


def _source(matrixA: Operand, sparseMetadata: Operand | None) -> str:
    return ".sp" * bool(sparseMetadata) + (".tensor" if matrixA.type == tensor_pointer else ".shared")


def _needs(kind: Tcgen05MMAKind) -> Chips | None:
    return only(100, 110) if kind is Tcgen05MMAKind.I8 else None


class Tcgen05MmaSmemDescOp(NVVMOp, name="tcgen05.mma_smem_desc", since=SM20):
    """Pack the place and layout of a matrix in shared memory into a descriptor, by plain arithmetic."""

    res = result(i64)
    startAddr = operand(i32)
    leadingDimOffset = operand(i32)
    strideDimOffset = operand(i32)
    baseOffset = operand(i8)
    leadingDimMode = operand(i1)
    swizzleMode = operand(i8)
    syntax = "`(` operands `)` attr-dict `:` `(` type(operands) `)` `->` type($res)"

    @llvm_form
    def _form(
        startAddr: Operand,
        leadingDimOffset: Operand,
        strideDimOffset: Operand,
        baseOffset: Operand,
        leadingDimMode: Operand,
        swizzleMode: Operand,
    ) -> Term:
        def field(value: Operand, bits: int, shift: int) -> Term:
            kept = Step("llvm.and", i32, cast("zext", value, i32), constant((1 << bits) - 1))
            return Step("llvm.shl", i64, cast("zext", kept, i64), constant(shift, i64))

        # Bit 46 is fixed.
        parts = [field(startAddr, 14, 0), field(leadingDimOffset, 14, 16), field(strideDimOffset, 14, 32)]
        parts += [constant(1 << 46, i64), field(baseOffset, 3, 49), field(leadingDimMode, 1, 52)]
        descriptor = constant(0, i64)
        for part in (*parts, field(swizzleMode, 3, 61)):
            descriptor = Step("llvm.or", i64, descriptor, part)
        return descriptor


class _UnscaledOp(Tcgen05Op):
    """D is first halved `scaleInputD` times, a constant. The lanes in the mask are left as they are."""

    kind = attribute(Tcgen05MMAKindAttr)
    ctaGroup = attribute(CTAGroupKindAttr)
    collectorOp = attribute(Tcgen05MMACollectorOpAttr, default=Tcgen05MMACollectorOp.DISCARD)
    aShift = attribute(unit)
    matrixD = operand(tensor_pointer)
    matrixA = operand(_matrix_a)
    matrixB = operand(i64)
    idesc = operand(i32)
    enableInputD = operand(i1)

    @check
    def shifts_a_in_tensor_memory(
        aShift: bool, matrixA: TypeInfo, collectorOp: Tcgen05MMACollectorOp
    ) -> str | None:
        if aShift and matrixA != tensor_pointer:
            return "`aShift` needs A in tensor memory, not a descriptor"
        if aShift and collectorOp in (Tcgen05MMACollectorOp.FILL, Tcgen05MMACollectorOp.USE):
            return f"with `aShift` A cannot stay in the collector, as `{collectorOp}` asks"
        return None

    @check
    def scale_is_supported(
        kind: Tcgen05MMAKind, scaleInputD: TypeInfo | None, scaleInputD_value: object
    ) -> str | None:
        if scaleInputD is not None and kind not in (Tcgen05MMAKind.F16, Tcgen05MMAKind.TF32):
            return f"only the kinds f16 and tf32 can scale D, not {kind}"
        if isinstance(scaleInputD_value, int) and not 0 <= scaleInputD_value <= 15:
            return f"the scale must be from 0 to 15, not {scaleInputD_value}"
        return None

    @check
    def mask_covers_the_lanes(ctaGroup: CTAGroupKind, disableOutputLane: TypeInfo | None) -> str | None:
        if disableOutputLane is None:
            return None
        return must_be(f"the mask of {ctaGroup}", disableOutputLane, LANE_MASKS[ctaGroup])

    @llvm_form
    def _form(
        kind: Tcgen05MMAKind,
        ctaGroup: CTAGroupKind,
        collectorOp: Tcgen05MMACollectorOp,
        aShift: bool,
        scaleInputD: Operand | None,
        disableOutputLane: Operand | None,
        matrixD: Operand,
        matrixA: Operand,
        matrixB: Operand,
        idesc: Operand,
        enableInputD: Operand,
        sparseMetadata: Operand | None = None,
    ) -> Term:
        matrices = matrixD, matrixA, matrixB, idesc, enableInputD, sparseMetadata
        name = f"tcgen05.mma{_source(matrixA, sparseMetadata)}{'.scale_d' * bool(scaleInputD)}"
        # With a mask, the name says the group.
        name += f".disable_output_lane.cg{ctaGroup + 1}" * bool(disableOutputLane) + ".ashift" * aShift
        options = constant(kind), None if disableOutputLane else constant(ctaGroup + 1), constant(collectorOp)
        needs = only(100, families=True) if scaleInputD else _needs(kind)
        return call(
            name, matrices, scaleInputD and Immediate(scaleInputD), disableOutputLane, options, needs=needs
        )


class Tcgen05MMAOp(_UnscaledOp, name="tcgen05.mma"):
    """Start a product of dense matrices. It may scale D down first, and leave some lanes of D alone."""

    scaleInputD = operand(i64, optional=True)
    disableOutputLane = operand(_lane_mask, optional=True)
    syntax = _syntax(_SCALE_AND_MASK)


class Tcgen05MMASparseOp(_UnscaledOp, name="tcgen05.mma.sp"):
    """Start a product in which half of A is zeros that are left out. The metadata places the other half."""

    sparseMetadata = operand(tensor_pointer)
    scaleInputD = operand(i64, optional=True)
    disableOutputLane = operand(_lane_mask, optional=True)
    syntax = _syntax(f"`,` $sparseMetadata {_SCALE_AND_MASK}")


class _BlockScaledOp(Tcgen05Op):
    kind = attribute(MMABlockScaleKindAttr)
    ctaGroup = attribute(CTAGroupKindAttr)
    blockScale = attribute(Tcgen05MMABlockScaleAttr, default=Tcgen05MMABlockScale.DEFAULT)
    collectorOp = attribute(Tcgen05MMACollectorOpAttr, default=Tcgen05MMACollectorOp.DISCARD)
    matrixD = operand(tensor_pointer)
    matrixA = operand(_matrix_a)
    matrixB = operand(i64)
    idesc = operand(i32)
    enableInputD = operand(i1)

    @check
    def block_suits_the_kind(kind: MMABlockScaleKind, blockScale: Tcgen05MMABlockScale) -> str | None:
        return must_be(f"the `blockScale` of {kind}", blockScale, *BLOCKS[kind])

    @llvm_form
    def _form(
        kind: MMABlockScaleKind,
        ctaGroup: CTAGroupKind,
        blockScale: Tcgen05MMABlockScale,
        collectorOp: Tcgen05MMACollectorOp,
        scaleA: Operand,
        scaleB: Operand,
        matrixD: Operand,
        matrixA: Operand,
        matrixB: Operand,
        idesc: Operand,
        enableInputD: Operand,
        sparseMetadata: Operand | None = None,
    ) -> Term:
        matrices = matrixD, matrixA, matrixB, idesc, enableInputD, sparseMetadata
        name = f"tcgen05.mma{_source(matrixA, sparseMetadata)}.{kind}.block_scale"
        needs = (
            only(100, 103, 110)
            if sparseMetadata and kind is not MMABlockScaleKind.MXF8F6F4
            else TENSOR_MEMORY
        )
        if blockScale is not Tcgen05MMABlockScale.DEFAULT:
            name, needs = f"{name}.{blockScale}", needs.from_ptx(88)
        return call(
            name, matrices, scaleA, scaleB, constant(ctaGroup + 1), constant(collectorOp), needs=needs
        )


class Tcgen05MMABlockScaleOp(_BlockScaledOp, name="tcgen05.mma.block_scale"):
    """Start a product of dense matrices of narrow floats, whose scale factors lie in tensor memory."""

    scaleA = operand(tensor_pointer)
    scaleB = operand(tensor_pointer)
    syntax = _syntax("`,` $scaleA `,` $scaleB")


class Tcgen05MMASparseBlockScaleOp(_BlockScaledOp, name="tcgen05.mma.sp.block_scale"):
    """Start a product with scale factors, in which half of A is zeros that are left out."""

    sparseMetadata = operand(tensor_pointer)
    scaleA = operand(tensor_pointer)
    scaleB = operand(tensor_pointer)
    syntax = _syntax("`,` $sparseMetadata `,` $scaleA `,` $scaleB")


class _WeightStationaryOp(Tcgen05Op):
    kind = attribute(Tcgen05MMAKindAttr)
    collectorBBuffer = attribute(Tcgen05MMACollectorBBufferAttr, default=Tcgen05MMACollectorBBuffer.B0)
    collectorOp = attribute(Tcgen05MMACollectorOpAttr, default=Tcgen05MMACollectorOp.DISCARD)
    matrixD = operand(tensor_pointer)
    matrixA = operand(_matrix_a)
    matrixB = operand(i64)
    idesc = operand(i32)
    enableInputD = operand(i1)

    @llvm_form
    def _form(
        kind: Tcgen05MMAKind,
        collectorBBuffer: Tcgen05MMACollectorBBuffer,
        collectorOp: Tcgen05MMACollectorOp,
        zeroColMask: Operand | None,
        matrixD: Operand,
        matrixA: Operand,
        matrixB: Operand,
        idesc: Operand,
        enableInputD: Operand,
        sparseMetadata: Operand | None = None,
    ) -> Term:
        matrices = matrixD, matrixA, matrixB, idesc, enableInputD, sparseMetadata
        name = f"tcgen05.mma.ws{_source(matrixA, sparseMetadata)}{'.zero_col_mask' * bool(zeroColMask)}"
        options = constant(kind), constant(collectorBBuffer), constant(collectorOp)
        return call(name, matrices, zeroColMask, options, needs=_needs(kind))


class Tcgen05MMAWsOp(_WeightStationaryOp, name="tcgen05.mma.ws"):
    """Start a product that can keep B, the weights, in a collector. A mask zeroes columns of B."""

    zeroColMask = operand(i64, optional=True)
    syntax = _syntax("(`,` $zeroColMask^)?")


class Tcgen05MMAWsSparseOp(_WeightStationaryOp, name="tcgen05.mma.ws.sp"):
    """Start a product that can keep B in a collector, and in which half of A is zeros that are left out."""

    sparseMetadata = operand(tensor_pointer)
    zeroColMask = operand(i64, optional=True)
    syntax = _syntax("`,` $sparseMetadata (`,` $zeroColMask^)?")
