"""What the example kernels share: declaring a kernel, and addressing."""

from nvvmcore import ir
from nvvmcore.dialects import arith, llvm
from nvvmcore.extras import types

GLOBAL_MEMORY = 1


def kernel(name: str, *, pointers: int, integers: int) -> ir.Block:
    """Add a kernel that takes pointers to global memory and then i32s, and give its body."""
    inputs = [llvm.PointerType.get(GLOBAL_MEMORY)] * pointers + [types.i32()] * integers
    function = llvm.LLVMFuncOp(name, llvm.FunctionType.get(llvm.VoidType.get(), inputs))
    function.attributes["nvvm.kernel"] = ir.UnitAttr.get()
    return function.body.blocks.append(*inputs)


def const(number: int) -> ir.Value:
    return arith.constant(types.i32(), number)


def element(base: ir.Value, index: ir.Value, of: ir.Type) -> ir.Value:
    return llvm.getelementptr(base.type, base, [index], elem_type=of)
