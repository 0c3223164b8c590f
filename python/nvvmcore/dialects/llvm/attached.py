"""The checks of `llvm.*` attributes on any op, and on the arguments and results of any function."""

from __future__ import annotations

from nvvmcore.define import UNIT, Enum, Flags, TypeInfo
from nvvmcore.dialects.llvm.base import dialect

_UNIT, _TYPE, _INTEGER = "a unit attribute", "a type", "an integer"

# Names, what their values must be, and the kind of type that they can stand on.
_RULES = (
    ("nest noalias nocapture nofree nonnull readnone readonly writeonly", _UNIT, "llvm.ptr"),
    ("byref byval elementtype inalloca preallocated sret", _TYPE, "llvm.ptr"),
    ("align dereferenceable dereferenceable_or_null", _INTEGER, "llvm.ptr"),
    ("signext zeroext", _UNIT, "integer"),
    ("inreg noundef returned", _UNIT, None),
    ("alignstack", _INTEGER, None),
)
_ARGUMENTS_ONLY = """alignstack allocalign allocptr byref byval inalloca nest nocapture nofree preallocated
    readnone readonly returned sret writeonly"""


@dialect.checks_attributes
def _data_layout(op_name: str, attributes: dict[str, object]) -> str | None:
    if (layout := attributes.get("llvm.data_layout")) is None:
        return None
    if not isinstance(layout, str):
        return "`llvm.data_layout` must be a string"
    from nvvmcore.dialects.llvm.data_layout import layout_complaint

    complaint = layout_complaint(layout)
    return complaint and f"`llvm.data_layout` is not valid: {complaint}"


def _kind_of(value: object) -> str | None:
    if isinstance(value, int) and not isinstance(value, Enum | Flags):
        return _INTEGER
    return _UNIT if value is UNIT else _TYPE if isinstance(value, TypeInfo) else None


def _is_lowered(type: TypeInfo) -> bool:
    """Say whether a type has its final form. Any other may yet become a pointer or an integer."""
    if type.kind == "vector":
        return len(type.shape or ()) == 1 and type.element is not None and _is_lowered(type.element)
    if type.kind == "integer":
        return str(type).startswith("i")
    return type.kind.startswith("llvm.") or str(type) in ("bf16", "f16", "f32", "f64", "f80", "f128")


@dialect.checks_arguments
def _argument(
    op_name: str, on_function: object, type: TypeInfo, attributes: dict[str, object], is_result: bool
) -> str | None:
    if is_result and type.kind == "llvm.void":
        return "a void result cannot have attributes"
    for name, value in attributes.items():
        prefix, _, word = name.partition(".")
        if prefix != "llvm":
            continue
        if is_result and word in _ARGUMENTS_ONLY.split():
            return f"`{name}` is only for arguments"
        for words, wanted, on in _RULES:
            if word not in words.split():
                continue
            if _kind_of(value) != wanted:
                return f"`{name}` must be {wanted}"
            if on not in (None, type.kind) and _is_lowered(type):
                return f"`{name}` is only for {'integers' if on == 'integer' else 'pointers'}, not {type}"
    return None
