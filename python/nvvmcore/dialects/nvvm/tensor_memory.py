"""`tcgen05`: allocating the tensor cores' own memory, moving data in and out of it, and waiting for that."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    TypeInfo,
    attribute,
    check,
    convergent,
    i16,
    i32,
    i64,
    operand,
    result,
    unit,
    vector_of,
)
from nvvmcore.define.llvm_forms import Immediate, Operand, Term, flag, llvm_form
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import TENSOR_MEMORY, only
from nvvmcore.dialects.nvvm.enums import CTAGroupKind, CTAGroupKindAttr
from nvvmcore.dialects.nvvm.memory_spaces import generic_pointer, shared_pointer, tensor_pointer


class Tcgen05FenceKind(Enum):
    """Which side of a synchronisation of threads a fence stands on."""

    BEFORE_THREAD_SYNC = Enum.case(0, "before")
    AFTER_THREAD_SYNC = Enum.case(1, "after")


class Tcgen05FenceKindAttr(NVVMEnumAttr, name="tcgen05_fence", enum=Tcgen05FenceKind):
    """PTX's `::before_thread_sync` and `::after_thread_sync`."""


class Tcgen05WaitKind(Enum, spelling=str.lower):
    """Whether loads or stores are waited for."""

    LOAD, STORE = Enum.cases(2)


class Tcgen05WaitKindAttr(NVVMEnumAttr, name="tcgen05_wait", enum=Tcgen05WaitKind):
    """PTX's `::ld` and `::st`."""


class Tcgen05CpShape(Enum, spelling=str.lower):
    """How many lanes a copy fills, by how many bits of each."""

    SHAPE_128x256b, SHAPE_4x256b, SHAPE_128x128b, SHAPE_64x128b, SHAPE_32x128b = Enum.cases(5)


class Tcgen05CpShapeAttr(NVVMEnumAttr, name="tcgen05_cp_shape", enum=Tcgen05CpShape):
    """PTX's `.shape` on `tcgen05.cp`."""


class Tcgen05CpMulticast(Enum, spelling=str.lower):
    """Which warps get the same data: none, those of each named pair, or all four."""

    NONE, WARPX2_02_13, WARPX2_01_23, WARPX4 = Enum.cases(4)


class Tcgen05CpMulticastAttr(NVVMEnumAttr, name="tcgen05_cp_multicast", enum=Tcgen05CpMulticast):
    """PTX's `.multicast` on `tcgen05.cp`."""


class Tcgen05CpSrcFormat(Enum, spelling=str.lower):
    """The packing of 16 elements of 6 or 4 bits, which a copy widens to a byte each."""

    B6x16_P32, B4x16_P64 = Enum.cases(2)


class Tcgen05CpSrcFormatAttr(NVVMEnumAttr, name="tcgen05_cp_src_fmt", enum=Tcgen05CpSrcFormat):
    """PTX's `.src_fmt`."""


class Tcgen05LdStShape(Enum, spelling=str.lower):
    """The unit that a load or a store repeats: lanes by bits. The last is two units, an offset apart."""

    SHAPE_16X64B, SHAPE_16X128B, SHAPE_16X256B, SHAPE_32X32B, SHAPE_16X32BX2 = Enum.cases(5)


class Tcgen05LdStShapeAttr(NVVMEnumAttr, name="tcgen05_ldst_shape", enum=Tcgen05LdStShape):
    """PTX's `.shape` on `tcgen05.ld` and `tcgen05.st`."""


# The shapes that fill too few lanes for four warps, and how each may be repeated.
MULTICASTS = {
    Tcgen05CpShape.SHAPE_64x128b: (Tcgen05CpMulticast.WARPX2_02_13, Tcgen05CpMulticast.WARPX2_01_23),
    Tcgen05CpShape.SHAPE_32x128b: (Tcgen05CpMulticast.WARPX4,),
}
# The shapes whose unit takes more than one register of a thread.
UNIT_REGISTERS = {Tcgen05LdStShape.SHAPE_16X128B: 2, Tcgen05LdStShape.SHAPE_16X256B: 4}

_in_shared_memory = generic_pointer | shared_pointer
_registers = i32 | vector_of(i32, ranks=[1], lengths=[2, 4, 8, 16, 32, 64, 128], scalable=False)


