"""Where a thread is in its launch, and how large that is. An `upper_bound` promises a limit to the size."""

from nvvmcore.define import Enum, attribute, index, native, pure, result
from nvvmcore.dialects.gpu.base import BareEnumAttr, GPUOp

_BOUND = "(`upper_bound` $upper_bound^)? attr-dict"


class Dimension(Enum):
    """An axis of a launch."""

    x, y, z = Enum.cases(3)


class DimensionAttr(BareEnumAttr, name="dim", enum=Dimension):
    """The axis that an op asks about."""


class _Query(GPUOp):
    fields_come_last = True
    upper_bound = attribute(index, optional=True)
    result = result(index)
    traits = (pure,)
    syntax = f"{_BOUND} `:` type($result)"


class _AxisQuery(_Query):
    dimension = attribute(DimensionAttr)
    result_namer = native("gpu.dimension")
    syntax = f"$dimension {_BOUND}"


class ThreadIdOp(_AxisQuery, name="thread_id"):
    """The thread's index in its block."""


class BlockDimOp(_AxisQuery, name="block_dim"):
    """The number of threads in a block."""


class BlockIdOp(_AxisQuery, name="block_id"):
    """The block's index in the grid."""


class GridDimOp(_AxisQuery, name="grid_dim"):
    """The number of blocks in the grid."""


class GlobalIdOp(_AxisQuery, name="global_id"):
    """The thread's index among all threads of the grid."""


class ClusterIdOp(_AxisQuery, name="cluster_id"):
    """The cluster's index in the grid."""


class ClusterDimOp(_AxisQuery, name="cluster_dim"):
    """The number of clusters in the grid."""


class ClusterBlockIdOp(_AxisQuery, name="cluster_block_id"):
    """The block's index in its cluster."""


class ClusterDimBlocksOp(_AxisQuery, name="cluster_dim_blocks"):
    """The number of blocks in a cluster."""


class LaneIdOp(_Query, name="lane_id"):
    """The thread's index in its subgroup, which on NVIDIA's GPUs is a warp."""

    syntax = _BOUND


class SubgroupIdOp(_Query, name="subgroup_id"):
    """The subgroup's index in its block."""


class SubgroupSizeOp(_Query, name="subgroup_size"):
    """The number of threads in a subgroup."""


class NumSubgroupsOp(_Query, name="num_subgroups"):
    """The number of subgroups in a block."""
