"""The gpu dialect: kernels, launches and memory, for any vendor."""

from nvvmcore.define import export
from nvvmcore.dialects.gpu.base import dialect

export(
    dialect,
    __name__,
    "base.gpu_async_token",
    "kernels.printf",
    "launches.launch",
    "launches.launch_",
    "launches.launch_func",
    "launches.wait",
)
