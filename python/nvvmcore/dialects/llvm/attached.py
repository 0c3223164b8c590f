"""The checks of `llvm.*` attributes on any op, and on the arguments and results of any function."""

from __future__ import annotations

from nvvmcore._core import layout_complaint
from nvvmcore.define import (
    Faults,
    Quantity,
    any_integer,
    complaint_of,
    instance_of,
    int_attr,
    string,
    type_attr,
    unit,
)
from nvvmcore.dialects.llvm.base import dialect
from nvvmcore.dialects.llvm.types import llvm_type

_POINTERS, _INTEGERS = instance_of("llvm.ptr", summary="pointers"), any_integer.described("integers")

# Names, what their values must be, and the types that they can stand on.
_RULES = (
    ("nest noalias nocapture nofree nonnull readnone readonly writeonly", unit, _POINTERS),
    ("byref byval elementtype inalloca preallocated sret", type_attr(), _POINTERS),
    ("align dereferenceable dereferenceable_or_null", int_attr(), _POINTERS),
    ("signext zeroext", unit, _INTEGERS),
    ("inreg noundef returned", unit, None),
    ("alignstack", int_attr(), None),
)
_ARGUMENTS_ONLY = """alignstack allocalign allocptr byref byval inalloca nest nocapture nofree preallocated
    readnone readonly returned sret writeonly"""


@dialect.checks_attributes
def _data_layout(op_name: Quantity, attributes: Quantity) -> Faults:
    layout = attributes["llvm.data_layout"]
    yield layout & (layout != string), "`llvm.data_layout` must be a string"
    yield (
        (complaint := complaint_of(layout_complaint, layout)),
        f"`llvm.data_layout` is not valid: {complaint}",
    )


@dialect.checks_arguments
def _argument(
    op_name: Quantity, on_function: Quantity, type: Quantity, attributes: Quantity, is_result: Quantity
) -> Faults:
    yield is_result & (type == instance_of("llvm.void")), "a void result cannot have attributes"
    for word in _ARGUMENTS_ONLY.split():
        yield is_result & attributes[f"llvm.{word}"], f"`llvm.{word}` is only for arguments"
    # Any other type may yet become a pointer or an integer.
    is_lowered = (type == llvm_type) & (type.element == llvm_type)
    for words, wanted, on in _RULES:
        for name in (f"llvm.{word}" for word in words.split()):
            value = attributes[name]
            yield value & (value != wanted), f"`{name}` must be {wanted.summary}"
            if on:
                yield value & (type != on) & is_lowered, f"`{name}` is only for {on}, not {type}"
