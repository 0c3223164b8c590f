"""Compiling each `gpu.module` to a `gpu.binary`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Unpack

from nvvmcore import ir
from nvvmcore.dialects import gpu
from nvvmcore.dialects.nvvm.targets import NVVMTargetAttr
from nvvmcore.transforms.lowering.everything import gpu_modules
from nvvmcore.translate.compiling import Compilation
from nvvmcore.translate.options import CompileOptions
from nvvmcore.translate.targets import stated_targets


def make_binaries(
    root: ir.Operation,
    *,
    assemble: bool,
    libraries: Sequence[str] = (),
    section: str = "",
    **options: Unpack[CompileOptions],
) -> None:
    """Replace the gpu.modules by binaries, with a cubin or else the PTX for each of their targets.

    The options take the place of a target's, and `libraries` are linked besides its own.
    """
    kind = gpu.CompilationTarget.Binary if assemble else gpu.CompilationTarget.Assembly
    renamed: dict[ir.Attribute, ir.Attribute] = {}
    with root.context:
        properties = ir.DictAttr.get({"section": ir.StringAttr.get(section)}) if section else None
        for module in gpu_modules(root):
            name, objects = module.attributes["sym_name"].value, []
            for target in _each_target(module, options.get("chip")):
                own = [path.value for path in (target and target.link) or ()]
                more: CompileOptions = {"link": [*own, *libraries]} if libraries else {}
                compilation = Compilation(module, options | more, assembles=assemble)
                program = compilation.run()
                made_for = target if target and target.chip == program.chip else _stating(compilation.target)
                code = program.cubin if assemble else program.ptx.encode()
                objects.append(gpu.ObjectAttr.get(made_for, kind, code, properties))
                for old, new in compilation.symbols.items():
                    if old != new:
                        renamed[ir.SymbolRefAttr.get([name, old])] = ir.SymbolRefAttr.get([name, new])
            handler = None if options.get("chip") else module.attributes.get("offloadingHandler")
            place = ir.InsertionPoint(module)
            gpu.BinaryOp(name, objects, offloadingHandler=handler, loc=module.location, ip=place)
            module.erase()
    if renamed:
        _rename_launches(root, renamed)


def _each_target(module: ir.Operation, chip: str | None) -> Iterator[Any]:
    """Make each target the module's only one in turn. With none, or with `chip`, compiling chooses."""
    targets = stated_targets(module)
    if chip is not None:
        targets = ([target for target in targets if target.chip == chip] or targets)[:1]
    if not targets:
        yield None
    for target in targets:
        module.attributes["targets"] = ir.ArrayAttr.get([target])
        yield target


def _stating(target: Any) -> ir.Attribute:
    return NVVMTargetAttr.get(target.level, target.triple, target.chip, target.features)


def _rename_launches(root: ir.Operation, renamed: dict[ir.Attribute, ir.Attribute]) -> None:
    """PTX allows fewer characters in a name than the IR does."""

    def rename(op: ir.Operation) -> Any:
        if op.name == "gpu.launch_func" and op.attributes["kernel"] in renamed:
            op.attributes["kernel"] = renamed[op.attributes["kernel"]]
        return ir.WalkResult.ADVANCE

    root.walk(rename)
