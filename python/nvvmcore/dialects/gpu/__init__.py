"""The gpu dialect: kernels, launches and memory, for any vendor. A family loads when first needed."""

from nvvmcore.define import export
from nvvmcore.dialects.gpu.base import dialect, gpu_async_token
from nvvmcore.dialects.gpu.kernels import printf
from nvvmcore.dialects.gpu.launches import launch, launch_, launch_func, wait

# How the names of each family's ops start, and those of its attributes and types.
_FAMILIES = {
    "indices": "thread_ block_ grid_ global_ cluster_ lane_ num_ subgroup_id subgroup_size #dim",
    "collectives": "barrier shuffle rotate all_ subgroup_r subgroup_b warp_ yield #all_ #shuffle_ #broadcast",
    "memory": "alloc dealloc mem host_ dynamic_ set_default_",
    "matrices": "subgroup_mma_ #mma_ !mma_",
    "objects": "binary #object #select_ #kernel_",
    "scopes": "#barrier_",
    "mappings": "#block #lane #mask #memory_ #thread #warp #loop_",
    "sparse": "create_ destroy_ set_csr_ sp sddmm #prune_ #spgemm_ #mat_ !sparse.",
}

for _family, _starts in _FAMILIES.items():
    dialect.defer(
        f"{__name__}.{_family}",
        *(f"{one[0]}gpu.{one[1:]}" if one[0] in "#!" else f"gpu.{one}" for one in _starts.split()),
    )

export(dialect, __name__)
