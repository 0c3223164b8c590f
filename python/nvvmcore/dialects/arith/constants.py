"""Constants."""

from nvvmcore.define import Op, attribute, constant_like, native, pure, result, same_as, typed_attr
from nvvmcore.dialects.arith.base import dialect


class ConstantOp(Op, dialect=dialect, name="constant"):
    """Give an integer, a float, or a vector or tensor of them."""

    value = attribute(typed_attr())
    result = result(same_as("value"))
    traits = (pure, constant_like)
    checks = (native("arith.constant"),)
    result_namer = native("arith.constant")
    syntax = "attr-dict $value"
