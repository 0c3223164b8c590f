"""The cf dialect: control flow as branches between blocks."""

from nvvmcore.define import export
from nvvmcore.dialects.cf.branches import dialect

export(dialect, __name__)
