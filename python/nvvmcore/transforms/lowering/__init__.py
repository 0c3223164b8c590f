"""Lowering to the llvm dialect: tables that say what each op becomes, and the passes that apply them."""

from nvvmcore.transforms.lowering.everything import add_lowering, lower_to_llvm
from nvvmcore.transforms.lowering.tables import Direct, LibraryCall, LoweringPass, LoweringTable, Native

__all__ = [
    "Direct",
    "LibraryCall",
    "LoweringPass",
    "LoweringTable",
    "Native",
    "add_lowering",
    "lower_to_llvm",
]
