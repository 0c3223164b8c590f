"""The index dialect: arithmetic on integers that are as wide as the target's addresses."""

from nvvmcore.define import export
from nvvmcore.dialects.index.ops import dialect
from nvvmcore.ir import register_attribute_builder

export(dialect, __name__)
