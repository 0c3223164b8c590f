"""The nvvm dialect: NVIDIA's GPU instructions as ops."""

from nvvmcore.define import export
from nvvmcore.dialects.nvvm.base import dialect

export(dialect, __name__, TargetAttr="NVVMTargetAttr")
