"""The nvvm dialect: NVIDIA's GPU instructions as ops."""

from nvvmcore.dialects.nvvm import base

__all__ = ["base"]
