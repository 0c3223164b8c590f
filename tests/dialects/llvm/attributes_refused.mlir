// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{starts with an integer type}}
module attributes {a.a = #llvm.constant_range<f32, 0, 1>} {}

// -----

// expected-error @below {{must be an integer that fits i8}}
module attributes {a.a = #llvm.constant_range<i8, 0, 1.5>} {}

// -----

// expected-error @below {{starts with `+` or `-`}}
module attributes {a.a = #llvm.target_features<["ptx80"]>} {}

// -----

// expected-error @below {{has no comma}}
module attributes {a.a = #llvm.target_features<["+a,+b"]>} {}

// -----

// expected-error @below {{`id` must be a string or a distinct attribute}}
module attributes {a.a = #llvm.alias_scope<id = 1, domain = <id = "d">>} {}

// -----

// expected-error @below {{`id` and `members`, once each}}
module attributes {a.a = #llvm.tbaa_type_desc<id = "a", id = "b">} {}

// -----

// expected-error @below {{`members` is missing}}
module attributes {a.a = #llvm.tbaa_type_desc<id = "a">} {}

// -----

// expected-error @below {{`typeDesc` must be}}
module attributes {a.a = #llvm.tbaa_member<#llvm.zero, 0>} {}

// -----

// expected-error @below {{an array of #llvm.cgprofile_entry}}
module attributes {a.a = #llvm.mlir.module_flag<append, "CG Profile", [1]>} {}

// -----

// expected-error @below {{must be a #llvm.profile_summary}}
module attributes {a.a = #llvm.mlir.module_flag<error, "ProfileSummary", 1>} {}

// -----

// expected-error @below {{an integer or a string}}
module attributes {a.a = #llvm.mlir.module_flag<error, "k", #llvm.linkage<weak>>} {}

// -----

// expected-error @below {{a fused location}}
module attributes {a.a = #llvm.loop_annotation<startLoc = loc("k.cu":1:1)>} {}

// -----

// expected-error @below {{a case of DwarfTag}}
module attributes {a.a = #llvm.di_derived_type<tag = DW_TAG_pointer>} {}

// -----

// expected-error @below {{a case of DwarfEncoding}}
module attributes {a.a = #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_none)]>} {}

// -----

// expected-error @below {{expected a number}}
module attributes {a.a = #llvm.di_expression<[DW_OP_plus_uconst(DW_ATE_signed)]>} {}

// -----

// expected-error @below {{a debug info scope}}
module attributes {a.a = #llvm.di_label<scope = #llvm.di_null_type>} {}

// -----

// expected-error @below {{a debug info type}}
module attributes {a.a = #llvm.di_derived_type<baseType = #llvm.di_file<"a" in "b">>} {}

// -----

// expected-error @below {{a debug info variable}}
module attributes {a.a = #llvm.di_string_type<name = "s", stringLength = #llvm.di_null_type>} {}

// -----

// expected-error @below {{a debug info node}}
module attributes {a.a = #llvm.di_composite_type<elements = #llvm.zero>} {}

// -----

// expected-error @below {{expected an array}}
module attributes {a.a = #llvm.di_subroutine_type<types = >} {}

// -----

// expected-error @below {{expected an array}}
module attributes {a.a = #llvm.di_expression<[]>} {}
