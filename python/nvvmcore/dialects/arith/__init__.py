"""The arith dialect: arithmetic on integers and floats, and on vectors and tensors of them."""

from nvvmcore.define import export
from nvvmcore.dialects.arith.base import dialect

export(dialect, __name__)
