"""Hints that bring memory into a cache before it is needed."""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, i1, i32, i64, one_of, operand, unit
from nvvmcore.define.llvm_forms import Operand, Term, cast, llvm_form
from nvvmcore.dialects.llvm.types import pointer
from nvvmcore.dialects.nvvm.assembly import instruction
from nvvmcore.dialects.nvvm.base import BareEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.cache_hints import cache_hint
from nvvmcore.dialects.nvvm.chips import SM90_PTX80
from nvvmcore.dialects.nvvm.memory_spaces import (
    constant_pointer,
    generic_pointer,
    global_pointer,
    local_pointer,
)

# The address space of a kernel's parameters.
_PARAMETERS = 101


class PrefetchCacheLevel(Enum):
    """A multiprocessor's own cache, or the one that all of them share."""

    L1, L2 = Enum.cases(2)


class PrefetchCacheLevelAttr(BareEnumAttr, name="prefetch_cache_level", enum=PrefetchCacheLevel):
    """The `.level` of a prefetch."""


class CacheEvictionPriority(Enum):
    """How readily a cache gives up a line."""

    EvictNormal = Enum.case(0, "evict_normal")
    EvictFirst = Enum.case(1, "evict_first")
    EvictLast = Enum.case(2, "evict_last")
    EvictUnchanged = Enum.case(3, "evict_unchanged")
    NoAllocate = Enum.case(4, "no_allocate")


class CacheEvictionPriorityAttr(BareEnumAttr, name="cache_eviction_priority", enum=CacheEvictionPriority):
    """PTX's `.level::eviction_priority`."""


# PTX has some forms on every chip, but LLVM selects none before sm_90.
class PrefetchOp(NVVMOp, name="prefetch", since=SM90_PTX80):
    """Bring the line at `addr` into a level of the cache, or the tensor map there into the TMA's."""

    cacheLevel = attribute(PrefetchCacheLevelAttr, optional=True)
    evictPriority = attribute(CacheEvictionPriorityAttr, optional=True)
    addr = operand(one_of(generic_pointer, global_pointer, constant_pointer, local_pointer))
    predicate = operand(i1, optional=True)
    tensormap = attribute(unit)
    uniform = attribute(unit)
    in_param_space = attribute(unit)
    syntax = """(`level` `=` $cacheLevel^ (`uniform` $uniform^)? `,`)?
        (`tensormap` $tensormap^ (`in_param_space` $in_param_space^)? `,`)?
        (`evict_priority` `=` $evictPriority^ `,`)? $addr (`,` `predicate` `=` $predicate^)? attr-dict
        `:` type(operands)"""

    @check
    def _has_one_aim(cacheLevel: PrefetchCacheLevel | None, tensormap: bool) -> str | None:
        if tensormap == (cacheLevel is not None):
            return f"it needs either a `level` or `tensormap`{', not both' * tensormap}"
        return None

    @check
    def _address_fits(addr: TypeInfo, tensormap: bool, uniform: bool, in_param_space: bool) -> str | None:
        if tensormap and in_param_space:
            return must_be("with `in_param_space`, its address", addr, generic_pointer)
        if tensormap:
            return must_be("the address of a tensor map", addr, generic_pointer, constant_pointer)
        if uniform:
            return must_be("with `uniform`, its address", addr, generic_pointer)
        return must_be("with a `level`, its address", addr, generic_pointer, global_pointer, local_pointer)

    @check
    def _level_fits(
        cacheLevel: PrefetchCacheLevel | None, predicate: TypeInfo | None, uniform: bool
    ) -> str | None:
        if cacheLevel is None:
            return None
        if predicate:
            return "with a `level`, it takes no predicate"
        return must_be("with `uniform`, its level", cacheLevel, PrefetchCacheLevel.L1) if uniform else None

    @check
    def _priority_fits(
        cacheLevel: PrefetchCacheLevel | None, evictPriority: CacheEvictionPriority | None, addr: TypeInfo
    ) -> str | None:
        if evictPriority is None:
            return None
        if cacheLevel != PrefetchCacheLevel.L2 or addr != global_pointer:
            return f"an `evict_priority` needs `level = L2` and a {global_pointer}"
        allowed = CacheEvictionPriority.EvictNormal, CacheEvictionPriority.EvictLast
        return must_be("its `evict_priority`", evictPriority, *allowed)

    @llvm_form
    def _form(
        addr: Operand,
        cacheLevel: PrefetchCacheLevel | None,
        evictPriority: CacheEvictionPriority | None,
        predicate: Operand | None,
        uniform: bool,
        in_param_space: bool,
    ) -> Term:
        space = {global_pointer: ".global", constant_pointer: ".const", local_pointer: ".local"}.get(
            addr.type, ""
        )
        if predicate:
            return instruction(f"prefetch{space}.tensormap [$0];", addr, predicate=predicate)
        if cacheLevel is None:
            target = cast("addrspacecast", addr, pointer(_PARAMETERS)) if in_param_space else addr
            return call(f"prefetch.tensormap.p{int(target.type.address_space)}", target)
        if evictPriority is not None:
            return call(f"prefetch.global.L2.{evictPriority}".replace("_", "."))
        return call(f"prefetch{'u' * uniform}{space}.{cacheLevel}")


class CpAsyncBulkPrefetchOp(NVVMOp, name="cp.async.bulk.prefetch", since=SM90_PTX80):
    """Start to bring `size` bytes of global memory into the L2 cache."""

    srcMem = operand(global_pointer)
    size = operand(i32)
    l2CacheHint = operand(i64, optional=True)
    syntax = "$srcMem `,` $size (`l2_cache_hint` `=` $l2CacheHint^)? attr-dict `:` type($srcMem)"

    @llvm_form
    def _form(srcMem: Operand, size: Operand, l2CacheHint: Operand | None) -> Term:
        return call("cp.async.bulk.prefetch.L2", srcMem, size, cache_hint(l2CacheHint))
