"""Finding the code that runs on the GPU, and making one module of llvm and nvvm ops from it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from nvvmcore import _core, ir
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.everything import gpu_modules, lower_to_llvm, no_lowering
from nvvmcore.transforms.registry import find_pass

# What says something of one gpu.module alone, and nothing of how it is compiled.
_OWN_ATTRIBUTES = ("sym_name", "sym_visibility", "offloadingHandler")
_LAYOUT = "dlti.dl_spec"


def device_code(root: ir.Operation) -> ir.Operation:
    """Give a lowered copy of a module's kernels, or of all of it if it has no launch and no gpu.module."""
    if root.name not in ("builtin.module", "gpu.module"):
        raise TypeError(f"expected a module or a gpu.module, not {root.name}")
    root.verify()
    code = root.clone(ip=False).operation
    names = {op.name for op in (code, *_core.first_of_each_name(code))}
    if "gpu.launch" in names and code.name == "builtin.module":
        for name in ("gpu-launch-sink-index-computations", "gpu-kernel-outlining"):
            find_pass(name)().run(code)
        if left := [op for op in _core.first_of_each_name(code) if op.name == "gpu.launch"]:
            raise no_lowering(left[0])
    if names & {"gpu.launch", "gpu.module"} and (modules := gpu_modules(code)):
        code = _joined(modules, root)
    lower_to_llvm(code, device=True)
    return code


def _outward(op: ir.Operation | None) -> Iterator[ir.Operation]:
    while op is not None:
        yield op
        op = op.parent


def _settings(module: ir.Operation, root: ir.Operation) -> dict[str, ir.Attribute]:
    """Give the attributes of a gpu.module, with the data layout of the closest module that has one."""
    around = [op.attributes for op in (*_outward(module), *_outward(root))]
    layout = next(({_LAYOUT: attributes[_LAYOUT]} for attributes in around if _LAYOUT in attributes), {})
    return layout | {
        name: module.attributes[name] for name in module.attributes if name not in _OWN_ATTRIBUTES
    }


def _joined(modules: list[ir.Operation], root: ir.Operation) -> ir.Operation:
    """Move all that some gpu.modules hold to one builtin module."""
    joined = ir.Module.create(modules[0].location)
    attributes = joined.operation.attributes
    for module in modules:
        for name, value in _settings(module, root).items():
            key = "gpu.targets" if name == "targets" else name
            if key in attributes and attributes[key] != value:
                message = f"this gpu.module differs from an earlier one in `{name}`; compile each by itself"
                raise refusal("Unable to compile", module.location, message, [])
            attributes[key] = value
    _make_names_distinct(modules)
    for module in modules:
        for op in list(module.regions[0].blocks[0]):
            joined.body.append(op)
    return joined.operation


def _is_declaration(op: ir.Operation) -> bool:
    has_value = "value" in op.attributes or "initial_value" in op.attributes
    linkage = str(op.attributes["linkage"]) if "linkage" in op.attributes else "extern"
    return "extern" in linkage and not has_value and not any(len(region.blocks) for region in op.regions)


def _rank(op: ir.Operation) -> int:
    """Say how much a name matters: a declaration's is all that it has, and a kernel is launched by its."""
    if _is_declaration(op):
        return 0
    return 1 if "gpu.kernel" in op.attributes or "nvvm.kernel" in op.attributes else 2


def _make_names_distinct(modules: list[ir.Operation]) -> None:
    """Number the definitions whose names are taken, and keep one of each declaration."""
    symbols = [
        (op.attributes["sym_name"].value, op.operation, module)
        for module in modules
        for op in module.regions[0].blocks[0]
        if "sym_name" in op.attributes
    ]
    taken, suffixes = {name for name, _, _ in symbols}, count()
    owners: dict[str, ir.Operation] = {}
    for name, op, module in sorted(symbols, key=lambda symbol: _rank(symbol[1])):
        if (owner := owners.setdefault(name, op)) is op:
            continue
        if not _is_declaration(op):
            fresh = next(fresh for suffix in suffixes if (fresh := f"{name}_{suffix}") not in taken)
            taken.add(fresh)
            ir.SymbolTable.replace_all_symbol_uses(name, fresh, module)
            ir.SymbolTable.set_symbol_name(op, fresh)
        elif _description(op) == _description(owner):
            op.erase()
        else:
            message = f"an earlier gpu.module declares @{name} otherwise; compile each by itself"
            raise refusal("Unable to compile", op.location, message, [])


def _description(op: ir.Operation) -> tuple[str, dict[str, ir.Attribute]]:
    return op.name, {name: op.attributes[name] for name in op.attributes}
