"""`wgmma`: four warps multiply matrices that lie in shared memory, while they go on with other work."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    attribute,
    check,
    convergent,
    f32,
    i32,
    i64,
    operand,
    result,
    same_as,
)
from nvvmcore.dialects.llvm.types import any_struct
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, lowers_to_ptx, must_be
from nvvmcore.dialects.nvvm.chips import SM90A
from nvvmcore.dialects.nvvm.matrices import (
    MMAIntOverflow,
    MMAIntOverflowAttr,
    MMALayout,
    MMALayoutAttr,
    MMAShapeAttr,
    check_registers,
    fragment,
    shape_name,
    sizes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvvmcore.define import Record, TypeInfo


class WGMMATypes(Enum):
    """The type of a matrix's elements."""

    f16, tf32, u8, s8, b1, bf16, e4m3, e5m2, f32, s32 = Enum.cases(10)


class WGMMATypesAttr(NVVMEnumAttr, name="wgmma_type", enum=WGMMATypes):
    """PTX's `.atype`, `.btype` and `.dtype` on `wgmma`."""


class WGMMAScaleIn(Enum):
    """Whether A or B is taken as it is, or negated."""

    one, neg = Enum.cases(2, first=1)


class WGMMAScaleInAttr(NVVMEnumAttr, name="wgmma_scale_in", enum=WGMMAScaleIn):
    """PTX's `imm-scale-a` and `imm-scale-b`."""


class WGMMAScaleOut(Enum):
    """Whether the product replaces D, or is added to it."""

    zero, one = Enum.cases(2)


class WGMMAScaleOutAttr(NVVMEnumAttr, name="wgmma_scale_out", enum=WGMMAScaleOut):
    """PTX's `scale-d`."""


# The types that A and B may each have, those of D, and k.
VARIANTS = (
    (("f16",), ("f16", "f32"), 16),
    (("bf16",), ("f32",), 16),
    (("tf32",), ("f32",), 8),
    (("e4m3", "e5m2"), ("f16", "f32"), 32),
    (("s8", "u8"), ("s32",), 32),
    (("b1",), ("s32",), 256),
)


def _is_32_bits(register: TypeInfo) -> bool:
    """PTX's registers have no types, so any that fills one will do."""
    if register.element is not None and register.kind == "vector":
        return (register.shape, register.element.width) in (((2,), 16), ((4,), 8)) and not register.scalable
    return register in (i32, f32)


class _WarpgroupOp(NVVMOp, since=SM90A):
    traits = (convergent,)


class WgmmaFenceAlignedOp(_WarpgroupOp, name="wgmma.fence.aligned"):
    """Order a warpgroup's earlier use of registers before the products that it starts next."""

    syntax = "attr-dict"


class WgmmaGroupSyncAlignedOp(_WarpgroupOp, name="wgmma.commit.group.sync.aligned"):
    """Gather the products started since the last commit into a group that can be waited for."""

    syntax = "attr-dict"


class WgmmaWaitGroupSyncOp(_WarpgroupOp, name="wgmma.wait.group.sync.aligned"):
    """Wait until no more than the latest `group` groups of products are unfinished."""

    group = attribute(i64)
    syntax = "attr-dict $group"


class WgmmaMmaAsyncOp(_WarpgroupOp, name="wgmma.mma_async"):
    """Start `D = A * B + D` across a warpgroup. D is in registers, and descriptors say where A and B lie."""

    results_ = result(any_struct, same_as("inouts"), name="results")
    inouts = operand(any_struct)
    descriptorA = operand(i64)
    descriptorB = operand(i64)
    shape = attribute(MMAShapeAttr)
    typeA = attribute(WGMMATypesAttr)
    typeB = attribute(WGMMATypesAttr)
    typeD = attribute(WGMMATypesAttr)
    scaleD = attribute(WGMMAScaleOutAttr)
    scaleA = attribute(WGMMAScaleInAttr)
    scaleB = attribute(WGMMAScaleInAttr)
    layoutA = attribute(MMALayoutAttr)
    layoutB = attribute(MMALayoutAttr)
    satfinite = attribute(MMAIntOverflowAttr, optional=True)
    traits = (lowers_to_ptx,)
    syntax = """
        $descriptorA `,` $descriptorB `,` $inouts `,` $shape `,`
        `D` `[` $typeD `,` $scaleD (`,` $satfinite^)? `]` `,`
        `A` `[` $typeA `,` $scaleA `,` $layoutA `]` `,`
        `B` `[` $typeB `,` $scaleB `,` $layoutB `]`
        attr-dict `:` qualified(type($inouts)) `->` qualified(type($results))
    """

    @check
    def is_an_instruction(
        inouts: TypeInfo, shape: Record, typeA: WGMMATypes, typeB: WGMMATypes, typeD: WGMMATypes
    ) -> str | None:
        row = next((row for row in VARIANTS if typeA.spelling in row[0]), None)
        if row is None:
            return must_be("the element type of A", typeA, *(name for row in VARIANTS for name in row[0]))
        (inputs, sums, depth), (m, n, k) = row, sizes(shape)
        for name, given, allowed in ("B", typeB, inputs), ("D", typeD, sums):
            if complaint := must_be(
                f"with {typeA} in A, the element type of {name}", given.spelling, *allowed
            ):
                return complaint
        if (m, k) != (64, depth):
            return f"with {typeA} the shape must have m = 64 and k = {depth}, but is {shape_name((m, n, k))}"
        step = 16 if typeD is WGMMATypes.s32 and n > 32 else 8
        if n not in range(step, 257, step):
            return f"n must be a multiple of 8 from 8 to 256, and for integers past 32 one of 16, not {n}"
        members, registers = inouts.members or (), fragment(typeD.spelling, m * n, threads=128)
        if members and _is_32_bits(members[0]):
            registers = members[:1] * len(registers)
        return check_registers("the members of D", members, registers)

    @check
    def options_suit_the_types(
        typeA: WGMMATypes,
        typeD: WGMMATypes,
        scaleA: WGMMAScaleIn,
        scaleB: WGMMAScaleIn,
        layoutA: MMALayout,
        layoutB: MMALayout,
        satfinite: MMAIntOverflow | None,
    ) -> str | None:
        if (layoutA, layoutB) != (MMALayout.row, MMALayout.col) and typeA.spelling not in ("f16", "bf16"):
            return (
                f"with {typeA} the layouts must be row for A and col for B; only f16 and bf16 are transposed"
            )
        if typeD is WGMMATypes.s32 and WGMMAScaleIn.neg in (scaleA, scaleB):
            return "a matrix of integers cannot be negated"
        if satfinite is MMAIntOverflow.satfinite and typeA.spelling not in ("s8", "u8"):
            return f"`satfinite` is for products of 8-bit integers, not of {typeA}"
        return None
