"""Globals in shared memory, which a block gets with no contents."""

from __future__ import annotations

from functools import cache
from typing import Any

from nvvmcore import _core, ir
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.translate.symbols import is_declaration, set_linkage

_SHARED_SPACES = (3, 7)
# The widest swizzle of TMA repeats after so many bytes, and takes its pattern from the address.
_DYNAMIC_ALIGNMENT = 1024
_BOX_ALIGNMENT = 128
_TAKE_BOXES = ("nvvm.cp.async.bulk", "nvvm.wgmma")
_NO_VALUE = ("llvm.mlir.undef", "llvm.mlir.poison", "llvm.insertvalue", "llvm.return")


def _flattened(type: Any) -> tuple[int, Any]:
    """Count the elements of nested arrays, and give their type."""
    count = 1
    while str(type).startswith("!llvm.array<"):
        count, type = count * type.length, type.element
    return count, type


def _align_for_boxes(variable: ir.Operation, count: int, element: Any) -> None:
    """A swizzled tile is a multiple of its pattern, so its size says what it may need, at no cost in room."""
    size = count * getattr(element, "width", 8) // 8
    alignment = min(max(size & -size, _BOX_ALIGNMENT), _DYNAMIC_ALIGNMENT)
    with variable.location:
        variable.attributes["alignment"] = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), alignment)


def _has_value(variable: ir.Operation) -> bool:
    if "value" in variable.attributes:
        return str(variable.attributes["value"]) not in ("#llvm.undef", "#llvm.poison")
    return any(op.name not in _NO_VALUE for block in variable.regions[0] for op in block)


def _make_dynamic(variable: ir.Operation) -> None:
    attributes = {name: variable.attributes[name] for name in variable.attributes if name != "value"}
    alignment = max(attributes["alignment"].value if "alignment" in attributes else 1, _DYNAMIC_ALIGNMENT)
    with variable.location, ir.InsertionPoint(variable):
        attributes["alignment"] = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), alignment)
        set_linkage(
            ir.Operation.create(variable.name, attributes=attributes, regions=1).operation, "external"
        )
    variable.erase()


def settle(module: ir.Operation) -> None:
    """Refuse a shared global with a value. An empty one stands for the memory that the launch asks for."""
    has_boxes = cache(lambda: any(op.name.startswith(_TAKE_BOXES) for op in _core.first_of_each_name(module)))
    for variable in [op.operation for op in module.regions[0].blocks[0] if op.name == "llvm.mlir.global"]:
        attributes = variable.attributes
        if attributes["addr_space"].value not in _SHARED_SPACES:
            continue
        count, element = _flattened(attributes["global_type"].value)
        if not count:
            _make_dynamic(variable)
        elif _has_value(variable):
            message = "shared memory cannot start with a value; leave that out, and store it in the kernel"
            raise refusal("Unable to compile", variable.location, message, [])
        elif count > 1 and "alignment" not in attributes and not is_declaration(variable) and has_boxes():
            _align_for_boxes(variable, count, element)
