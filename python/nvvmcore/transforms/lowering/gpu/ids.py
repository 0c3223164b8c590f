"""Where a thread is, and how large the launch is: special registers, with the ranges that are known."""

from __future__ import annotations

from nvvmcore import define, ir
from nvvmcore.dialects import gpu, llvm
from nvvmcore.transforms.lowering.facts import attribute_around
from nvvmcore.transforms.lowering.instructions import i32, index_value, resized
from nvvmcore.transforms.lowering.tables import LoweringTable, Traced, lowers
from nvvmcore.transforms.lowering.types import index_type, integer

WARP_SIZE = 32

# The sizes, which a function may know, that bound each register.
_BOUNDED_BY = {
    **dict.fromkeys(("tid", "ntid"), "block"),
    **dict.fromkeys(("ctaid", "nctaid"), "grid"),
    **dict.fromkeys(("cluster.ctaid", "cluster.nctaid"), "cluster"),
}


def special_register(name: str, bound: int | None = None, least: int = 0) -> ir.Value:
    """Read an `i32` that lies in `range(least, least + bound)`, if there is a bound that it can hold."""
    attributes = {}
    if bound is not None and 0 < bound < 2**31 - least:
        attributes["range"] = ir.Attribute.parse(f"#llvm.constant_range<i32, {least}, {least + bound}>")
    return ir.Operation.create(f"nvvm.read.ptx.sreg.{name}", [integer(32)], [], attributes).result


def as_index(value: ir.Value) -> ir.Value:
    """Give an `i32` that is not negative at the width of an index."""
    return resized(value, index_type(), signed=True)


def _along(register: str, axis: int, bound: int | None = None) -> ir.Value:
    if bound is None and register in _BOUNDED_BY:
        sizes = attribute_around(f"gpu.known_{_BOUNDED_BY[register]}_size")
        bound = sizes[axis] if isinstance(sizes, ir.DenseI32ArrayAttr) and axis < len(sizes) else None
    # A size can equal its bound, and a place lies below it.
    return special_register(f"{register}.{'xyz'[axis]}", bound, int(register.rpartition(".")[2][0] == "n"))


def lane_id() -> ir.Value:
    """Give the thread's place in its warp, as an `i32`."""
    return special_register("laneid", WARP_SIZE)


def thread_count() -> ir.Value:
    """Count the threads of the block, as an `i32`."""
    return llvm.mul(llvm.mul(_along("ntid", 0), _along("ntid", 1)), _along("ntid", 2))


def thread_rank() -> ir.Value:
    """Give the thread's place in its block over all axes, as an `i32`. Warps take threads in this order."""
    rank = _along("tid", 2)
    for axis in (1, 0):
        size, place = _along("ntid", axis), _along("tid", axis)
        rank = llvm.add(llvm.mul(rank, size), place)
    return rank


def warps_for(threads: ir.Value) -> ir.Value:
    """Count the warps that it takes to hold so many threads."""
    return llvm.udiv(llvm.add(threads, i32(WARP_SIZE - 1)), i32(WARP_SIZE))


def _read(source: type[define.Op], register: str) -> Traced:
    return lowers(source)(lambda dimension, upper_bound: as_index(_along(register, dimension, upper_bound)))


@lowers(gpu.GlobalIdOp)
def _global_id(dimension: gpu.Dimension) -> ir.Value:
    block, threads, thread = (as_index(_along(register, dimension)) for register in ("ctaid", "ntid", "tid"))
    return llvm.add(llvm.mul(block, threads), thread)


IDS = LoweringTable(
    _read(gpu.ThreadIdOp, "tid"),
    _read(gpu.BlockDimOp, "ntid"),
    _read(gpu.BlockIdOp, "ctaid"),
    _read(gpu.GridDimOp, "nctaid"),
    _read(gpu.ClusterIdOp, "clusterid"),
    _read(gpu.ClusterDimOp, "nclusterid"),
    _read(gpu.ClusterBlockIdOp, "cluster.ctaid"),
    _read(gpu.ClusterDimBlocksOp, "cluster.nctaid"),
    _global_id,
    lowers(gpu.LaneIdOp)(lambda upper_bound: as_index(special_register("laneid", upper_bound or WARP_SIZE))),
    lowers(gpu.SubgroupSizeOp)(lambda: index_value(WARP_SIZE)),
    # Not `%warpid`, which names a slot of the multiprocessor and may change.
    lowers(gpu.SubgroupIdOp)(lambda: as_index(llvm.udiv(thread_rank(), i32(WARP_SIZE)))),
    lowers(gpu.NumSubgroupsOp)(lambda: as_index(warps_for(thread_count()))),
)
