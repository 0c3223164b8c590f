"""Putting each `gpu.binary` into the host's code, which loads it at start-up, and launching its kernels."""

from __future__ import annotations

from typing import Any

from nvvmcore import _core, ir
from nvvmcore.dialects import gpu, llvm
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.host import LAUNCH_CALLS

# As in MLIR: after what C++ reserves for itself, and before constructors that state no priority.
_PRIORITY = 123


def embed_binaries(root: ir.Operation) -> None:
    """Put llvm ops in the place of a valid module's binaries and launches."""
    for module in _core.anchors_in(root, "gpu.module"):
        raise _refusal(module, "it has not been compiled; run gpu-module-to-binary first")
    for module in _core.anchors_in(root, "builtin.module"):
        if not module.regions[0].blocks[0].operations:  # a transform script leaves one when it is erased
            module.erase()
    symbols = ir.SymbolTable(root)
    for binary in _core.anchors_in(root, "gpu.binary"):
        with root.context, binary.location, ir.InsertionPoint(root.regions[0].blocks[0]):
            _embed(binary.opview, symbols)
    LAUNCH_CALLS.apply(root)
    root.verify()


def _refusal(op: Any, message: str) -> ir.MLIRError:
    return refusal("Unable to export to LLVM IR", op.location, message, [])


def _selected(binary: Any) -> Any:
    objects, wanted = list(binary.objects), getattr(binary.offloadingHandler, "target", None)
    if wanted is None or isinstance(wanted, ir.IntegerAttr):
        found = objects[0 if wanted is None else wanted.value :]
    else:
        found = [one for one in objects if one.target == wanted]
    if not found:
        raise _refusal(binary, f"it has no object {wanted}")
    return found[0]


def _embed(binary: Any, symbols: ir.SymbolTable) -> None:
    """The binary's own name goes to the global that holds the loaded module, where launches look for it."""
    name, chosen, pointer = binary.sym_name.value, _selected(binary), llvm.PointerType.get()
    is_ptx = chosen.format == gpu.CompilationTarget.Assembly
    code = chosen.object + b"\0" * is_ptx
    symbols.erase(binary)

    def add(symbol: ir.OpView) -> str:
        return symbols.insert(symbol).value

    def call(callee: str, result: ir.Type | None, *arguments: ir.Value) -> Any:
        if callee not in symbols:
            inputs = [argument.type for argument in arguments]
            add(llvm.func(callee, llvm.FunctionType.get(result or llvm.VoidType.get(), inputs), ip=False))
        return llvm.call(result, arguments, callee=callee)

    def hook(role: str, lister: Any) -> ir.InsertionPoint:
        kind = llvm.FunctionType.get(llvm.VoidType.get(), [])
        function = llvm.func(f"{name}_{role}", kind, linkage="private", ip=False)
        lister([add(function)], [_PRIORITY], [ir.Attribute.parse("#llvm.zero")])
        return ir.InsertionPoint(llvm.return_(ip=ir.InsertionPoint(function.body.blocks.append())))

    add(llvm.mlir_global(pointer, name, "private", value=ir.Attribute.parse("#llvm.zero"), ip=False))
    image = add(
        llvm.mlir_global(
            llvm.ArrayType.get(ir.IntegerType.get_signless(8), len(code)),
            f"{name}_binary",
            "private",
            constant=True,
            value=ir.StringAttr.get(code),
            alignment=8,
            section=chosen.properties["section"] if "section" in (chosen.properties or ()) else None,
            ip=False,
        )
    )
    with hook("load", llvm.mlir_global_ctors):
        number, bits = (getattr(chosen.target, "O", 2), 32) if is_ptx else (len(code), 64)
        level_or_size = llvm.mlir_constant(ir.IntegerAttr.get(ir.IntegerType.get_signless(bits), number))
        loader = "mgpuModuleLoadJIT" if is_ptx else "mgpuModuleLoad"
        loaded = call(loader, pointer, llvm.mlir_addressof(pointer, image), level_or_size)
        llvm.store(loaded, llvm.mlir_addressof(pointer, name))
    with hook("unload", llvm.mlir_global_dtors):
        call("mgpuModuleUnload", None, llvm.load(pointer, llvm.mlir_addressof(pointer, name)))
