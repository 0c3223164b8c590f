"""`wgmma`: four warps multiply matrices that lie in shared memory, while they go on with other work."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    Record,
    TypeInfo,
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
from nvvmcore.define.llvm_forms import InlinePtx, Operand, Term, assembled, constant, llvm_form, member
from nvvmcore.dialects.llvm.types import any_struct, struct
from nvvmcore.dialects.nvvm.assembly import input_class, placeholders, register_class
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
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
    llvm_form = call("wgmma.fence.sync.aligned")


class WgmmaGroupSyncAlignedOp(_WarpgroupOp, name="wgmma.commit.group.sync.aligned"):
    """Gather the products started since the last commit into a group that can be waited for."""

    syntax = "attr-dict"
    llvm_form = call("wgmma.commit_group.sync.aligned")


class WgmmaWaitGroupSyncOp(_WarpgroupOp, name="wgmma.wait.group.sync.aligned"):
    """Wait until no more than the latest `group` groups of products are unfinished."""

    group = attribute(i64)
    syntax = "attr-dict $group"

    @llvm_form
    def _form(group: int) -> Term:
        return call("wgmma.wait_group.sync.aligned", constant(group, i64))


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

    @llvm_form
    def _form(
        inouts: Operand,
        descriptorA: Operand,
        descriptorB: Operand,
        shape: Record,
        typeA: WGMMATypes,
        typeB: WGMMATypes,
        typeD: WGMMATypes,
        scaleD: WGMMAScaleOut,
        scaleA: WGMMAScaleIn,
        scaleB: WGMMAScaleIn,
        layoutA: MMALayout,
        layoutB: MMALayout,
        satfinite: MMAIntOverflow | None,
    ) -> Term:
        sums = [member(inouts, at) for at in range(len(inouts.type.members or ()))]
        options: list[int] = []
        if typeD is not WGMMATypes.s32:
            options += [-1 if scale is WGMMAScaleIn.neg else 1 for scale in (scaleA, scaleB)]
        if typeA in (WGMMATypes.f16, WGMMATypes.bf16):
            options += [layoutA is MMALayout.col, layoutB is MMALayout.row]

        opcode = f"wgmma.mma_async.sync.aligned.{shape_name(sizes(shape))}.{typeD}.{typeA}.{typeB}"
        opcode += ".and.popc" * (typeA is WGMMATypes.b1) + ".satfinite" * (
            satfinite is MMAIntOverflow.satfinite
        )
        # The sums take their numbers twice: as results, and as the inputs that are tied to those.
        first = 2 * len(sums)
        places = [placeholders(0, len(sums)), f"${first}", f"${first + 1}", "p"]
        places += [f"${first + 3 + at}" for at in range(len(options))]
        text = f"{{\n.reg .pred p;\nsetp.ne.b32 p, ${first + 2}, 0;\n{opcode} {', '.join(places)};\n}}\n"

        classes = [f"={register_class(one.type)}" for one in sums] + [str(at) for at in range(len(sums))]
        classes += [input_class(descriptorA), input_class(descriptorB), *"n" * (1 + len(options))]
        inputs = sums, descriptorA, descriptorB, [constant(option) for option in (scaleD, *options)]
        returns = struct(*(one.type for one in sums))
        needs = SM90A.from_ptx(84) if typeD is WGMMATypes.s32 and typeA is not typeB else None
        step = InlinePtx(text, ",".join(classes), inputs, returns=returns, needs=needs)
        return (
            step
            if returns == inouts.type
            else assembled(inouts.type, [member(step, at) for at in range(len(sums))])
        )
