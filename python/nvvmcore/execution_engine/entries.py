"""Compiling a module with an *entry* for each function: a way in that takes one array of pointers."""

from __future__ import annotations

from typing import Any, NamedTuple

from nvvmcore import _core, ir
from nvvmcore.dialects import llvm
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.processor import CORRECTIONS
from nvvmcore.translate.backend.llvm import compile_for_host
from nvvmcore.translate.backend.tools import BackendError
from nvvmcore.translate.binaries import make_binaries
from nvvmcore.translate.embedding import embed_binaries
from nvvmcore.translate.exporting import root_of, to_llvm_ir

# The entries that call the module's constructors and its destructors.
START, STOP = "nvvmcore.start", "nvvmcore.stop"


def entry_of(name: str) -> str:
    """Name the symbol of a function's entry."""
    return f"_mlir_{name}"


class Signature(NamedTuple):
    """The types of a function, as the llvm dialect writes them."""

    result: str
    inputs: tuple[str, ...]


class Program:
    """An object file and its interface.

    `entries` says how many pointers each function's entry takes, and `needs` lists the symbols that are used
    and not defined. Those that are functions are in `declared`.
    """

    def __init__(self, module: object, level: int) -> None:
        if (given := root_of(module)).name != "builtin.module":
            raise TypeError(f"expected a module, not {given.name}")
        given.verify()
        root = given.clone(ip=False).operation
        make_binaries(root, assemble=False)
        embed_binaries(root)
        CORRECTIONS.apply(root)
        self.entries: dict[str, int] = {}
        self.declared: dict[str, Signature] = {}
        for variable in _core.anchors_in(root, "llvm.mlir.global"):
            if "thread_local_" in variable.attributes:
                raise _refusal(variable, "a thread_local global cannot be loaded into this process")
        functions: list[Any] = [op.opview for op in _core.anchors_in(root, "llvm.func")]
        with root.context, ir.Location.unknown(), ir.InsertionPoint(root.regions[0].blocks[0]):
            for function in functions:
                name, kind = function.sym_name.value, function.function_type.value
                if not function.body.blocks:
                    self.declared[name] = Signature(str(kind.result), tuple(map(str, kind.inputs)))
                elif not kind.variadic:
                    self.entries[name] = _add_entry(name, [function])
            by_name = {function.sym_name.value: function for function in functions}
            _add_entry(START, [by_name[name] for name in _by_priority(root, "ctors")])
            _add_entry(STOP, [by_name[name] for name in reversed(_by_priority(root, "dtors"))])
        try:
            self.code, self.needs = compile_for_host(to_llvm_ir(root), level)
        except BackendError as error:
            raise _refusal(root, f"LLVM refuses the module: {error}") from None


def _refusal(op: ir.Operation, message: str) -> ir.MLIRError:
    return refusal("Unable to compile for the host", op.location, message, [])


def _by_priority(root: ir.Operation, field: str) -> list[str]:
    listed = [
        (priority.value, function.value)
        for op in _core.anchors_in(root, f"llvm.mlir.global_{field}")
        for priority, function in zip(op.attributes["priorities"], op.attributes[field], strict=True)
    ]
    return [name for _, name in sorted(listed, key=lambda pair: pair[0])]


def _add_entry(name: str, functions: list[Any]) -> int:
    """Add an entry that calls some functions in turn, and say how many pointers it takes."""
    pointer, count = llvm.PointerType.get(), 0
    entry = llvm.func(entry_of(name), ir.Type.parse("!llvm.func<void (ptr)>"))
    block = entry.body.blocks.append(pointer)

    def next_pointer() -> ir.Value:
        nonlocal count
        count += 1
        return llvm.load(pointer, llvm.getelementptr(pointer, block.arguments[0], [count - 1], None, pointer))

    with ir.InsertionPoint(block):
        for function in functions:
            kind = function.function_type.value
            call = llvm.CallOp(
                None if isinstance(kind.result, llvm.VoidType) else kind.result,
                [llvm.load(each, next_pointer(), alignment=1) for each in kind.inputs],
                callee=function.sym_name.value,
                CConv=function.CConv,
                arg_attrs=function.arg_attrs,
            )
            for result in call.results:
                llvm.store(result, next_pointer(), alignment=1)
        llvm.return_()
    return count
