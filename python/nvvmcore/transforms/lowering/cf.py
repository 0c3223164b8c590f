"""cf, to llvm."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import cf, llvm
from nvvmcore.transforms.lowering.blocks import new_block
from nvvmcore.transforms.lowering.facts import attribute_of_symbol
from nvvmcore.transforms.lowering.instructions import step
from nvvmcore.transforms.lowering.symbols import Library, add_string
from nvvmcore.transforms.lowering.tables import Direct, LoweringPass, LoweringTable, lowers
from nvvmcore.transforms.lowering.types import pointer


@lowers(cf.AssertOp, splits=True)
def _assert(arg: ir.Value, msg: str) -> None:
    """Branch to code that prints the message and aborts. The module may know that `puts` gives a count."""
    declared = attribute_of_symbol("puts", "function_type")
    count = getattr(declared and ir.TypeAttr(declared).value, "result", None)
    puts = Library("puts", [pointer()], None if isinstance(count, llvm.VoidType) else count)
    abort, (name, type) = Library("abort", []), add_string("assert_msg", msg, "private", shared=False)
    rest, failure = new_block(), new_block()
    llvm.cond_br(arg, [], [], rest, failure)
    with ir.InsertionPoint(failure):
        puts(step(llvm.mlir_addressof(pointer(), name), type, 0))
        abort()
        llvm.unreachable()


TO_LLVM = LoweringTable(
    Direct(cf.BranchOp, llvm.BrOp, any_type=True),
    Direct(cf.CondBranchOp, llvm.CondBrOp, any_type=True),
    Direct(cf.SwitchOp, llvm.SwitchOp, any_type=True),
    _assert,
)


class ConvertCFToLLVM(LoweringPass, name="convert-cf-to-llvm"):
    """Lower branches to llvm, with their blocks' arguments. A failed assertion calls `puts` and `abort`."""

    table = TO_LLVM
