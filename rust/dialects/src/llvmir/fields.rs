//! The fields of the llvm dialect that the exporter, the importer and the lowerings know by name.

nvvmcore::natives! {
    "llvm.add llvm.sub llvm.mul llvm.shl llvm.trunc" ["overflowFlags"] => ByName;
    "llvm.alloca" ["alignment elem_type inalloca"] => ByName;
    "llvm.atomicrmw" ["bin_op ordering syncscope alignment volatile_ access_groups alias_scopes \
         noalias_scopes tbaa; in: ptr val"] => ByName;
    "llvm.blockaddress" ["block_addr"] => ByName;
    "llvm.blocktag" ["tag"] => ByName;
    "llvm.br" ["loop_annotation"] => ByName;
    "llvm.call" ["var_callee_type callee fastmathFlags CConv TailCallKind memory_effects convergent \
         no_unwind will_return op_bundle_sizes op_bundle_tags arg_attrs res_attrs no_inline always_inline \
         inline_hint access_groups alias_scopes noalias_scopes tbaa; in: callee_operands* \
         op_bundle_operands*"] => ByName;
    "llvm.call_intrinsic" ["intrin fastmathFlags op_bundle_sizes op_bundle_tags arg_attrs res_attrs; in: \
         args* op_bundle_operands*"] => ByName;
    "llvm.cmpxchg" ["success_ordering failure_ordering syncscope alignment weak volatile_ access_groups \
         alias_scopes noalias_scopes tbaa; in: ptr cmp val"] => ByName;
    "llvm.comdat" ["sym_name"] => ByName;
    "llvm.comdat_selector" ["sym_name comdat"] => ByName;
    "llvm.cond_br" ["branch_weights loop_annotation; in: condition trueDestOperands* falseDestOperands*"]
        => ByName;
    "llvm.dso_local_equivalent" ["function_name"] => ByName;
    "llvm.extractvalue" ["position"] => ByName;
    "llvm.fadd llvm.fsub llvm.fmul llvm.fdiv llvm.frem llvm.fneg llvm.select" ["fastmathFlags"] => ByName;
    "llvm.fcmp" ["predicate fastmathFlags"] => ByName;
    "llvm.fence" ["ordering syncscope"] => ByName;
    "llvm.func" ["sym_name function_type linkage dso_local CConv comdat convergent personality \
         garbageCollector passthrough arg_attrs res_attrs function_entry_count memory_effects visibility_ \
         arm_streaming arm_locally_streaming arm_streaming_compatible arm_new_za arm_in_za arm_out_za \
         arm_inout_za arm_preserves_za section unnamed_addr alignment vscale_range frame_pointer \
         target_cpu tune_cpu reciprocal_estimates prefer_vector_width target_features no_infs_fp_math \
         no_nans_fp_math no_signed_zeros_fp_math denormal_fp_math denormal_fp_math_f32 fp_contract \
         instrument_function_entry instrument_function_exit no_inline always_inline inline_hint no_unwind \
         will_return optimize_none vec_type_hint work_group_size_hint reqd_work_group_size \
         intel_reqd_sub_group_size uwtable_kind"] => ByName;
    "llvm.getelementptr" ["rawConstantIndices elem_type noWrapFlags; in: base dynamicIndices*"] => ByName;
    "llvm.icmp" ["predicate"] => ByName;
    "llvm.indirectbr" ["indbr_operand_segments"] => ByName;
    "llvm.inline_asm" ["asm_string constraints has_side_effects is_align_stack tail_call_kind \
         asm_dialect operand_attrs"] => ByName;
    "llvm.insertelement" ["in: vector value position"] => ByName;
    "llvm.insertvalue" ["position; in: container value"] => ByName;
    "llvm.intr.dbg.declare llvm.intr.dbg.value" ["varInfo locationExpr"] => ByName;
    "llvm.intr.dbg.label" ["label"] => ByName;
    "llvm.inttoptr" ["dereferenceable"] => ByName;
    "llvm.invoke" ["var_callee_type callee arg_attrs res_attrs branch_weights CConv op_bundle_sizes \
         op_bundle_tags; in: callee_operands* normalDestOperands* unwindDestOperands* op_bundle_operands*"]
        => ByName;
    "llvm.landingpad" ["cleanup"] => ByName;
    "llvm.linker_options" ["options"] => ByName;
    "llvm.load" ["alignment volatile_ nontemporal invariant invariantGroup ordering syncscope \
         dereferenceable access_groups alias_scopes noalias_scopes tbaa"] => ByName;
    "llvm.mlir.addressof" ["global_name"] => ByName;
    "llvm.mlir.alias" ["alias_type sym_name linkage dso_local thread_local_ unnamed_addr visibility_"]
        => ByName;
    "llvm.mlir.constant" ["value"] => ByName;
    "llvm.mlir.global" ["global_type constant sym_name linkage dso_local thread_local_ \
         externally_initialized value alignment addr_space unnamed_addr section comdat dbg_exprs \
         visibility_ target_specific_attrs"] => ByName;
    "llvm.mlir.global_ctors" ["ctors priorities data"] => ByName;
    "llvm.mlir.global_dtors" ["dtors priorities data"] => ByName;
    "llvm.mlir.ifunc" ["sym_name i_func_type resolver resolver_type linkage dso_local address_space \
         unnamed_addr visibility_"] => ByName;
    "llvm.module_flags" ["flags"] => ByName;
    "llvm.or" ["isDisjoint"] => ByName;
    "llvm.sdiv llvm.udiv llvm.lshr llvm.ashr" ["isExact"] => ByName;
    "llvm.shufflevector" ["mask"] => ByName;
    "llvm.store" ["alignment volatile_ nontemporal invariantGroup ordering syncscope access_groups \
         alias_scopes noalias_scopes tbaa; in: value addr"] => ByName;
    "llvm.switch" ["case_values case_operand_segments branch_weights"] => ByName;
    "llvm.zext llvm.uitofp" ["nonNeg"] => ByName;
    "#llvm.access_group #llvm.tbaa_root #llvm.blocktag" ["id"] => ByName;
    "#llvm.alias_scope" ["id domain description"] => ByName;
    "#llvm.alias_scope_domain" ["id description"] => ByName;
    "#llvm.blockaddress" ["attrs: function tag"] => ByName;
    "#llvm.cgprofile_entry" ["from to count"] => ByName;
    "#llvm.constant_range" ["lower upper"] => ByName;
    "#llvm.dependent_libraries" ["libs"] => ByName;
    "#llvm.dereferenceable" ["bytes mayBeNull"] => ByName;
    "#llvm.di_annotation" ["name value"] => ByName;
    "#llvm.di_basic_type #llvm.di_string_type" ["tag name encoding"] => ByName;
    "#llvm.di_common_block #llvm.di_label" ["scope name file line"] => ByName;
    "#llvm.di_compile_unit" ["id file isOptimized emissionKind"] => ByName;
    "#llvm.di_composite_type" ["recId isRecSelf tag name file line scope flags associated elements"]
        => ByName;
    "#llvm.di_derived_type" ["tag name extraData"] => ByName;
    "#llvm.di_expression" ["operations"] => ByName;
    "#llvm.di_expression_elem" ["opcode arguments"] => ByName;
    "#llvm.di_file" ["name"] => ByName;
    "#llvm.di_global_variable" ["scope name file line type"] => ByName;
    "#llvm.di_global_variable_expression" ["var expr"] => ByName;
    "#llvm.di_imported_entity" ["tag scope file line name elements"] => ByName;
    "#llvm.di_lexical_block" ["scope file line column"] => ByName;
    "#llvm.di_lexical_block_file" ["scope file"] => ByName;
    "#llvm.di_local_variable" ["scope name file line type flags"] => ByName;
    "#llvm.di_module" ["file scope name line"] => ByName;
    "#llvm.di_namespace" ["name scope"] => ByName;
    "#llvm.di_subprogram" ["recId isRecSelf id compileUnit scope name file line subprogramFlags type"]
        => ByName;
    "#llvm.di_subrange #llvm.di_generic_subrange #llvm.loop_interleave #llvm.loop_peeled" ["count"] => ByName;
    "#llvm.di_subroutine_type" ["types"] => ByName;
    "#llvm.loop_annotation" ["disableNonforced vectorize interleave unroll unrollAndJam licm distribute \
         pipeline peeled unswitch mustProgress isVectorized startLoc endLoc parallelAccesses"] => ByName;
    "#llvm.loop_distribute" ["disable followupCoincident followupSequential followupFallback followupAll"]
        => ByName;
    "#llvm.loop_licm" ["disable versioningDisable"] => ByName;
    "#llvm.loop_pipeline" ["disable initiationinterval"] => ByName;
    "#llvm.loop_unroll" ["disable count runtimeDisable full followupUnrolled followupRemainder followupAll"]
        => ByName;
    "#llvm.loop_unroll_and_jam" ["disable count followupOuter followupInner followupRemainderOuter \
         followupRemainderInner followupAll"] => ByName;
    "#llvm.loop_unswitch" ["partialDisable"] => ByName;
    "#llvm.loop_vectorize" ["disable predicateEnable scalableEnable width followupVectorized \
         followupEpilogue followupAll"] => ByName;
    "#llvm.memory_effects" ["other argMem inaccessibleMem errnoMem targetMem0 targetMem1"] => ByName;
    "#llvm.mlir.module_flag" ["behavior key value"] => ByName;
    "#llvm.mmra_tag" ["prefix suffix"] => ByName;
    "#llvm.profile_summary" ["format total_count max_count max_internal_count max_function_count \
         num_counts num_functions is_partial_profile partial_profile_ratio detailed_summary"] => ByName;
    "#llvm.profile_summary_detailed" ["cut_off min_count num_counts"] => ByName;
    "#llvm.target" ["triple features"] => ByName;
    "#llvm.target_features" ["features"] => ByName;
    "#llvm.tbaa_member" ["typeDesc offset"] => ByName;
    "#llvm.tbaa_tag" ["base_type access_type offset constant"] => ByName;
    "#llvm.tbaa_type_desc" ["id members"] => ByName;
    "#llvm.vec_type_hint" ["hint is_signed"] => ByName;
    "#llvm.vscale_range" ["minRange maxRange"] => ByName;
}
