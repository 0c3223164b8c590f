"""The nvgpu dialect: NVIDIA's copies, barriers and tensor cores, on memrefs and vectors."""

from nvvmcore.define import export
from nvvmcore.dialects.nvgpu.base import dialect

dialect.defer(f"{__name__}.copies", "nvgpu.device_", "!nvgpu.device.")
dialect.defer(f"{__name__}.mbarriers", "nvgpu.mbarrier.", "!nvgpu.mbarrier.")
dialect.defer(f"{__name__}.warps", "nvgpu.ldmatrix", "nvgpu.mma.")
dialect.defer(f"{__name__}.arithmetic", "nvgpu.rcp", "#nvgpu.rcp_")
dialect.defer(f"{__name__}.tensor_maps", "nvgpu.tma.", "!nvgpu.tensormap.", "#nvgpu.")
dialect.defer(f"{__name__}.warpgroups", "nvgpu.warpgroup.", "!nvgpu.warpgroup.")

export(dialect, __name__)
