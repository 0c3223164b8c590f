"""The `mosaic_gpu` dialect of JAX 0.10.2, in which a whole warpgroup acts as one thread.

JAX's Python infers its layouts and lowers it. The ops have only the generic form here.
"""

from nvvmcore import define as d
from nvvmcore import ir
from nvvmcore.define import attribute, operand, parameter, result
from nvvmcore.rewrite import PatternRewriter, RewritePatternSet

patterns = RewritePatternSet()
dialect = d.Dialect("mosaic_gpu", patterns=patterns)


class Dimension(d.Enum):
    x, y, z = d.Enum.cases(3)


class SwizzlingMode(d.Enum):
    kNoSwizzle, k32ByteSwizzle, k64ByteSwizzle, k128ByteSwizzle = 16, 32, 64, 128


class OOBFillMode(d.Enum):
    kUndefined = d.Enum.case(0, "undefined")
    kPromiseInBounds = d.Enum.case(1, "promise_in_bounds")
    kZeros = d.Enum.case(2, "zeros")


class AtomicOpType(d.Enum, spelling=str.lower):
    Add, Min, Max, And, Or, Xor = d.Enum.cases(6)


class MultimemLoadReductionType(d.Enum, spelling=str.lower):
    Add, Min, Max, And, Or, Xor, Umin, Umax, Smin, Smax = d.Enum.cases(10)


class TMAReduction(d.Enum, spelling=str.lower):
    Add, Min, Max, Inc, Dec, And, Or, Xor, Umin, Umax, Smin, Smax = d.Enum.cases(12)


class BarrierType(d.TypeDef, dialect=dialect, name="barrier"):
    """An mbarrier in shared memory."""

    orders_tensor_core = parameter(bool, default=False)
    traits = (d.memref_element,)
    syntax = "(`<` `orders_tensor_core` `=` $orders_tensor_core^ `>`)?"


class MosaicAttr(d.AttrDef, dialect=dialect):
    pass


class WGSplatFragLayoutAttr(MosaicAttr, name="WGSplatFragLayout"):
    """Each thread holds the one value that all elements have."""

    shape = parameter(d.dense_array(d.i64))
    syntax = "`<` $shape `>`"


class WGStridedFragLayoutAttr(MosaicAttr, name="WGStridedFragLayout"):
    """The elements are dealt to the threads in row-major order, `vector_size` at a time."""

    shape = parameter(d.dense_array(d.i64))
    vector_size = parameter(d.i32)
    syntax = "`<` $shape `,` $vector_size `>`"


class ReplicatedAttr(MosaicAttr, name="Replicated"):
    """In a tiled layout, so many warps or lanes hold the same elements."""

    times = parameter(d.i32)


class TiledLayoutAttr(MosaicAttr, name="TiledLayout"):
    """Nested tiles, and which of their dimensions the warps, the lanes and a register run along."""

    tiling = parameter(d.array_of(d.any_attr))
    warp_dims = parameter(d.array_of(d.any_attr))
    lane_dims = parameter(d.array_of(d.any_attr))
    vector_dim = parameter(d.i32)
    syntax = "`<` $tiling `,` struct($warp_dims, $lane_dims, $vector_dim) `>`"


class TileTransformAttr(MosaicAttr, name="tile"):
    """The last dimensions of a buffer are stored tile by tile."""

    tiling = parameter(d.dense_array(d.i32))
    syntax = "`<` $tiling `>`"


class SwizzleTransformAttr(MosaicAttr, name="swizzle"):
    """The rows of a buffer are swizzled, at a width in bytes."""

    swizzle = parameter(d.i32)
    syntax = "`<` $swizzle `:` `i32` `>`"


class CopyReplicatedAttr(MosaicAttr, name="copy_replicated"):
    """Each block of a cluster gets the whole of a copy."""


class CopyPartitionedAttr(MosaicAttr, name="copy_partitioned"):
    """Each block of a cluster gets its part of a copy along an axis."""

    axis = parameter(d.i32)


class TmemAttr(MosaicAttr, name="tmem"):
    """The space of tensor memory."""


