"""Printing and failing on the GPU, through the calls that the driver provides."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import cf, gpu, llvm
from nvvmcore.transforms.lowering.blocks import new_block
from nvvmcore.transforms.lowering.facts import attribute_around, position
from nvvmcore.transforms.lowering.instructions import constant, i32, resized, step
from nvvmcore.transforms.lowering.symbols import Library, c_string, stack_slot
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import converted, integer, is_float, pointer, struct, width_of


def _promoted(argument: ir.Value) -> ir.Value:
    """Widen a value as C does for a variadic function."""
    type, value = argument.type, converted(argument)
    if isinstance(type, ir.F16Type | ir.BF16Type | ir.F32Type):
        return llvm.fpext(ir.F64Type.get(), value)
    width = width_of(value.type)
    only_if(width <= 64 and not isinstance(type, ir.ShapedType) and (width == 64 or not is_float(type)))
    is_unsigned = width == 1 or (isinstance(type, ir.IntegerType) and type.is_unsigned)
    return (
        value if width == 64 else resized(value, integer(32 if width <= 32 else 64), signed=not is_unsigned)
    )


@lowers(gpu.PrintfOp)
def printf(format: str, args: list[ir.Value]) -> None:
    """`vprintf` takes the format, and the address of a struct of the arguments."""
    vprintf, text = Library("vprintf", [pointer()] * 2, integer(32)), c_string("printfFormat", format)
    values = [_promoted(argument) for argument in args]
    type = struct(*(value.type for value in values))
    packed = stack_slot(type)
    for member, value in enumerate(values):
        llvm.store(value, step(packed, type, 0, member))
    vprintf(text, packed)


@lowers(cf.AssertOp, splits=True)
def device_assert(arg: ir.Value, msg: str) -> None:
    """`__assertfail` takes the message, the file, the line, the function and the size of a character."""
    (file, line, name), function = position() or ("(unknown)", 0, ""), attribute_around("sym_name")
    fail = Library("__assertfail", [pointer(), pointer(), integer(32), pointer(), integer(64)])
    failure, rest = new_block(), new_block()
    llvm.cond_br(arg, [], [], rest, failure)
    with ir.InsertionPoint(failure):
        where = c_string("assert_message", msg), c_string("assert_file", file), i32(line)
        name = name or (function.value if isinstance(function, ir.StringAttr) else "(unknown)")
        fail(*where, c_string("assert_func", name), constant(1, integer(64)))
        llvm.br([], rest)
