"""func, to llvm."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import native
from nvvmcore.dialects import func
from nvvmcore.transforms.base import option
from nvvmcore.transforms.lowering.tables import LoweringPass, LoweringTable

TO_LLVM = LoweringTable(
    (func.FuncOp, native("function")),
    (func.ReturnOp, native("return")),
    (func.CallOp, native("call")),
    (func.CallIndirectOp, native("call")),
    (func.ConstantOp, native("function_address")),
)


class ConvertFuncToLLVM(LoweringPass, name="convert-func-to-llvm", anchor="builtin.module"):
    """Lower functions, calls and returns to llvm. A function with a type that LLVM cannot hold stays."""

    table = TO_LLVM
    use_bare_ptr_memref_call_conv = option(False, "Pass each memref as one pointer; its type must be static")

    def run(self, op: ir.Operation) -> None:
        self.table.apply(
            op, index_bitwidth=self.index_bitwidth, bare_pointers=self.use_bare_ptr_memref_call_conv
        )
