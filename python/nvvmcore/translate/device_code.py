"""Finding the code that runs on the GPU, and making one module of it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from nvvmcore import _core, ir
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.everything import gpu_modules, outline_launches
from nvvmcore.translate import layouts
from nvvmcore.translate.kernels import is_kernel, kernels_of
from nvvmcore.translate.symbols import is_declaration
from nvvmcore.translate.targets import stated_targets

_MODULES = ("builtin.module", "gpu.module")
# What says something of one module alone, and nothing of how it is compiled.
_OWN_ATTRIBUTES = ("sym_name", "sym_visibility", "offloadingHandler", "gpu.container_module")
_LAYOUT = "dlti.dl_spec"
# To have none of these is a setting too.
_BINDING = ("targets", *layouts.ATTRIBUTES)
# These serve functions that do not refer to them.
_ALWAYS_KEPT = ("llvm.comdat", "llvm.module_flags")


def device_code(root: ir.Operation) -> ir.Operation:
    """Give a copy of a module's kernels, or of all of it if it has no launch and holds no module."""
    if root.name not in _MODULES:
        raise TypeError(f"expected a module or a gpu.module, not {root.name}")
    root.verify()
    code = root.clone(ip=False).operation
    names = {op.name for op in _core.first_of_each_name(code)}
    if "gpu.launch" in names:
        outline_launches(code)
    if code.name == "builtin.module" and names.isdisjoint(("gpu.launch", *_MODULES)):
        return code
    settings = {module: _settings(module, root) for module in (*_hosts_of_kernels(code), *gpu_modules(code))}
    parts = [(one if one.name == "gpu.module" else _kernels_in(one), own) for one, own in settings.items()]
    return _joined(parts) if parts else code


def _hosts_of_kernels(root: ir.Operation) -> list[ir.Operation]:
    """List the builtin modules that have kernels of their own."""
    modules = [root] if root.name == "builtin.module" else []
    for module in modules:
        modules += (op.operation for op in module.regions[0].blocks[0] if op.name == "builtin.module")
    return [module for module in modules if kernels_of(module)]


def _kernels_in(module: ir.Operation) -> ir.Operation:
    """Move the kernels of a module that also has the host's code, and all that they use, to a new one."""
    new, ops = ir.Module.create(module.location), [op.operation for op in module.regions[0].blocks[0]]
    symbols = [op for op in ops if "sym_name" in op.attributes and op.name not in (*_MODULES, *_ALWAYS_KEPT)]
    for op in symbols:
        new.body.append(op)
    uses = [symbol[2] for symbol in _core.symbol_graph(new.operation, [])[0]]
    used = [position for position, op in enumerate(symbols) if is_kernel(op)]
    unused = set(range(len(symbols))).difference(used)
    for position in used:
        used += (found := unused.intersection(uses[position]))
        unused -= found
    for position in unused:
        symbols[position].erase()
    for op in [op.operation for op in module.regions[0].blocks[0] if op.name in _ALWAYS_KEPT]:
        new.body.append(op)
    return new.operation


def _outward(op: ir.Operation | None) -> Iterator[ir.Operation]:
    while op is not None:
        yield op
        op = op.parent


def _settings(module: ir.Operation, root: ir.Operation) -> dict[str, ir.Attribute]:
    """Give the attributes of a module, with the closest layout and targets around it."""
    around, own = [*_outward(module), *_outward(root)], module.attributes
    settings = next(({_LAYOUT: op.attributes[_LAYOUT]} for op in around if _LAYOUT in op.attributes), {})
    settings |= {name: own[name] for name in own if name not in (*_OWN_ATTRIBUTES, "targets")}
    if targets := next(filter(None, map(stated_targets, around)), None):
        settings["targets"] = ir.ArrayAttr.get(targets, module.context)
    return settings


def _joined(parts: list[tuple[ir.Operation, dict[str, ir.Attribute]]]) -> ir.Operation:
    """Move all that some modules hold to one builtin module, if their settings allow it."""
    modules = [module for module, _ in parts]
    joined = ir.Module.create(modules[0].location)
    shared: dict[str, ir.Attribute | None] = {}
    for module, settings in parts:
        for name, value in (dict.fromkeys(_BINDING) | settings).items():
            if shared.setdefault(name, value) != value:
                message = (
                    f"this {module.name} differs from an earlier one in `{name}`; compile each by itself"
                )
                raise refusal("Unable to compile", module.location, message, [])
    for name, value in shared.items():
        if value is not None:
            joined.operation.attributes["gpu.targets" if name == "targets" else name] = value
    _make_names_distinct(modules)
    for module in modules:
        for op in list(module.regions[0].blocks[0]):
            joined.body.append(op)
    return joined.operation


def _rank(op: ir.Operation) -> int:
    """Say how much a name matters: a declaration's is all that it has, and a kernel is launched by its."""
    if is_declaration(op):
        return 0
    return 1 if is_kernel(op) else 2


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
        if not is_declaration(op):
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
