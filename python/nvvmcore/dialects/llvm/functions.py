"""Functions."""

from __future__ import annotations

from nvvmcore.define import (
    DefinedConstraint,
    any_attr,
    array_of,
    attribute,
    automatic_allocation_scope,
    dense_array,
    dictionary,
    flat_symbol_ref,
    function_like,
    i32,
    i64,
    native,
    operand,
    pure,
    region,
    return_like,
    string,
    symbol_ref,
    type_attr,
    unit,
)
from nvvmcore.dialects.llvm import enums
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.types import any_function_type, llvm_type


class LLVMFuncOp(LLVMOp, name="func"):
    """A function, or with no body the declaration of one that is defined elsewhere."""

    sym_name = attribute(string)
    sym_visibility = attribute(string, optional=True)
    function_type = attribute(type_attr(any_function_type))
    linkage = attribute(enums.LinkageAttr, default=enums.Linkage.External)
    dso_local = attribute(unit)
    CConv = attribute(enums.CConvAttr, default=enums.CConv.C)
    comdat = attribute(symbol_ref, optional=True)
    convergent = attribute(unit)
    personality = attribute(flat_symbol_ref, optional=True)
    garbageCollector = attribute(string, optional=True)
    passthrough = attribute(array_of(any_attr), optional=True)
    arg_attrs = attribute(array_of(dictionary), optional=True)
    res_attrs = attribute(array_of(dictionary), optional=True)
    function_entry_count = attribute(i64, optional=True)
    memory_effects = attribute(DefinedConstraint("llvm.memory_effects"), optional=True)
    visibility_ = attribute(enums.Visibility, default=enums.Visibility.Default)
    arm_streaming = attribute(unit)
    arm_locally_streaming = attribute(unit)
    arm_streaming_compatible = attribute(unit)
    arm_new_za = attribute(unit)
    arm_in_za = attribute(unit)
    arm_out_za = attribute(unit)
    arm_inout_za = attribute(unit)
    arm_preserves_za = attribute(unit)
    section = attribute(string, optional=True)
    unnamed_addr = attribute(enums.UnnamedAddr, optional=True)
    alignment = attribute(i64, optional=True)
    vscale_range = attribute(DefinedConstraint("llvm.vscale_range"), optional=True)
    frame_pointer = attribute(enums.FramePointerKindAttr, optional=True)
    target_cpu = attribute(string, optional=True)
    tune_cpu = attribute(string, optional=True)
    reciprocal_estimates = attribute(string, optional=True)
    prefer_vector_width = attribute(string, optional=True)
    target_features = attribute(DefinedConstraint("llvm.target_features"), optional=True)
    no_infs_fp_math = attribute(bool, optional=True)
    no_nans_fp_math = attribute(bool, optional=True)
    no_signed_zeros_fp_math = attribute(bool, optional=True)
    denormal_fp_math = attribute(string, optional=True)
    denormal_fp_math_f32 = attribute(string, optional=True)
    fp_contract = attribute(string, optional=True)
    instrument_function_entry = attribute(string, optional=True)
    instrument_function_exit = attribute(string, optional=True)
    no_inline = attribute(unit)
    always_inline = attribute(unit)
    inline_hint = attribute(unit)
    no_unwind = attribute(unit)
    will_return = attribute(unit)
    optimize_none = attribute(unit)
    vec_type_hint = attribute(DefinedConstraint("llvm.vec_type_hint"), optional=True)
    work_group_size_hint = attribute(dense_array(i32), optional=True)
    reqd_work_group_size = attribute(dense_array(i32), optional=True)
    intel_reqd_sub_group_size = attribute(i32, optional=True)
    uwtable_kind = attribute(enums.UWTableKindAttr, optional=True)
    body = region()
    traits = (function_like, automatic_allocation_scope)
    checks = (native("llvm.func"), native("llvm.comdat"))
    syntax = native("llvm.func")


class ReturnOp(LLVMOp, name="return"):
    """Leaves a function, or gives the value of a global's initializer."""

    arg = operand(llvm_type, optional=True)
    traits = (pure, return_like)
    checks = (native("llvm.return"),)
    syntax = "attr-dict ($arg^ `:` type($arg))?"