class SmemClusterAttr(MosaicAttr, name="smem_cluster"):
    """The space of the shared memory of a whole cluster."""


memref, vector = d.memref_of(d.any_type), d.vector_of(d.any_type)
barrier = d.memref_of(d.instance_of(BarrierType), ranks=[0])
coordinate = d.i32 | d.vector_of(d.signless_integer, ranks=[1])
attributes, sizes, dimensions = d.array_of(d.any_attr), d.dense_array(d.i64), d.array_of(Dimension)
off, maybe = attribute(bool, default=False), attribute(bool, optional=True)


def shaped(source: d.TypeInfo) -> str:
    return "".join(f"{size}x" for size in source.shape or ()) + str(source.element)


def in_cluster(source: d.TypeInfo) -> str:
    return str(source).replace("#gpu.address_space<workgroup>", "#mosaic_gpu.smem_cluster")


loaded = d.derived(lambda source: f"vector<{shaped(source)}>", "source")


class MosaicOp(d.Op, dialect=dialect):
    pass


class PureOp(MosaicOp):
    traits = (d.pure,)


# Barriers


class InitializeBarrierOp(MosaicOp, name="initialize_barrier"):
    """Set up a row of barriers."""

    base_pointer = operand()
    arrival_count = attribute(d.i64)
    num_barriers = attribute(d.i32)
    orders_tensor_core = attribute(bool)


class BarrierOp(MosaicOp):
    barrier = operand(barrier)


class ArriveOp(BarrierOp, name="arrive"):
    """Arrive on a barrier."""

    orders_tensor_core = attribute(bool)


class ArriveExpectTxOp(BarrierOp, name="arrive_expect_tx"):
    """Arrive on a barrier, and have its phase wait for so many bytes."""

    expect_tx = attribute(d.i32)


class WaitOp(BarrierOp, name="wait"):
    """Wait until the phase of a parity has ended."""

    parity = operand(d.i1)


class TcGen05CommitArriveOp(BarrierOp, name="tcgen05_commit_arrive"):
    """Have a barrier signalled once the tensor core has done all earlier work."""

    collective = off


class TryClusterCancelOp(MosaicOp, name="try_cluster_cancel"):
    """Ask to take over the work of a cluster that has not started."""

    cancellation_result = operand(memref)
    barrier = operand(barrier)
    predicate = operand(d.i1, optional=True)


class QueryClusterCancelOp(MosaicOp, name="query_cluster_cancel"):
    """Read the answer: the place of that cluster's first block, and whether there was one."""

    cancellation_result = operand(memref)
    x, y, z, success = result(d.i32), result(d.i32), result(d.i32), result(d.i1)


# Copies


class CopyOp(MosaicOp):
    source = operand(memref)
    destination = operand(memref)


class AsyncLoadOp(CopyOp, name="async_load"):
    """Start to copy a box of global memory to shared memory."""

    barrier = operand(barrier)
    indices = operand(coordinate, variadic=True)
    leader_tracked = attribute(d.any_of(CopyReplicatedAttr, CopyPartitionedAttr), optional=True)
    predicate = operand(d.i1, optional=True)
    slice_lengths = attribute(sizes)
    collective = attribute(dimensions)
    oob_fill_mode = attribute(OOBFillMode, default=OOBFillMode.kZeros)


class AsyncPrefetchOp(MosaicOp, name="async_prefetch"):
    """Start to bring a box of global memory into the L2 cache."""

    source = operand(memref)
    indices = operand(coordinate, variadic=True)
    predicate = operand(d.i1, optional=True)
    slice_lengths = attribute(sizes)
    collective = attribute(dimensions)


class AsyncStoreOp(CopyOp, name="async_store"):
    """Start to copy shared memory to a box of global memory, or to combine it with what is there."""

    indices = operand(coordinate, variadic=True)
    predicate = operand(d.i1, optional=True)
    gmem_peer_id = operand(d.i32, optional=True)
    slice_lengths = attribute(sizes)
    commit_group = maybe
    reduction_op = attribute(TMAReduction, optional=True)
    is_global_broadcast = off


