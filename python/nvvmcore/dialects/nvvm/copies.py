"""Asynchronous copies of a few bytes or of a whole run of them, and the groups in which they are awaited."""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, i16, i32, i64, int_attr, operand, unit
from nvvmcore.define.llvm_forms import Operand, Term, constant, llvm_form
from nvvmcore.dialects.nvvm.base import BareEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.cache_hints import cache_hint, mask_and_cache_hint
from nvvmcore.dialects.nvvm.chips import SM80, SM90, SM90_PTX80, SM100
from nvvmcore.dialects.nvvm.memory_spaces import (
    cluster_pointer,
    generic_pointer,
    global_pointer,
    shared_pointer,
)


class LoadCacheModifierKind(Enum, spelling=str.lower):
    """How a load is cached: at all levels, in L2 alone, as a stream, for the last time, or not at all."""

    CA, CG, CS, LU, CV = Enum.cases(5)


class LoadCacheModifierKindAttr(BareEnumAttr, name="load_cache_modifier", enum=LoadCacheModifierKind):
    """PTX's cache operator."""


class CpAsyncOp(NVVMOp, name="cp.async.shared.global", since=SM80):
    """Start to copy `size` bytes from global to shared memory. Those past `cpSize` become zero."""

    dst = operand(shared_pointer)
    src = operand(global_pointer)
    size = attribute(i32)
    modifier = attribute(LoadCacheModifierKindAttr)
    cpSize = operand(i32, optional=True)
    syntax = """$dst `,` $src `,` $size `,` `cache` `=` $modifier (`,` $cpSize^)? attr-dict
        `:` type(operands)"""

    @check
    def _size_fits_cache(size: int, modifier: LoadCacheModifierKind) -> str | None:
        sizes = {LoadCacheModifierKind.CA: (4, 8, 16), LoadCacheModifierKind.CG: (16,)}
        return must_be("its cache modifier", modifier, *sizes) or must_be(
            f"with `cache = {modifier}`, its size", size, *sizes[modifier]
        )

    @llvm_form
    def _form(size: int, modifier: LoadCacheModifierKind, cpSize: Operand | None) -> Term:
        return call(f"cp.async.{modifier}.shared.global.{size}{'.s' * bool(cpSize)}")


class CpAsyncCommitGroupOp(NVVMOp, name="cp.async.commit.group", since=SM80):
    """Make a group of this thread's `cp.async` copies that are in none yet."""

    syntax = "attr-dict"
    llvm_form = call("cp.async.commit.group")


class CpAsyncWaitGroupOp(NVVMOp, name="cp.async.wait.group", since=SM80):
    """Wait for all but the newest `n` of those groups."""

    n = attribute(i32)
    syntax = "$n attr-dict"

    @llvm_form
    def _form(n: int) -> Term:
        return call("cp.async.wait.group", constant(n))


class CpAsyncBulkGlobalToSharedClusterOp(
    NVVMOp, name="cp.async.bulk.shared.cluster.global", since=SM90_PTX80
):
    """Start to copy `size` bytes from global to shared memory, of one CTA or several, and signal `mbar`."""

    dstMem = operand(shared_pointer | cluster_pointer)
    srcMem = operand(global_pointer)
    mbar = operand(shared_pointer)
    size = operand(i32)
    multicastMask = operand(i16, optional=True)
    l2CacheHint = operand(i64, optional=True)
    syntax = """$dstMem `,` $srcMem `,` $mbar `,` $size (`multicast_mask` `=` $multicastMask^)?
        (`l2_cache_hint` `=` $l2CacheHint^)? attr-dict `:` type($dstMem) `,` type($srcMem)"""

    @check
    def _multicast_reaches_cluster(dstMem: TypeInfo, multicastMask: TypeInfo | None) -> str | None:
        return must_be("the destination of a multicast", dstMem, cluster_pointer) if multicastMask else None

    @llvm_form
    def _form(
        dstMem: Operand,
        srcMem: Operand,
        mbar: Operand,
        size: Operand,
        multicastMask: Operand | None,
        l2CacheHint: Operand | None,
    ) -> Term:
        name, copy = "cp.async.bulk.global.to.shared", (dstMem, mbar, srcMem, size)
        if dstMem.type == shared_pointer:
            return call(f"{name}.cta", copy, cache_hint(l2CacheHint), needs=SM90.from_ptx(86))
        return call(f"{name}.cluster", copy, mask_and_cache_hint(multicastMask, l2CacheHint))


