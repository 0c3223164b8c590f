"""The result types that builders of releases after 22.1 work out, for ops whose checks allow only one."""

from typing import Any

from nvvmcore import ir
from nvvmcore.define import EnumAttr, TypeInfo, i1, i32, i64
from nvvmcore.dialects.llvm.types import struct


def like(operand: ir.ValueLike, wanted: TypeInfo) -> ir.Type:
    """Make a type in the context of an operand."""
    return ir.Type.parse(str(wanted), operand.context)


def is_case(given: Any, spelling: str) -> bool:
    """Say whether a builder's argument is a case of an enum, as itself, as text or in its attribute."""
    return str(given.value if isinstance(given, EnumAttr) else given) == spelling


def shuffled(val: ir.ValueLike, return_value_and_is_valid: object = False, **_: object) -> ir.Type:
    moved = ir.values_of(val)[0].type
    return ir.Type.parse(f"!llvm.struct<({moved}, i1)>", val.context) if return_value_and_is_valid else moved


def voted(mask: ir.ValueLike, kind: object, **_: object) -> ir.Type:
    return like(mask, i32 if is_case(kind, "ballot") else i1)


def matched(val: ir.ValueLike, kind: object, **_: object) -> ir.Type:
    return like(val, struct(i32, i1) if is_case(kind, "all") else i32)


def queried(try_cancel_response: ir.ValueLike, query_type: object, **_: object) -> ir.Type:
    return like(try_cancel_response, i1 if is_case(query_type, "is_canceled") else i32)


def loaded(ptr: ir.ValueLike, num: Any, shape: Any, **_: object) -> ir.Type:
    rows = shape[0] if isinstance(shape, tuple | list) else shape.m
    count = int(num) * rows // 8
    return like(ptr, i32 if count == 1 else struct(*[i32] * count))


def arrived(addr: ir.ValueLike, predicate: object = None, **_: object) -> ir.Type | None:
    is_remote = str(ir.values_of(addr)[0].type) == "!llvm.ptr<7>"
    return None if is_remote or predicate is not None else like(addr, i64)
