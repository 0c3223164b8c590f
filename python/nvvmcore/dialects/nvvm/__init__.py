"""The nvvm dialect: NVIDIA's GPU instructions as ops. Each family is loaded when first needed."""

from nvvmcore.define import export
from nvvmcore.dialects.nvvm import kernels as kernels
from nvvmcore.dialects.nvvm.base import dialect

# How the names of each family's ops start, and those of its attributes. A name is sought in this order.
_FAMILIES = {
    "registers": ("read.", ""),
    "cluster_registers": ("read.ptx.sreg.cluster read.ptx.sreg.ncluster", ""),
    "state_registers": ("read.", ""),
    "barriers": ("bar cluster.", "reduction"),
    "warps": ("shfl vote match redux elect", "shfl_ vote_ match_ redux_ reduction_"),
    "arithmetic": ("rcp prmt dot.", "permute_ dot_"),
    "control": ("exit breakpoint nanosleep pmevent setmax griddep inline_", "action grid_dep_"),
    "clusters": ("mapa clusterlaunch", "cluster_"),
    "conversions": ("convert.", "fp_rnd_ sat_"),
    "fences": ("fence. memory.", "mem_order proxy_ shared_"),
    "mbarriers": ("mbarrier. cp.async.mbarrier.", ""),
    "prefetches": ("prefetch cp.async.bulk.prefetch", "prefetch_ cache_"),
    "tensor_copies": ("cp.async.bulk.tensor.", "tma_"),
    "copies": ("cp.async. st.bulk", "load_cache_"),
    "matrix_moves": ("ldmatrix stmatrix", "ld_st_"),
    "mma": ("mma.sync mma.sp.sync", "mma_b1op mma_kind"),
    "scaled_mma": ("mma.", "scale_vec_ block_scale_"),
    "wmma": ("wmma.", "mma_frag"),
    "wgmma": ("wgmma.", "wgmma_"),
    "tensor_memory_mma": ("tcgen05.mma", "tcgen05_mma_"),
    "tensor_memory": ("tcgen05.", "tcgen05_"),
    "enums": ("", "cta_group mem_scope"),
    "matrices": ("", "shape mma_"),
    "memory_spaces": ("", "memory_space"),
    "targets": ("", "target"),
    "tensor_maps": ("", "tensormap_"),
}

for _family, (_ops, _attributes) in _FAMILIES.items():
    dialect.defer(
        f"{__name__}.{_family}",
        *(f"nvvm.{start}" for start in _ops.split()),
        *(f"#nvvm.{start}" for start in _attributes.split()),
    )

export(dialect, __name__, TargetAttr="NVVMTargetAttr")