class LoadOp(MosaicOp):
    source = operand(memref)
    result = result(loaded)


class VectorLoadOp(LoadOp, name="vector_load"):
    """Load a whole buffer into registers."""

    optimized = maybe
    effects = (d.reads(),)


class MultimemLoadReduceOp(LoadOp, name="multimem_load_reduce"):
    """Load a buffer from several GPUs, and combine the copies."""

    reduction_type = attribute(MultimemLoadReductionType)
    effects = (d.reads(),)


class StoreOp(MosaicOp):
    valueToStore = operand(vector)
    destination = operand(memref)
    optimized = maybe
    atomic_type = attribute(AtomicOpType, optional=True)
    effects = (d.writes(),)


class VectorStoreOp(StoreOp, name="vector_store"):
    """Store registers to a whole buffer."""

    multimem = off


class AsyncStoreSmemOp(StoreOp, name="async_store_smem"):
    """Start to store registers to the shared memory of another block."""

    barrier = operand(barrier)
    cluster_dim = attribute(Dimension)
    cluster_idx = operand(d.i32)


# Tensor memory


class AsyncLoadTmemOp(LoadOp, name="async_load_tmem"):
    """Start to load tensor memory into registers."""


class AsyncStoreTmemOp(CopyOp, name="async_store_tmem"):
    """Start to store registers to tensor memory."""

    source = operand(vector)


class AsyncStoreSmemToTmemOp(CopyOp, name="async_store_smem_to_tmem"):
    """Start to copy a matrix from shared to tensor memory."""

    collective = off


class AsyncStoreScalesSmemToTmemOp(CopyOp, name="async_store_scales_smem_to_tmem"):
    """The same for the scales of a matrix."""

    collective = off


class AsyncStoreSparseMetadataSmemToTmemOp(CopyOp, name="async_store_sparse_metadata_smem_to_tmem"):
    """The same for the pattern of a sparse matrix."""

    collective = off


class TmemAllocOp(MosaicOp, name="tmem_alloc"):
    """Take columns of tensor memory, and note their address in shared memory."""

    smem_ptr = operand(memref)
    collective = off
    packing = attribute(d.i32, default=1)
    result = result(memref)


class TmemDeallocOp(MosaicOp, name="tmem_dealloc"):
    """Give tensor memory back."""

    tmem_ref = operand(memref)


class TmemRelinquishAllocPermitOp(MosaicOp, name="tmem_relinquish_alloc_permit"):
    """Promise to take no more tensor memory."""

    collective = off


# Products


class ProductOp(MosaicOp):
    accumulator = operand(vector)
    a, b = operand(vector | memref), operand(vector | memref)
    result = result(d.same_as("accumulator"))


class WGMMAOp(ProductOp, name="wgmma"):
    """Start to add `a @ b` to the accumulator, on Hopper's tensor cores."""


class MMAOp(ProductOp, name="mma"):
    """Add `a @ b` to the accumulator, with all three in registers."""


class TcGen05MMAOp(MosaicOp, name="tcgen05_mma"):
    """Start a product into tensor memory, on Blackwell's tensor cores."""

    accumulator, a, b = operand(memref), operand(memref), operand(memref)
    accumulate = operand(d.i1)
    a_scale = operand(memref, optional=True)
    b_scale = operand(memref, optional=True)
    a_sparse_metadata = operand(memref, optional=True)
    collective = off


# Views and layouts


class SliceSMEMOp(PureOp, name="slice_smem"):
    """View the block's shared memory from a byte on."""

    offset = attribute(d.i32)
    alias_id = attribute(d.i32, optional=True)
    result = result(memref)


class SliceTmemOp(PureOp, name="slice_tmem"):
    """View tensor memory from a column on."""

    source = operand(memref)
    offset = attribute(d.i32)
    result = result(memref)


class ReinterpretCastOp(PureOp, name="reinterpret_cast"):
    """View a buffer in another shape."""

    source = operand(memref)
    result = result(memref)


