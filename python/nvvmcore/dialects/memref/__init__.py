"""The memref dialect: buffers, views of them, and their elements."""

from nvvmcore.define import export
from nvvmcore.dialects.memref.base import dialect
from nvvmcore.ir import IndexType, IntegerType, MemRefType, ShapedType, StridedLayoutAttr, Value

export(dialect, __name__, "casts.distinct_objects", "slicing.subview")
