"""What a lowering adds outside its op's place: declarations, globals, and slots on the stack."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import index_value, step
from nvvmcore.transforms.lowering.tracing import tracer
from nvvmcore.transforms.lowering.types import array, integer, pointer


def _request(symbol: ir.OpView, stem: str, sharing: Literal["by_name", "by_content", "none"]) -> str:
    """Have a symbol added to the module, and give the name that stands for it in this lowering."""
    trace = tracer().trace
    notes = {"stem": ir.StringAttr.get(stem), "sharing": ir.StringAttr.get(sharing)}
    ir.Operation.create("recipe.symbol", attributes=notes, ip=ir.InsertionPoint(trace.notes))
    trace.symbols.append(symbol)
    return stem if sharing == "by_name" else f"\0{len(trace.symbols.operations) - 1}"


class Library:
    """An external function. It is declared unless the module has it; another type there is an error."""

    def __init__(self, name: str, inputs: Sequence[ir.Type], result: ir.Type | None = None) -> None:
        type = llvm.FunctionType.get(result or llvm.VoidType.get(), inputs)
        self._name, self._result = _request(llvm.LLVMFuncOp("", type, ip=False), name, "by_name"), result

    def __call__(self, *arguments: ir.Value) -> Any:
        """Call it, and give its result if it has one."""
        call = llvm.CallOp(self._result, arguments, [], [], callee=self._name)
        return self._result and call.results[0]


def call(name: str, arguments: Sequence[ir.Value], result: ir.Type | None = None) -> Any:
    """Call an external function that takes the types of these arguments."""
    return Library(name, [argument.type for argument in arguments], result)(*arguments)


def add_global(stem: str, type: ir.Type, linkage: str, *, shared: bool = False, **fields: Any) -> str:
    """Add an `llvm.mlir.global` with a free name. If `shared`, ops that ask for equal ones get the same."""
    symbol = llvm.GlobalOp(type, "", llvm.Linkage[linkage.title()], **fields, ip=False)
    return _request(symbol, stem, "by_content" if shared else "none")


def first_element(name: str, type: ir.Type, address_space: int = 0) -> ir.Value:
    """Give the address of the first element of a global array."""
    return step(llvm.mlir_addressof(pointer(address_space), name), type, 0, 0)


def add_string(
    stem: str, text: str, linkage: str = "internal", *, shared: bool = True
) -> tuple[str, ir.Type]:
    """Add a constant that holds some text and a zero after it. Give its name and its type."""
    value = ir.StringAttr.get(text.encode(errors="surrogateescape") + b"\0")
    type = array(integer(8), len(value.value_bytes))
    return add_global(stem, type, linkage, shared=shared, constant=True, value=value), type


def c_string(stem: str, text: str) -> ir.Value:
    """Give the address of a C string. Equal ones share a global."""
    return first_element(*add_string(stem, text))


def stack_slot(type: ir.Type) -> ir.Value:
    """Make room for one value, at the start of the function so that a loop does not grow the stack."""
    with ir.InsertionPoint.at_block_begin(tracer().trace.entry):
        return llvm.alloca(pointer(), index_value(1), type)
