"""The builtin dialect."""

from nvvmcore.define import export
from nvvmcore.dialects.builtin.ops import dialect, module

export(dialect, __name__)
