"""The table of other releases' spellings. They are tried when text does not fit an op's 22.1 definition.

The rows of one name are tried in order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from nvvmcore.define import DefinedConstraint, any_attr, array_of, attribute, i32, i64, operand, result
from nvvmcore.define.llvm_forms import Intrinsic, Operand, cast, constant
from nvvmcore.define.spellings import Meaning, Spelling, enter
from nvvmcore.dialects.llvm.enums import FastmathFlags, FastmathFlagsAttr
from nvvmcore.dialects.llvm.types import void
from nvvmcore.dialects.nvvm.memory_spaces import cluster_pointer, shared_pointer

if TYPE_CHECKING:
    from nvvmcore.dialects.gpu.scopes import BarrierScope

MLIR_19 = "MLIR 19"
EARLY_22 = "a snapshot of MLIR before 22.1"
NEWER = "a release of MLIR after 22.1"

_shared = operand(shared_pointer)
# A `BarrierScope`, stated so that the rows of other dialects need not load gpu.
_WORKGROUP = 2
_PREDICATE = "(`,` `predicate` `=` $predicate^)?"
_M8N8_B16 = {
    "shape": "#nvvm.ld_st_matrix_shape<m = 8, n = 8>",
    "eltType": "#nvvm.ld_st_matrix_elt_type<b16>",
}


def _barrier(
    barrierId: Operand | None,
    numberOfThreads: Operand | None,
    aligned: bool,
    reductionPredicate: Operand | None = None,
) -> Meaning:
    if aligned:
        return {}
    if reductionPredicate:
        return "a reduction in 22.1 is always aligned"
    name = f"llvm.nvvm.barrier.cta.sync.{'count' if numberOfThreads else 'all'}"
    return Intrinsic(name, barrierId or constant(0), numberOfThreads, returns=None)


def _gpu_barrier(scope: BarrierScope, address_spaces: object) -> Meaning:
    if address_spaces is not None:
        return "a barrier in 22.1 orders all memory; remove the `memfence` to get that"
    return {} if scope == _WORKGROUP else f"a barrier in 22.1 is for a workgroup, not a {scope}"


def _tensor_load(dstMem: Operand, im2colOffsets: tuple[Operand, ...], predicate: Operand | None) -> Meaning:
    # A CTA's own shared memory is part of the cluster's. The predicated form still takes it as it is.
    destination = dstMem if predicate else cast("addrspacecast", dstMem, cluster_pointer)
    return {"dstMem": destination, "mode": f"#nvvm.tma_load_mode<{'im2col' if im2colOffsets else 'tile'}>"}


SPELLINGS = enter(
    *(
        Spelling(f"nvvm.{name}.shared", MLIR_19, means=f"nvvm.{name}", addr=_shared)
        for name in (
            "cp.async.mbarrier.arrive",
            "mbarrier.arrive",
            "mbarrier.arrive.expect_tx",
            "mbarrier.arrive.nocomplete",
            "mbarrier.init",
            "mbarrier.inval",
            "mbarrier.try_wait.parity",
        )
    ),
    # In 22.1, an i32 would be a parity and not a state.
    Spelling(
        "nvvm.mbarrier.test.wait.shared",
        MLIR_19,
        means="nvvm.mbarrier.test.wait",
        addr=_shared,
        stateOrPhase=operand(i64),
    ),
    Spelling(
        "nvvm.prefetch.tensormap",
        MLIR_19,
        means="nvvm.prefetch",
        without="cacheLevel evictPriority tensormap uniform in_param_space",
        syntax=f"$addr {_PREDICATE} attr-dict `:` type(operands)",
        meaning={"tensormap": "unit"},
    ),
    Spelling(
        "nvvm.vote.ballot.sync",
        MLIR_19,
        means="nvvm.vote.sync",
        without="kind",
        syntax="$mask `,` $pred attr-dict `:` type($res)",
        meaning={"kind": "#nvvm<vote_sync_kind ballot>"},
    ),
    Spelling("nvvm.ldmatrix", MLIR_19, without="shape eltType", meaning=_M8N8_B16),
    Spelling("nvvm.stmatrix", MLIR_19, without="shape eltType", meaning=_M8N8_B16),
    Spelling(
        "nvvm.cp.async.bulk.tensor.shared.cluster.global",
        MLIR_19,
        without="mode isCTAOnly group",
        dstMem=_shared,
        meaning=_tensor_load,
    ),
    Spelling(
        "nvvm.cp.async.bulk.tensor.global.shared.cta",
        MLIR_19,
        without="l2CacheHint mode",
        syntax=f"""$tmaDescriptor `,` $srcMem `,` `box` `[` $coordinates `]` {_PREDICATE} attr-dict
            `:` type(operands)""",
    ),
    Spelling(
        "nvvm.wgmma.wait.group.sync.aligned",
        MLIR_19,
        group=attribute(i32),
        meaning=lambda group: {"group": f"{int(group)} : i64"},
    ),
    Spelling("nvvm.barrier", NEWER, aligned=attribute(bool), meaning=_barrier),
    # MLIR 19 has these two operands too, and no `aligned`.
    Spelling(
        "nvvm.barrier",
        NEWER,
        without="reductionOp reductionPredicate res",
        syntax="(`id` `=` $barrierId^)? (`number_of_threads` `=` $numberOfThreads^)? attr-dict",
        aligned=attribute(bool, default=True),
        meaning=_barrier,
    ),
    Spelling(
        "gpu.barrier",
        NEWER,
        syntax="(`memfence` $address_spaces^)? (`scope` $scope^)? attr-dict",
        address_spaces=attribute(array_of(any_attr), optional=True),
        scope=attribute(DefinedConstraint("gpu.barrier_scope"), default=_WORKGROUP),
        meaning=_gpu_barrier,
    ),
    # In a dictionary, the flags are an attribute like any other, which 22.1 keeps.
    *(
        Spelling(
            name,
            NEWER,
            syntax="",
            fastmathFlags=attribute(FastmathFlagsAttr, default=FastmathFlags.none, raw=True),
            meaning=lambda fastmathFlags: "a cast in 22.1 has no fast-math flags" if fastmathFlags else {},
        )
        for name in ("llvm.fpext", "llvm.fptrunc")
    ),
    Spelling("llvm.call_intrinsic", EARLY_22, results_=result(void, name="results"), drops=True),
)
