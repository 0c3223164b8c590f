"""The cast by which a kernel takes the address of one of its parameters."""

from nvvmcore.define import native
from nvvmcore.dialects import builtin
from nvvmcore.transforms.lowering.tables import LoweringTable

TO_LLVM = LoweringTable((builtin.UnrealizedConversionCastOp, native("parameter_address")))