def skip_casts(op: ReinterpretCastOp, rewriter: PatternRewriter) -> bool:
    if op.source.type == op.result.type:
        rewriter.replace_op(op, [op.source])
    elif isinstance(inner := op.source.owner, ReinterpretCastOp):
        op.source = inner.source
    else:
        return True
    return False


patterns.add(ReinterpretCastOp, skip_casts)


class GetClusterRefOp(PureOp, name="get_cluster_ref"):
    """View the same buffer in another block of the cluster."""

    source = operand(memref)
    x, y, z = (operand(d.i32, optional=True) for _ in "xyz")
    result = result(d.derived(in_cluster, "source"))


class WithTransformsOp(PureOp, name="with_transforms"):
    """Fix how a buffer is tiled and swizzled."""

    ref = operand(memref)
    transforms = attribute(attributes)
    result = result(d.same_as("ref"))


class LayoutCastOp(PureOp, name="layout_cast"):
    """Fix which thread holds which element of a vector."""

    x = operand(vector)
    new_layout = attribute(d.any_of(WGStridedFragLayoutAttr, TiledLayoutAttr))
    result = result(d.same_as("x"))


class TmemLayoutCastOp(PureOp, name="tmem_layout_cast"):
    """Fix the layout of a buffer in tensor memory."""

    ref = operand(memref)
    new_layout = attribute(TiledLayoutAttr)
    result = result(d.same_as("ref"))


# The rest


class BroadcastInDimOp(MosaicOp, name="broadcast_in_dim"):
    """Repeat a vector along the result's other dimensions."""

    operand = operand(vector)
    broadcast_dimensions = attribute(sizes)
    result = result(vector)


class BroadcastedIotaOp(MosaicOp, name="broadcasted_iota"):
    """Give each element its index along a dimension."""

    dimension = attribute(d.i32)
    result = result(vector)


class AssumeMultipleOp(PureOp, name="assume_multiple"):
    """Promise that an integer has a divisor."""

    value = operand(d.any_integer | d.index)
    multiple = attribute(d.i32)
    result = result(d.same_as("value"))


class DebugPrintOp(MosaicOp, name="debug_print"):
    """Print each element of a vector when the kernel runs."""

    format = attribute(str)
    value = operand(vector)


class PrintLayoutOp(MosaicOp, name="print_layout"):
    """Print the layout of a value when the kernel is lowered."""

    format = attribute(str)
    value = operand(vector | memref)


class VariadicOp(MosaicOp):
    operands_ = operand(variadic=True, name="operands")


class OptimizationBarrierOp(VariadicOp, name="optimization_barrier"):
    """Pass values on, and keep code from moving past."""

    results_ = result(variadic=True, name="results")

    @staticmethod
    def usual_result(operands_: ir.Values, **_: object) -> tuple[ir.Type, ...]:
        return tuple(value.type for value in ir.values_of(operands_))


class CustomPrimitiveOp(VariadicOp, name="custom_primitive"):
    """Run code that is written for single threads, on values of the given layouts."""

    in_layouts = attribute(attributes)
    in_transforms = attribute(attributes)
    out_layouts = attribute(attributes)
    results_ = result(variadic=True, name="results")
    body = d.region(min_blocks=1, max_blocks=1)
    traits = (d.isolated_from_above,)
    keywords = {"results_": "result"}


class ReturnOp(VariadicOp, name="return"):
    """Give the results of a custom primitive."""

    traits = (d.pure, d.return_like, d.has_parent("mosaic_gpu.custom_primitive"))


class WarpMapOp(VariadicOp, name="warp_map"):
    """Run a block in each warp by itself."""

    region = d.region(min_blocks=1, max_blocks=1)
    traits = (d.isolated_from_above, d.no_terminator)

    def __init__(self, operands: ir.Values, **place: object) -> None:
        super().__init__(operands, **place)
        self.region.blocks.append(*self.operands.types)

    @property
    def body(self) -> ir.Block:
        return self.region.blocks[0]


warp_map = WarpMapOp


def register_dialect(context: ir.Context) -> None:
    """Every context has every dialect that is defined."""


d.export(dialect, __name__)
