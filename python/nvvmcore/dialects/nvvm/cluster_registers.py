"""Reads of the special registers that describe a thread's cluster."""

from nvvmcore.dialects.nvvm.chips import SM90
from nvvmcore.dialects.nvvm.registers import RangedRegister, define_registers

define_registers(
    globals(),
    RangedRegister,
    SM90,
    ("ClusterId{}Op", "clusterid.{}", "the cluster's place in the grid, along {}"),
    ("ClusterDim{}Op", "nclusterid.{}", "how many clusters the grid has along {}"),
    ("BlockInClusterId{}Op", "cluster.ctaid.{}", "the CTA's place in its cluster, along {}"),
    ("ClusterDimBlocks{}Op", "cluster.nctaid.{}", "how many CTAs a cluster has along {}"),
    ("ClusterId", "cluster.ctarank", "the CTA's place in its cluster, over all axes"),
    ("ClusterDim", "cluster.nctarank", "how many CTAs a cluster has in all"),
)
