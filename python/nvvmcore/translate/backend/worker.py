"""The program that holds LLVM. It answers marshalled requests until its input closes, or LLVM ends it.

Its argument is the line to write once it has started, and before each answer. LLVM's options hold for a
whole process, so those of the first request are kept. It imports nothing of nvvmcore.
"""

from __future__ import annotations

import marshal
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from llvmlite import binding as llvm  # type: ignore[import-untyped]


def _defined(module: llvm.ModuleRef) -> list[llvm.ValueRef]:
    return [value for value in (*module.functions, *module.global_variables) if not value.is_declaration]


def _lacks_libdevice(module: llvm.ModuleRef) -> bool:
    return any(function.is_declaration and function.name.startswith("__nv_") for function in module.functions)


def _link(module: llvm.ModuleRef, path: str, context: llvm.ContextRef) -> None:
    """Take from a library what the module uses, and keep that out of the module's interface."""
    data = Path(path).read_bytes()
    is_bitcode = data.startswith(b"BC\xc0\xde")
    library = (
        llvm.parse_bitcode(data, context)
        if is_bitcode
        else llvm.parse_assembly(data.decode("utf-8-sig"), context)
    )
    library.triple, library.data_layout = module.triple, module.data_layout
    offered = [value for value in _defined(library) if value.linkage == llvm.Linkage.external]
    for value in offered:
        value.linkage = "linkonce_odr"  # which the linker copies only if it is used
    names = {value.name for value in offered} - {value.name for value in _defined(module)}
    module.link_in(library)
    for value in _defined(module):
        if value.name in names:
            value.linkage = "internal"


def to_ptx(
    text: str, triple: str, chip: str, features: str, level: int, libraries: list[str], libdevice: str | None
) -> str:
    machine = llvm.Target.from_triple(triple).create_target_machine(
        chip, features, level, codemodel="default"
    )
    layout = str(machine.target_data)
    context = llvm.create_context()
    # The parser takes the alignments that the text leaves out from the layout.
    module = llvm.parse_assembly(f'target datalayout = "{layout}" {text}', context)
    module.triple, module.data_layout = triple, layout
    module.verify()
    for library in libraries:
        _link(module, library, context)
    if libdevice and _lacks_libdevice(module):
        _link(module, libdevice, context)
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(level))
    builder.getModulePassManager().run(module, builder)
    return str(machine.emit_assembly(module))


def to_object(text: str, level: int) -> tuple[bytes, list[str]]:
    llvm.initialize_native_asmparser()
    features = llvm.get_host_cpu_features()
    for name in features.keys() & {"avx512bf16", "avxneconvert"}:
        features[name] = False  # their conversion to bfloat flushes denormals
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        llvm.get_host_cpu_name(), features.flatten(), level, reloc="pic", codemodel="small"
    )
    layout = str(machine.target_data)
    module = llvm.parse_assembly(f'target datalayout = "{layout}" {text}', llvm.create_context())
    module.triple, module.data_layout = machine.triple, layout
    module.verify()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(level))
    passes = builder.getModulePassManager()
    passes.add_strip_dead_prototype_pass()
    passes.run(module, builder)
    needs = [
        value.name
        for value in (*module.functions, *module.global_variables)
        if value.is_declaration and value.linkage == llvm.Linkage.external
    ]
    return machine.emit_object(module), [name for name in needs if not name.startswith("llvm.")]


def disassemble(bitcode: bytes) -> str:
    return str(llvm.parse_bitcode(bitcode, llvm.create_context()))


_JOBS: dict[str, Callable[..., object]] = {
    "to_object": to_object,
    "to_ptx": to_ptx,
    "disassemble": disassemble,
}


def _reply(answer: bytes) -> None:
    sys.stdout.buffer.write(f"\n{sys.argv[1]}\n".encode() + answer)
    sys.stdout.buffer.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the caller decides what Ctrl-C ends
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    _reply(b"")
    is_new = True
    while True:
        try:
            job, options, request = marshal.load(sys.stdin.buffer)
            for option in options if is_new else ():
                llvm.set_option("llvm", option)
            is_new = False
            answer = True, _JOBS[job](**request)
        except EOFError:
            return
        except (RuntimeError, OSError, ValueError) as error:
            answer = False, str(error)
        _reply(marshal.dumps(answer))


if __name__ == "__main__":
    main()