def _check_transfer(shape: Tcgen05LdStShape, registers: TypeInfo, offset: TypeInfo | None) -> str | None:
    if (offset is None) == (shape is Tcgen05LdStShape.SHAPE_16X32BX2):
        return f"{shape} needs an offset" if offset is None else f"{shape} takes no offset"
    least = UNIT_REGISTERS.get(shape, 1)
    if (registers.shape or (1,))[0] < least:
        return f"{shape} moves a vector of at least {least} registers, not {registers}"
    return None


def _transfer(shape: Tcgen05LdStShape, registers: TypeInfo) -> str:
    units = (registers.shape or (1,))[0] // UNIT_REGISTERS.get(shape, 1)
    return f"{shape.spelling.removeprefix('shape_')}.x{units}"


def _for_group(name: str, group: CTAGroupKind) -> Term:
    return call(f"tcgen05.{name}.cg{group + 1}")


class Tcgen05Op(NVVMOp, since=TENSOR_MEMORY):
    """An op of the fifth generation of tensor cores."""


class Tcgen05AllocOp(Tcgen05Op, name="tcgen05.alloc"):
    """Wait for columns of tensor memory to be free, take them, and write their address to shared memory."""

    addr = operand(_in_shared_memory)
    nCols = operand(i32)
    group = attribute(CTAGroupKindAttr, default=CTAGroupKind.CTA_1)
    traits = (convergent,)
    syntax = "$addr `,` $nCols attr-dict `:` type(operands)"

    @llvm_form
    def _form(addr: Operand, group: CTAGroupKind) -> Term:
        return _for_group("alloc" + ".shared" * (addr.type == shared_pointer), group)


class Tcgen05DeallocOp(Tcgen05Op, name="tcgen05.dealloc"):
    """Give columns of tensor memory back."""

    taddr = operand(tensor_pointer)
    nCols = operand(i32)
    group = attribute(CTAGroupKindAttr, default=CTAGroupKind.CTA_1)
    traits = (convergent,)
    syntax = "$taddr `,` $nCols attr-dict `:` type(operands)"

    @llvm_form
    def _form(group: CTAGroupKind) -> Term:
        return _for_group("dealloc", group)


class Tcgen05RelinquishAllocPermitOp(Tcgen05Op, name="tcgen05.relinquish_alloc_permit"):
    """Promise that this CTA will allocate no more tensor memory."""

    group = attribute(CTAGroupKindAttr, default=CTAGroupKind.CTA_1)
    traits = (convergent,)
    syntax = "attr-dict"

    @llvm_form
    def _form(group: CTAGroupKind) -> Term:
        return _for_group("relinq.alloc.permit", group)


class Tcgen05FenceOp(Tcgen05Op, name="tcgen05.fence"):
    """Keep asynchronous `tcgen05` ops on their side of a synchronisation of threads."""

    kind = attribute(Tcgen05FenceKindAttr)
    syntax = "$kind attr-dict"

    @llvm_form
    def _form(kind: Tcgen05FenceKind) -> Term:
        return call(f"tcgen05.fence.{kind}.thread.sync")


class Tcgen05WaitOp(Tcgen05Op, name="tcgen05.wait"):
    """Wait for the thread's earlier loads from tensor memory, or its stores to it."""

    kind = attribute(Tcgen05WaitKindAttr)
    traits = (convergent,)
    syntax = "$kind attr-dict"

    @llvm_form
    def _form(kind: Tcgen05WaitKind) -> Term:
        return call("tcgen05.wait.ld" if kind is Tcgen05WaitKind.LOAD else "tcgen05.wait.st")


class Tcgen05CommitOp(Tcgen05Op, name="tcgen05.commit"):
    """Arrive on an mbarrier once the thread's earlier products, copies and shifts are done.

    With a mask, it arrives on the barrier at the same offset in each CTA that the mask names.
    """

    addr = operand(_in_shared_memory)
    multicastMask = operand(i16, optional=True)
    group = attribute(CTAGroupKindAttr, default=CTAGroupKind.CTA_1)
    syntax = "$addr (`,` `multicast_mask` `=` $multicastMask^)? attr-dict `:` type(operands)"

    @llvm_form
    def _form(addr: Operand, multicastMask: Operand | None, group: CTAGroupKind) -> Term:
        return _for_group(
            "commit" + ".mc" * bool(multicastMask) + ".shared" * (addr.type == shared_pointer), group
        )


