"""The memref dialect: buffers, views of them, and their elements."""

from nvvmcore.define import export
from nvvmcore.dialects.memref import accesses, allocations, casts, reshapes, views
from nvvmcore.dialects.memref.base import dialect
from nvvmcore.dialects.memref.casts import distinct_objects
from nvvmcore.dialects.memref.slicing import subview
from nvvmcore.ir import IndexType, IntegerType, MemRefType, ShapedType, StridedLayoutAttr, Value

export(dialect, __name__)
