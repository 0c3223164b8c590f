"""Fences, which order memory accesses among threads or between proxies."""

from __future__ import annotations

from nvvmcore.define import Enum, Faults, Quantity, attribute, check, i32, operand
from nvvmcore.define.llvm_forms import Immediate, Operand, Term, llvm_form
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import SM20, SM70, SM90, SM90_PTX80
from nvvmcore.dialects.nvvm.enums import MemScopeKind, MemScopeKindAttr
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


def _restricted(order: MemOrderKind) -> str:
    return (
        f"{order}.sync_restrict.space.{'cluster' if order is MemOrderKind.ACQUIRE else 'cta'}.scope.cluster"
    )


class MembarOp(NVVMOp, name="memory.barrier", since=SM20):
    """Have the threads of a scope see this thread's earlier accesses before its later ones."""

    scope = attribute(MemScopeKindAttr)
    syntax = "$scope attr-dict"

    @llvm_form
    def _form(scope: MemScopeKind) -> Term:
        if scope is MemScopeKind.CLUSTER:
            return call("fence.sc.cluster", needs=SM90)
        return call(f"membar.{'gl' if scope is MemScopeKind.GPU else scope}")


class FenceScClusterOp(NVVMOp, name="fence.sc.cluster", since=SM90):
    """Order accesses across the cluster, with sequential consistency."""

    syntax = "attr-dict"
    llvm_form = call("fence.sc.cluster")


class FenceMbarrierInitOp(NVVMOp, name="fence.mbarrier.init", since=SM90_PTX80):
    """Release this thread's earlier `mbarrier.init`s to the cluster."""

    syntax = "attr-dict"
    llvm_form = call("fence.mbarrier_init.release.cluster")


class FenceSyncRestrictOp(NVVMOp, name="fence.sync_restrict", since=SM90.from_ptx(86)):
    """Acquire the cluster's shared memory, or release this CTA's, and order no other memory."""

    order = attribute(MemOrderKindAttr)
    checks = (_acquires_or_releases,)
    syntax = "attr-dict"

    @llvm_form
    def _form(order: MemOrderKind) -> Term:
        return call(f"fence.{_restricted(order)}")


class FenceProxyOp(NVVMOp, name="fence.proxy", since=SM70.from_ptx(75)):
    """Order accesses both ways between the generic proxy and another."""

    kind = attribute(ProxyKindAttr)
    space = attribute(SharedSpaceAttr, optional=True)
    syntax = "attr-dict"

    @check
    def _is_two_way(kind: Quantity) -> Faults:
        yield kind.must_be("its kind", *(one for one in ProxyKind if one <= ProxyKind.async_shared))

    @check
    def _shared_has_space(kind: Quantity, space: Quantity) -> Faults:
        is_shared = kind == ProxyKind.async_shared
        yield is_shared & ~space, f"a fence of the kind {kind} needs a `space`"
        yield ~is_shared & space, f"a fence of the kind {kind} takes no `space`"

    @llvm_form
    def _form(kind: ProxyKind, space: SharedSpace | None) -> Term:
        name = f"fence.proxy.{kind}" if space is None else f"fence.proxy.{kind}_{space}"
        return call(name, needs=None if kind is ProxyKind.alias else SM90_PTX80)


class FenceProxyAcquireOp(NVVMOp, name="fence.proxy.acquire", since=SM90.from_ptx(83)):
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

    @llvm_form
    def _form(scope: MemScopeKind, addr: Operand, size: Operand) -> Term:
        return call(f"fence.proxy.tensormap_generic.acquire.{scope}", addr, Immediate(size))


class FenceProxyReleaseOp(NVVMOp, name="fence.proxy.release", since=SM90.from_ptx(83)):
    """Release this thread's earlier writes to tensor maps."""

    scope = attribute(MemScopeKindAttr)
    fromProxy = attribute(ProxyKindAttr, default=ProxyKind.GENERIC)
    toProxy = attribute(ProxyKindAttr, default=ProxyKind.TENSORMAP)
    checks = (_from_generic, _to_tensormap)
    syntax = "$scope (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict"

    @llvm_form
    def _form(scope: MemScopeKind) -> Term:
        return call(f"fence.proxy.tensormap_generic.release.{scope}")


class FenceProxySyncRestrictOp(NVVMOp, name="fence.proxy.sync_restrict", since=SM90.from_ptx(86)):
    """Order shared memory alone, from the generic proxy to the async one."""

    order = attribute(MemOrderKindAttr)
    fromProxy = attribute(ProxyKindAttr, default=ProxyKind.GENERIC)
    toProxy = attribute(ProxyKindAttr, default=ProxyKind.async_)
    checks = (_acquires_or_releases, _from_generic)
    syntax = "attr-dict"

    @check
    def _to_async(toProxy: ProxyKind) -> str | None:
        return must_be("the proxy that it orders to", toProxy, ProxyKind.async_)

    @llvm_form
    def _form(order: MemOrderKind) -> Term:
        return call(f"fence.proxy.async_generic.{_restricted(order)}")
