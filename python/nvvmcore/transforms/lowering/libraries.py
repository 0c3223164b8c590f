"""Ops on numbers that become calls of a library's functions."""

from __future__ import annotations

from nvvmcore import define, ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import compare, constant
from nvvmcore.transforms.lowering.rows import by_lanes, fixed_shape
from nvvmcore.transforms.lowering.symbols import Library, stack_slot
from nvvmcore.transforms.lowering.tables import Traced
from nvvmcore.transforms.lowering.tracing import PassOver, only_if
from nvvmcore.transforms.lowering.types import element_of, integer, is_float, width_of


class LibraryCall(Traced):
    """An op that becomes a call of a function, named for each type of its first operand, once for each lane.

    With `widen`, f16 and bf16 are computed as f32. `fast` stands for `f32` where the op's flags allow an
    approximation. An `i1` comes back as a C `int`, and several results come back through pointers.
    """

    def __init__(
        self,
        source: type[define.Op],
        *,
        f32: str | None = None,
        f64: str | None = None,
        i32: str | None = None,
        fast: str | None = None,
        widen: bool = True,
    ) -> None:
        def lower(op: ir.OpView) -> list[ir.Value]:
            first = element_of(op.operands[0].type)
            flags = str(op.attributes.get("fastmath") or op.attributes.get("fastmathFlags"))
            is_approximate = "afn" in flags or "<fast>" in flags
            names = {"f32": (is_approximate and fast) or f32, "f64": f64, "i32": first == integer(32) and i32}
            if not (name := names[str(_passed_as(first, widen))]):
                raise PassOver
            return call_by_lanes(name, [result.type for result in op.results], list(op.operands), widen=widen)

        super().__init__([source], lower)


def _passed_as(type: ir.Type, widen: bool) -> ir.Type:
    """Give the type in which C holds a lane."""
    element = element_of(type)
    if isinstance(element, ir.F32Type | ir.F64Type):
        return element
    if widen and isinstance(element, ir.F16Type | ir.BF16Type):
        return ir.F32Type.get()
    only_if(isinstance(element, ir.IntegerType) and element.width <= 32)
    return integer(32)


def call_by_lanes(
    name: str, types: list[ir.Type], operands: list[ir.Value], *, widen: bool = True
) -> list[ir.Value]:
    """Make results by calling a C function on each lane of some operands."""
    inputs = [_passed_as(operand.type, widen) for operand in operands]
    outputs = [_passed_as(type, widen) for type in types]
    only_if(outputs)
    fixed_shape(operands[0].type)
    slots = [stack_slot(type) for type in outputs if len(outputs) > 1]
    function = Library(name, inputs + [slot.type for slot in slots], None if slots else outputs[0])

    def lane(types: list[ir.Type], *values: ir.Value) -> list[ir.Value]:
        given = function(*map(_widened, values, inputs), *slots)
        return list(map(_narrowed, list(map(llvm.load, outputs, slots)) or [given], types))

    return by_lanes(types, operands, lane)


def _widened(value: ir.Value, type: ir.Type) -> ir.Value:
    if value.type == type:
        return value
    return llvm.fpext(type, value) if is_float(type) else llvm.sext(type, value)


def _narrowed(value: ir.Value, type: ir.Type) -> ir.Value:
    if value.type == type:
        return value
    if width_of(type) == 1:
        return compare("ne", value, constant(0, value.type))
    return llvm.fptrunc(type, value) if is_float(type) else llvm.trunc(type, value)
