"""The memref dialect: buffers, views of them, and their elements."""

from nvvmcore.define import export
from nvvmcore.dialects.memref.base import dialect
from nvvmcore.ir import IndexType, IntegerType, MemRefType, ShapedType, StridedLayoutAttr, Value

export(
    dialect,
    __name__,
    "casts.distinct_objects",
    "slicing.subview",
    "slicing._generated_subview",
    "slicing._infer_memref_subview_result_type",
    "slicing._is_constant_int_like",
    "slicing._is_static_int_like",
)
