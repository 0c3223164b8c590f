"""Linking and optimising LLVM IR, and writing its PTX."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import Path

from llvm_modules import optimise, parse, symbols
from llvmlite import binding as llvm
from ptx_names import legal_aliases, make_names_legal

_SIGN_TO_BF16 = re.compile(
    r"^(  %\S+) = sitofp ((?:i1|<\d+ x i1>) %\S+) to (bfloat|<\d+ x bfloat>)", re.MULTILINE
)
_DISCARDABLE = (llvm.Linkage.linkonce_any, llvm.Linkage.linkonce_odr)


def _machine(triple: str, chip: str = "", features: str = "", level: int = 0) -> llvm.TargetMachine:
    return llvm.Target.from_triple(triple).create_target_machine(chip, features, level, codemodel="default")


def _excerpt(libraries: Iterable[str | bytes], wanted: Collection[str], triple: str) -> llvm.ModuleRef:
    """Link libraries, and keep what some names need. The first strong definition of a name counts."""
    machine, context, defined = _machine(triple), llvm.create_context(), set()
    whole, *others = (parse(library, machine, context) for library in libraries)
    for library in (whole, *others) if others else ():
        for value in symbols(library):
            is_strong = value.linkage == llvm.Linkage.external and not value.is_declaration
            if value.linkage in _DISCARDABLE or (is_strong and value.name in defined):
                value.linkage = "weak_any"
            elif is_strong:
                defined.add(value.name)
    for library in others:
        whole.link_in(library)
    for value in symbols(whole):
        if not value.is_declaration and value.linkage not in (llvm.Linkage.internal, llvm.Linkage.private):
            if value.name in wanted:
                value.linkage = "external"
            elif not value.name.startswith("llvm."):
                value.linkage = "internal"
    optimise(whole, machine, None, "global_dead_code_eliminate")
    return whole


def excerpt(libraries: list[str | bytes], wanted: list[str], triple: str) -> str:
    """Give the text of what some libraries have for the `wanted` names."""
    module = _excerpt(libraries, set(wanted), triple)
    module.verify()
    return str(module)


@lru_cache(64)
def _from_libdevice(path: str, wanted: frozenset[str], triple: str) -> bytes:
    return bytes(_excerpt([Path(path).read_bytes()], wanted, triple).as_bitcode())


def _link(module: llvm.ModuleRef, library: llvm.ModuleRef) -> None:
    """What a library gives stays out of the module's interface."""
    given = {value.name for value in symbols(library) if not value.is_declaration}
    lacking = {value.name for value in symbols(module) if value.is_declaration} & given
    module.link_in(library)
    for value in symbols(module):
        if value.name in lacking:
            value.linkage = "internal"


def _with_selects_for_signs(module: llvm.ModuleRef, machine: llvm.TargetMachine) -> llvm.ModuleRef:
    """From sm_90 on, `sitofp` of true gives +1 in bf16. The optimiser makes such casts out of others."""

    def select(cast: re.Match[str]) -> str:
        one = "splat (bfloat -1.0)" if cast[3].startswith("<") else "-1.0"
        return f"{cast[1]} = select {cast[2]}, {cast[3]} {one}, {cast[3]} zeroinitializer"

    text, count = _SIGN_TO_BF16.subn(select, str(module))
    return parse(text, machine, llvm.create_context()) if count else module


def to_ptx(
    texts: list[str], libdevice: str | None, triple: str, chip: str, features: str, level: int
) -> tuple[str, dict[str, str]]:
    """Compile a module with its libraries. Gives the PTX, and the new names of the symbols that got one."""
    machine, context = _machine(triple, chip, features, level), llvm.create_context()
    module, *libraries = (parse(text, machine, context) for text in texts)
    for library in libraries:
        _link(module, library)
    module.verify()
    lacking = (function.name for function in module.functions if function.is_declaration)
    if libdevice and (wanted := frozenset(name for name in lacking if name.startswith("__nv_"))):
        _link(module, parse(_from_libdevice(libdevice, wanted, triple), machine, context))
    optimise(module, machine, level)
    if any("sitofp" in text and "bfloat" in text for text in texts):
        module = _with_selects_for_signs(module, machine)
    renamed = make_names_legal(module)
    if any(" alias " in text for text in texts):
        module = parse(legal_aliases(str(module)), machine, llvm.create_context())
    return str(machine.emit_assembly(module)), renamed
