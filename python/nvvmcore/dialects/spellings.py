"""The table of other releases' spellings. They are tried when text does not fit an op's 22.1 definition.

The rows of one name are tried in order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from nvvmcore.define import DefinedConstraint, any_attr, array_of, attribute, i32, i64, operand, result
from nvvmcore.define.llvm_forms import Intrinsic, Operand, cast, constant
from nvvmcore.define.spellings import Meaning, Spelling, enter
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


def _reducing_barrier(id: Operand | None, aligned: bool) -> Meaning:
    return {} if aligned and not id else "a reduction in 22.1 is always aligned, and uses barrier 0"


def _gpu_barrier(scope: BarrierScope) -> Meaning:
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
        "nvvm.barrier.reduction",
        NEWER,
        means="nvvm.barrier",
        without="barrierId numberOfThreads",
        syntax="qualified($reductionOp) $reductionPredicate (`id` `=` $id^)? `->` type($res) attr-dict",
        reductionPredicate=operand(i32),
        id=operand(i32, optional=True),
        aligned=attribute(bool, default=True),
        meaning=_reducing_barrier,
    ),
    # A barrier that orders all memory does what one with a `memfence` asks for.
    Spelling(
        "gpu.barrier",
        NEWER,
        syntax="(`memfence` $address_spaces^)? (`scope` $scope^)? attr-dict",
        address_spaces=attribute(array_of(any_attr), optional=True),
        scope=attribute(DefinedConstraint("gpu.barrier_scope"), default=_WORKGROUP),
        meaning=_gpu_barrier,
    ),
    Spelling("llvm.intr.ubsantrap", NEWER, syntax="attr-dict"),
    Spelling("nvvm.fence.proxy", NEWER, syntax="$kind attr-dict"),
    Spelling("nvvm.fence.sync_restrict", NEWER, syntax="$order attr-dict"),
    Spelling("nvvm.fence.proxy.sync_restrict", NEWER, syntax="$order attr-dict"),
    Spelling(
        "nvvm.cp.async.bulk.tensor.global.shared.cta",
        NEWER,
        syntax="""$tmaDescriptor `,` $srcMem `,` `box` `[` $coordinates `]`
            (`l2_cache_hint` `=` $l2CacheHint^)? (`predicate` `=` $predicate^)? attr-dict
            `:` type($tmaDescriptor) `,` type($srcMem)""",
    ),
    Spelling(
        "nvvm.st.bulk",
        NEWER,
        syntax="""$addr `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict
            `:` type($addr) `,` type($size)""",
    ),
    *(
        Spelling(
            f"nvvm.convert.f32x2.to.{to}x2",
            NEWER,
            syntax="$src_hi `,` $src_lo (`random_bits` `=` $random_bits^)? attr-dict `:` type($dst)",
        )
        for to in ("f16", "bf16")
    ),
    Spelling(
        "nvgpu.rcp",
        NEWER,
        without="rounding",
        syntax="$in attr-dict `:` type($out)",
        approx=attribute(bool, default=False),
        ftz=attribute(bool, default=False),
        rounding=attribute(DefinedConstraint("nvvm.fp_rnd_mode"), default="none"),
        meaning=lambda approx, ftz: (
            {"ftz": "unit"} if approx and ftz else "22.1 has only `approx` with `ftz`"
        ),
    ),
    *(
        Spelling(
            f"llvm.intr.vector.reduce.{name}",
            NEWER,
            syntax="`(` operands `)` attr-dict `:` functional-type(operands, results)",
        )
        for name in ("fadd", "fmul")
    ),
    *(
        Spelling(
            f"llvm.intr.masked.{name}",
            NEWER,
            syntax=f"`(` operands `)` attr-dict `:` {types}",
            alignment=attribute(i64, default=1),
            meaning=lambda alignment: {"alignment": f"{int(alignment)} : i32"},
        )
        for name, types in {
            "load": "functional-type(operands, results)",
            "gather": "functional-type(operands, results)",
            "store": "type($value) `,` type($mask) `into` qualified(type($data))",
            "scatter": "type($value) `,` type($mask) `into` type($ptrs)",
        }.items()
    ),
    Spelling("llvm.call_intrinsic", EARLY_22, results_=result(void, name="results"), drops=True),
)
