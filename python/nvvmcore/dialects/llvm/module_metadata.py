"""Module flags, and the profiles that some of them hold."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    Flags,
    any_attr,
    array_of,
    check,
    flat_symbol_ref,
    float_attr,
    parameter,
    string,
    ui32,
    ui64,
)
from nvvmcore.dialects.llvm.base import LLVMAttr
from nvvmcore.dialects.llvm.enums import ModFlagBehavior, ProfileSummaryFormatKind


class ModuleFlagCGProfileEntryAttr(LLVMAttr, name="cgprofile_entry"):
    """How often one function called another."""

    from_ = parameter(flat_symbol_ref, optional=True)
    to = parameter(flat_symbol_ref, optional=True)
    count = parameter(ui64)


class ModuleFlagProfileSummaryDetailedAttr(LLVMAttr, name="profile_summary_detailed"):
    """How many of the highest counters make up `cut_off` millionths of a profile, and the lowest of them."""

    cut_off = parameter(ui32)
    min_count = parameter(ui64)
    num_counts = parameter(ui32)


class ModuleFlagProfileSummaryAttr(LLVMAttr, name="profile_summary"):
    """The totals of a profile."""

    format = parameter(ProfileSummaryFormatKind)
    total_count = parameter(ui64)
    max_count = parameter(ui64)
    max_internal_count = parameter(ui64)
    max_function_count = parameter(ui64)
    num_counts = parameter(ui64)
    num_functions = parameter(ui64)
    is_partial_profile = parameter(ui64, optional=True)
    partial_profile_ratio = parameter(float_attr(), optional=True)
    detailed_summary = parameter(array_of(ModuleFlagProfileSummaryDetailedAttr, min_len=1, bare=True))


class ModuleFlagAttr(LLVMAttr, name="mlir.module_flag"):
    """A setting of a whole module, and how linking merges it with another module's."""

    behavior = parameter(ModFlagBehavior)
    key = parameter(string)
    value = parameter(any_attr)
    syntax = "`<` $behavior `,` $key `,` $value `>`"

    @check
    def _value_suits_key(key: str, value: object) -> str | None:
        if key == "CG Profile":
            wanted = "an array of #llvm.cgprofile_entry"
            fits = isinstance(value, tuple) and all(_is(one, ModuleFlagCGProfileEntryAttr) for one in value)
        elif key == "ProfileSummary":
            wanted, fits = "a #llvm.profile_summary", _is(value, ModuleFlagProfileSummaryAttr)
        else:
            wanted = "an integer or a string"
            fits = isinstance(value, int | str) and not isinstance(value, Enum | Flags)
        return None if fits else f"the value of {key!r} must be {wanted}"


def _is(value: object, definition: type[LLVMAttr]) -> bool:
    return getattr(value, "kind", None) == definition.attr_name