class Tcgen05ShiftOp(Tcgen05Op, name="tcgen05.shift", since=only(100, 103, 110)):
    """Start moving the rows of a matrix in tensor memory down by one."""

    taddr = operand(tensor_pointer)
    group = attribute(CTAGroupKindAttr, default=CTAGroupKind.CTA_1)
    syntax = "$taddr attr-dict `:` type(operands)"

    @llvm_form
    def _form(group: CTAGroupKind) -> Term:
        return _for_group("shift.down", group)


class Tcgen05CpOp(Tcgen05Op, name="tcgen05.cp"):
    """Start copying the matrix that a descriptor names from shared memory to tensor memory."""

    shape = attribute(Tcgen05CpShapeAttr)
    group = attribute(CTAGroupKindAttr, default=CTAGroupKind.CTA_1)
    multicast = attribute(Tcgen05CpMulticastAttr, default=Tcgen05CpMulticast.NONE)
    srcFormat = attribute(Tcgen05CpSrcFormatAttr, optional=True)
    taddr = operand(tensor_pointer)
    smem_desc = operand(i64)
    syntax = "$taddr `,` $smem_desc attr-dict"

    @check
    def multicast_suits_the_shape(shape: Tcgen05CpShape, multicast: Tcgen05CpMulticast) -> str | None:
        allowed = MULTICASTS.get(shape, (Tcgen05CpMulticast.NONE,))
        return must_be(f"the multicast of {shape}", multicast, *allowed)

    @llvm_form
    def _form(
        shape: Tcgen05CpShape,
        group: CTAGroupKind,
        multicast: Tcgen05CpMulticast,
        srcFormat: Tcgen05CpSrcFormat | None,
    ) -> Term:
        name = f"cp.{shape.spelling.removeprefix('shape_')}" + f"_{multicast}" * (shape in MULTICASTS)
        return _for_group(name if srcFormat is None else f"{name}.{srcFormat}", group)


class Tcgen05LdOp(Tcgen05Op, name="tcgen05.ld"):
    """Start loading a warp's registers from tensor memory. With `pack`, each takes 16 bits of two columns."""

    res = result(_registers)
    pack = attribute(unit)
    shape = attribute(Tcgen05LdStShapeAttr)
    tmemAddr = operand(tensor_pointer)
    offset = operand(i64, optional=True)
    traits = (convergent,)
    syntax = "$tmemAddr (`,` $offset^)? (`pack` $pack^)? attr-dict `:` type($res)"

    @check
    def suits_the_shape(res: TypeInfo, shape: Tcgen05LdStShape, offset: TypeInfo | None) -> str | None:
        return _check_transfer(shape, res, offset)

    @llvm_form
    def _form(
        res: TypeInfo, pack: bool, shape: Tcgen05LdStShape, tmemAddr: Operand, offset: Operand | None
    ) -> Term:
        return call(f"tcgen05.ld.{_transfer(shape, res)}", tmemAddr, offset and Immediate(offset), flag(pack))


class Tcgen05StOp(Tcgen05Op, name="tcgen05.st"):
    """Start storing a warp's registers to tensor memory. With `unpack`, each is split over two columns."""

    unpack = attribute(unit)
    shape = attribute(Tcgen05LdStShapeAttr)
    tmemAddr = operand(tensor_pointer)
    val = operand(_registers)
    offset = operand(i64, optional=True)
    traits = (convergent,)
    syntax = "$tmemAddr `,` $val (`,` $offset^)? (`unpack` $unpack^)? attr-dict `:` type($val)"

    @check
    def suits_the_shape(val: TypeInfo, shape: Tcgen05LdStShape, offset: TypeInfo | None) -> str | None:
        return _check_transfer(shape, val, offset)

    @llvm_form
    def _form(
        unpack: bool, shape: Tcgen05LdStShape, tmemAddr: Operand, val: Operand, offset: Operand | None
    ) -> Term:
        name = f"tcgen05.st.{_transfer(shape, val.type)}"
        return call(name, tmemAddr, offset and Immediate(offset), val, flag(unpack))
