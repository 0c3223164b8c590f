"""Compiling LLVM IR for this processor."""

from __future__ import annotations

from llvm_modules import optimise, parse, symbols
from llvmlite import binding as llvm


def to_object(text: str, level: int) -> tuple[bytes, list[str]]:
    llvm.initialize_native_asmparser()
    features = llvm.get_host_cpu_features()
    for name in features.keys() & {"avx512bf16", "avxneconvert"}:
        features[name] = False  # their conversion to bfloat flushes denormals
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        llvm.get_host_cpu_name(), features.flatten(), level, reloc="pic", codemodel="small"
    )
    module = parse(text, machine, llvm.create_context())
    module.verify()
    optimise(module, machine, level, "strip_dead_prototype")
    needs = [
        one.name for one in symbols(module) if one.is_declaration and one.linkage == llvm.Linkage.external
    ]
    return machine.emit_object(module), [name for name in needs if not name.startswith("llvm.")]
