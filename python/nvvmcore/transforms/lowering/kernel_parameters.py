"""The cast by which a kernel takes the address of one of its parameters."""

from nvvmcore.dialects import builtin
from nvvmcore.transforms.lowering.tables import LoweringTable, Native

TO_LLVM = LoweringTable(Native(builtin.UnrealizedConversionCastOp, "parameter_address"))
