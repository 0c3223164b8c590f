"""The nvvm dialect: NVIDIA's GPU instructions as ops."""

from nvvmcore.dialects.nvvm import enums as enums
from nvvmcore.dialects.nvvm import memory_spaces as memory_spaces