class CpAsyncBulkSharedCTAToSharedClusterOp(
    NVVMOp, name="cp.async.bulk.shared.cluster.shared.cta", since=SM90_PTX80
):
    """Start to copy `size` bytes from this CTA's shared memory to another's, and signal `mbar`."""

    dstMem = operand(cluster_pointer)
    srcMem = operand(shared_pointer)
    mbar = operand(shared_pointer)
    size = operand(i32)
    syntax = "$dstMem `,` $srcMem `,` $mbar `,` $size attr-dict `:` type($dstMem) `,` type($srcMem)"

    @llvm_form
    def _form(dstMem: Operand, srcMem: Operand, mbar: Operand, size: Operand) -> Term:
        return call("cp.async.bulk.shared.cta.to.cluster", dstMem, mbar, srcMem, size)


class CpAsyncBulkSharedCTAToGlobalOp(NVVMOp, name="cp.async.bulk.global.shared.cta", since=SM90_PTX80):
    """Start to copy `size` bytes from shared to global memory. `byteMask` picks among each 16 of them."""

    dstMem = operand(global_pointer)
    srcMem = operand(shared_pointer)
    size = operand(i32)
    l2CacheHint = operand(i64, optional=True)
    byteMask = operand(i16, optional=True)
    syntax = """$dstMem `,` $srcMem `,` $size (`l2_cache_hint` `=` $l2CacheHint^)?
        (`byte_mask` `=` $byteMask^)? attr-dict `:` type($dstMem) `,` type($srcMem)"""

    @llvm_form
    def _form(
        dstMem: Operand, srcMem: Operand, size: Operand, l2CacheHint: Operand | None, byteMask: Operand | None
    ) -> Term:
        name = "cp.async.bulk.shared.cta.to.global" + ".bytemask" * bool(byteMask)
        return call(
            name, dstMem, srcMem, size, cache_hint(l2CacheHint), byteMask, needs=SM100 if byteMask else None
        )


class CpAsyncBulkCommitGroupOp(NVVMOp, name="cp.async.bulk.commit.group", since=SM90_PTX80):
    """Make a group of this thread's bulk copies that are in none yet."""

    syntax = "attr-dict"
    llvm_form = call("cp.async.bulk.commit.group")


class CpAsyncBulkWaitGroupOp(NVVMOp, name="cp.async.bulk.wait_group", since=SM90_PTX80):
    """Wait for all but the newest `group` of those groups; with `read`, only until they have read."""

    group = attribute(int_attr(i32, min=0))
    read = attribute(unit)
    syntax = "$group attr-dict"

    @llvm_form
    def _form(group: int, read: bool) -> Term:
        return call("cp.async.bulk.wait.group" + ".read" * read, constant(group))


class BulkStoreOp(NVVMOp, name="st.bulk", since=SM100):
    """Fill `size` bytes of shared memory with zeros."""

    addr = operand(generic_pointer | shared_pointer)
    size = operand(i64)
    initVal = attribute(int_attr(i64, min=0, max=0).described("the i64 0"), default=0)
    syntax = "$addr `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict `:` type($addr)"

    @llvm_form
    def _form(addr: Operand, size: Operand, initVal: int) -> Term:
        return call(
            "st.bulk" + ".shared.cta" * (addr.type == shared_pointer), addr, size, constant(initVal, i64)
        )
