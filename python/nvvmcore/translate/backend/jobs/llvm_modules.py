"""Reading LLVM's modules, and running passes on them."""

from __future__ import annotations

from llvmlite import binding as llvm


def parse(source: str | bytes, machine: llvm.TargetMachine, context: llvm.ContextRef) -> llvm.ModuleRef:
    """Read text or bitcode as code for a machine."""
    layout = str(machine.target_data)
    if isinstance(source, bytes):
        module = llvm.parse_bitcode(source, context)
    else:  # the parser takes the alignments that the text leaves out from the layout
        module = llvm.parse_assembly(f'target datalayout = "{layout}" {source}', context)
    module.triple, module.data_layout = machine.triple, layout
    return module


def optimise(module: llvm.ModuleRef, machine: llvm.TargetMachine, level: int | None, *more: str) -> None:
    """Run the passes of a level, if there is one, and then `more`, named as llvmlite's methods name them."""
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(level or 0))
    passes = llvm.create_new_module_pass_manager() if level is None else builder.getModulePassManager()
    for name in more:
        getattr(passes, f"add_{name}_pass")()
    passes.run(module, builder)
    llvm.newpassmanagers.NewPassManager._dispose(passes)  # its first base class hides this from `close`


def symbols(module: llvm.ModuleRef) -> list[llvm.ValueRef]:
    return [*module.functions, *module.global_variables]


def disassemble(bitcode: bytes) -> str:
    return str(llvm.parse_bitcode(bitcode, llvm.create_context()))
