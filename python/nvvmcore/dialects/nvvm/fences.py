"""Fences, which order memory accesses among threads or between proxies."""

from __future__ import annotations

from nvvmcore.define import Enum, attribute, check, i32, operand
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, must_be
from nvvmcore.dialects.nvvm.chips import SM20, SM70, SM90
from nvvmcore.dialects.nvvm.enums import MemScopeKindAttr
from nvvmcore.dialects.nvvm.memory_spaces import generic_pointer


class MemOrderKind(Enum, spelling=str.lower):
    """How strongly an access is ordered with others."""

    WEAK, RELAXED, ACQUIRE, RELEASE, ACQ_REL, SC, MMIO, VOLATILE = Enum.cases(8)


class MemOrderKindAttr(NVVMEnumAttr, name="mem_order", enum=MemOrderKind):
    """PTX's `.sem`."""


class ProxyKind(Enum, spelling=lambda name: name.lower().rstrip("_").replace("_", ".")):
    """A path to memory. What goes by one is not ordered with what goes by another, but for a fence."""

    alias, async_, async_global, async_shared, TENSORMAP, GENERIC = Enum.cases(6)


class ProxyKindAttr(NVVMEnumAttr, name="proxy_kind", enum=ProxyKind):
    """The proxy that a fence names."""


class SharedSpace(Enum, spelling=lambda name: name.removeprefix("shared_")):
    """The shared memory of this CTA, or of its whole cluster."""

    shared_cta, shared_cluster = Enum.cases(2)


class SharedSpaceAttr(NVVMEnumAttr, name="shared_space", enum=SharedSpace):
    """PTX's `.shared::cta` or `.shared::cluster`."""


def _acquires_or_releases(order: MemOrderKind) -> str | None:
    return must_be("its order", order, MemOrderKind.ACQUIRE, MemOrderKind.RELEASE)


def _from_generic(fromProxy: ProxyKind) -> str | None:
    return must_be("the proxy that it orders from", fromProxy, ProxyKind.GENERIC)


def _to_tensormap(toProxy: ProxyKind) -> str | None:
    return must_be("the proxy that it orders to", toProxy, ProxyKind.TENSORMAP)


class MembarOp(NVVMOp, name="memory.barrier", since=SM20):
    """Have the threads of a scope see this thread's earlier accesses before its later ones."""

    scope = attribute(MemScopeKindAttr)
    syntax = "$scope attr-dict"


class FenceScClusterOp(NVVMOp, name="fence.sc.cluster", since=SM90):
    """Order accesses across the cluster, with sequential consistency."""

    syntax = "attr-dict"


class FenceMbarrierInitOp(NVVMOp, name="fence.mbarrier.init", since=SM90):
    """Release this thread's earlier `mbarrier.init`s to the cluster."""

    syntax = "attr-dict"


class FenceSyncRestrictOp(NVVMOp, name="fence.sync_restrict", since=SM90):
    """Acquire the cluster's shared memory, or release this CTA's, and order no other memory."""

    order = attribute(MemOrderKindAttr)
    checks = (_acquires_or_releases,)
    syntax = "attr-dict"


class FenceProxyOp(NVVMOp, name="fence.proxy", since=SM70):
    """Order accesses both ways between the generic proxy and another."""

    kind = attribute(ProxyKindAttr)
    space = attribute(SharedSpaceAttr, optional=True)
    syntax = "attr-dict"

    @check
    def _is_two_way(kind: ProxyKind) -> str | None:
        return must_be("its kind", kind, *(one for one in ProxyKind if one <= ProxyKind.async_shared))

    @check
    def _shared_has_space(kind: ProxyKind, space: SharedSpace | None) -> str | None:
        if (kind == ProxyKind.async_shared) != (space is not None):
            return f"a fence of the kind {kind} {'needs a' if space is None else 'takes no'} `space`"
        return None


class FenceProxyAcquireOp(NVVMOp, name="fence.proxy.acquire", since=SM90):
    """Have later tensor copies see what was written to the tensor map at `addr`, which has 128 bytes."""

    scope = attribute(MemScopeKindAttr)
    addr = operand(generic_pointer)
    size = operand(i32)
    fromProxy = attribute(ProxyKindAttr, default=ProxyKind.GENERIC)
    toProxy = attribute(ProxyKindAttr, default=ProxyKind.TENSORMAP)
    checks = (_from_generic, _to_tensormap)
    syntax = """$scope $addr `,` $size (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)?
        attr-dict"""

    @check
    def _covers_one_map(size_value: object) -> str | None:
        return must_be("its size", size_value, 128) if isinstance(size_value, int) else None


class FenceProxyReleaseOp(NVVMOp, name="fence.proxy.release", since=SM90):
    """Release this thread's earlier writes to tensor maps."""

    scope = attribute(MemScopeKindAttr)
    fromProxy = attribute(ProxyKindAttr, default=ProxyKind.GENERIC)
    toProxy = attribute(ProxyKindAttr, default=ProxyKind.TENSORMAP)
    checks = (_from_generic, _to_tensormap)
    syntax = "$scope (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict"


class FenceProxySyncRestrictOp(NVVMOp, name="fence.proxy.sync_restrict", since=SM90):
    """Order shared memory alone, from the generic proxy to the async one."""

    order = attribute(MemOrderKindAttr)
    fromProxy = attribute(ProxyKindAttr, default=ProxyKind.GENERIC)
    toProxy = attribute(ProxyKindAttr, default=ProxyKind.async_)
    checks = (_acquires_or_releases, _from_generic)
    syntax = "attr-dict"

    @check
    def _to_async(toProxy: ProxyKind) -> str | None:
        return must_be("the proxy that it orders to", toProxy, ProxyKind.async_)
