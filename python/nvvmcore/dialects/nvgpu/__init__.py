"""The nvgpu dialect: NVIDIA's copies, barriers and tensor cores, on memrefs and vectors."""

from nvvmcore.define import export
from nvvmcore.dialects.nvgpu.base import dialect

export(dialect, __name__)
