"""Module flags, and the profiles that some of them hold."""

from __future__ import annotations

from nvvmcore.define import (
    DefinedConstraint,
    Faults,
    Quantity,
    any_attr,
    array_of,
    check,
    flat_symbol_ref,
    float_attr,
    int_attr,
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
    def _value_suits_key(key: Quantity, value: Quantity) -> Faults:
        special = {
            "CG Profile": array_of(ModuleFlagCGProfileEntryAttr).described(
                "an array of #llvm.cgprofile_entry"
            ),
            "ProfileSummary": DefinedConstraint(ModuleFlagProfileSummaryAttr),
        }
        for name, wanted in special.items():
            yield (key == name) & (value != wanted), f"the value of {key} must be {wanted.summary}"
        is_wrong = ~key.among(*special) & ~value.among(int_attr(), string)
        yield is_wrong, f"the value of {key} must be an integer or a string"
