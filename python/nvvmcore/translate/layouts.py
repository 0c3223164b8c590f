"""A module's data layout beside the chip's, which is the only one that LLVM compiles for."""

from __future__ import annotations

import re

from nvvmcore import ir
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.translate.exporting import to_llvm_ir

ATTRIBUTES = ("dlti.dl_spec", "llvm.data_layout")
# What importing gives LLVM IR that states no layout.
_UNSTATED = "e-p0:64:64:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f64:64-f128:128"
# With short pointers, those into shared, constant, local and a cluster's memory have 32 bits.
_SHORT_SPACES = ("3", "4", "5", "7")
# Tensor memory's always have. It and a cluster's memory are newer than many layouts.
_TENSOR_SPACE, _NEW_SPACES = "6", ("6", "7")
_SIZED = re.compile(r"([pifv])(\d*):(\d+).*")


def stated_layout(module: ir.Operation) -> str:
    """Give a module's layout as LLVM spells it, or nothing."""
    empty = ir.Module.create(module.location)
    for name in ATTRIBUTES:
        if name in module.attributes:
            empty.operation.attributes[name] = module.attributes[name]
    found = re.search(r'^target datalayout = "(.*)"', to_llvm_ir(empty), re.MULTILINE)
    return found[1] if found and found[1] != _UNSTATED else ""


def has_short_pointers(module: ir.Operation) -> bool:
    return "p3:32" in stated_layout(module)


def _difference(layout: str, text: str, short_pointers: bool) -> str | None:
    parts = layout.split("-")
    if "E" in parts:
        return "it is big-endian"
    stated = {(found[1], found[2] or "0"): found[3] for found in map(_SIZED.fullmatch, parts) if found}
    for space in sorted({"0", *re.findall(r"addrspace\((\d+)\)", text)}):
        own = "32" if space == _TENSOR_SPACE or (short_pointers and space in _SHORT_SPACES) else "64"
        if (bits := stated.get(("p", space), own if space in _NEW_SPACES else "64")) != own:
            return f"a pointer to address space {space} has {bits} bits there, and {own} on the chip"
    for (kind, width), bits in stated.items():
        name = {"f16": "half", "f32": "float", "f64": "double"}.get(kind + width, kind + width)
        is_odd = kind in "if" and width in ("8", "16", "32", "64", "128") and bits != width
        if is_odd and re.search(rf"\{{ [^\n{{}}]*\b{name}\b", text):
            return f"a struct's {kind}{width} is aligned to {bits} bits there, and to {width} on the chip"
    return None


def check_layout(layout: str, text: str, short_pointers: bool, location: ir.Location) -> None:
    """Refuse LLVM IR that lays its memory out otherwise than the chip does."""
    if layout and (difference := _difference(layout, text, short_pointers)):
        message = f"the module's data layout is not the chip's: {difference}"
        raise refusal("Unable to compile", location, message, [])
