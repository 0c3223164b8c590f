"""Lowering to the llvm dialect: tables that say what each op becomes, and the passes that apply them."""

from nvvmcore.transforms.lowering.everything import add_lowering, lower_to_llvm
from nvvmcore.transforms.lowering.libraries import LibraryCall
from nvvmcore.transforms.lowering.tables import Direct, LoweringPass, LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import PassOver, Refusal, only_if
from nvvmcore.transforms.lowering.types import as_type, converted, llvm_type

__all__ = [
    "Direct",
    "LibraryCall",
    "LoweringPass",
    "LoweringTable",
    "PassOver",
    "Refusal",
    "add_lowering",
    "as_type",
    "converted",
    "llvm_type",
    "lower_to_llvm",
    "lowers",
    "only_if",
]
