//! How LLVM IR spells what the llvm dialect holds in attributes.

/// The number that LLVM IR writes as `cc 71`.
pub const PTX_KERNEL: u64 = 71;

/// The calling conventions that are written by name. Any may also be written as `cc` and its number.
pub const CONVENTIONS: [(&str, u64); 7] = [
    ("ccc", 0),
    ("fastcc", 8),
    ("coldcc", 9),
    ("ptx_kernel", PTX_KERNEL),
    ("ptx_device", 72),
    ("spir_func", 75),
    ("spir_kernel", 76),
];

/// The attributes of parameters and results. The dialect puts `llvm.` before each.
pub const PARAMETER_ATTRIBUTES: [&str; 28] = [
    "align",
    "alignstack",
    "allocalign",
    "allocptr",
    "byref",
    "byval",
    "dereferenceable",
    "dereferenceable_or_null",
    "elementtype",
    "immarg",
    "inalloca",
    "inreg",
    "nest",
    "noalias",
    "nocapture",
    "nofree",
    "nonnull",
    "noundef",
    "preallocated",
    "range",
    "readnone",
    "readonly",
    "returned",
    "signext",
    "sret",
    "writable",
    "writeonly",
    "zeroext",
];

/// The unit attributes of a function or a call, and their keywords.
pub const BEHAVIOURS: [(&str, &str); 7] = [
    ("convergent", "convergent"),
    ("no_inline", "noinline"),
    ("always_inline", "alwaysinline"),
    ("inline_hint", "inlinehint"),
    ("no_unwind", "nounwind"),
    ("will_return", "willreturn"),
    ("optimize_none", "optnone"),
];

/// Every keyword that a function can have as an attribute with no value.
pub const FUNCTION_KEYWORDS: &str = "alwaysinline builtin cold convergent coro_elide_safe
    coro_only_destroy_when_complete disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable
    inlinehint jumptable minsize mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison
    nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge nonlazybind noprofile norecurse
    noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug
    optforfuzzing optnone optsize presplitcoroutine returns_twice safestack sanitize_address
    sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability
    sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile
    speculatable speculative_load_hardening ssp sspreq sspstrong strictfp willreturn";

/// The unit attributes of a function that are strings with no value.
pub const FUNCTION_SWITCHES: [(&str, &str); 8] = [
    ("arm_streaming", "aarch64_pstate_sm_enabled"),
    ("arm_locally_streaming", "aarch64_pstate_sm_body"),
    ("arm_streaming_compatible", "aarch64_pstate_sm_compatible"),
    ("arm_new_za", "aarch64_new_za"),
    ("arm_in_za", "aarch64_in_za"),
    ("arm_out_za", "aarch64_out_za"),
    ("arm_inout_za", "aarch64_inout_za"),
    ("arm_preserves_za", "aarch64_preserves_za"),
];

/// The attributes of a function that are written `"key"="value"`.
pub const FUNCTION_STRINGS: [(&str, &str); 14] = [
    ("frame_pointer", "frame-pointer"),
    ("target_cpu", "target-cpu"),
    ("tune_cpu", "tune-cpu"),
    ("target_features", "target-features"),
    ("reciprocal_estimates", "reciprocal-estimates"),
    ("prefer_vector_width", "prefer-vector-width"),
    ("no_infs_fp_math", "no-infs-fp-math"),
    ("no_nans_fp_math", "no-nans-fp-math"),
    ("no_signed_zeros_fp_math", "no-signed-zeros-fp-math"),
    ("denormal_fp_math", "denormal-fp-math"),
    ("denormal_fp_math_f32", "denormal-fp-math-f32"),
    ("fp_contract", "fp-contract"),
    ("instrument_function_entry", "instrument-function-entry"),
    ("instrument_function_exit", "instrument-function-exit"),
];

/// The launch bounds of a kernel. Their values are numbers with commas between them.
pub const KERNEL_ATTRIBUTES: [(&str, &str); 7] = [
    ("nvvm.maxntid", "nvvm.maxntid"),
    ("nvvm.reqntid", "nvvm.reqntid"),
    ("nvvm.cluster_dim", "nvvm.cluster_dim"),
    ("nvvm.cluster_max_blocks", "nvvm.maxclusterrank"),
    ("nvvm.minctasm", "nvvm.minctasm"),
    ("nvvm.maxnreg", "nvvm.maxnreg"),
    ("nvvm.blocksareclusters", "nvvm.blocksareclusters"),
];

/// The parameters of `#llvm.memory_effects` and their words in `memory(...)`, in the order of LLVM's bits.
pub const MEMORY_KINDS: [(&str, &str); 6] = [
    ("argMem", "argmem"),
    ("inaccessibleMem", "inaccessiblemem"),
    ("errnoMem", "errnomem"),
    ("other", ""),
    ("targetMem0", "target_mem0"),
    ("targetMem1", "target_mem1"),
];

/// What follows the name of a loop hint.
#[derive(Clone, Copy)]
pub enum Hint {
    /// Nothing: the hint is there when the parameter has this value.
    When(bool),
    Boolean {
        negated: bool,
    },
    Number,
    Followup,
}

/// A group in `#llvm.loop_annotation` (or none), a parameter of that group, and its hint.
pub const LOOP_HINTS: &[(&str, &str, &str, Hint)] = {
    use Hint::*;
    const SAME: Hint = Boolean { negated: false };
    const NEGATED: Hint = Boolean { negated: true };
    &[
        ("", "disableNonforced", "llvm.loop.disable_nonforced", When(true)),
        ("", "mustProgress", "llvm.loop.mustprogress", When(true)),
        ("", "isVectorized", "llvm.loop.isvectorized", Number),
        ("vectorize", "disable", "llvm.loop.vectorize.enable", NEGATED),
        ("vectorize", "predicateEnable", "llvm.loop.vectorize.predicate.enable", SAME),
        ("vectorize", "scalableEnable", "llvm.loop.vectorize.scalable.enable", SAME),
        ("vectorize", "width", "llvm.loop.vectorize.width", Number),
        ("vectorize", "followupVectorized", "llvm.loop.vectorize.followup_vectorized", Followup),
        ("vectorize", "followupEpilogue", "llvm.loop.vectorize.followup_epilogue", Followup),
        ("vectorize", "followupAll", "llvm.loop.vectorize.followup_all", Followup),
        ("interleave", "count", "llvm.loop.interleave.count", Number),
        ("unroll", "disable", "llvm.loop.unroll.disable", When(true)),
        ("unroll", "disable", "llvm.loop.unroll.enable", When(false)),
        ("unroll", "count", "llvm.loop.unroll.count", Number),
        ("unroll", "runtimeDisable", "llvm.loop.unroll.runtime.disable", SAME),
        ("unroll", "full", "llvm.loop.unroll.full", When(true)),
        ("unroll", "followupUnrolled", "llvm.loop.unroll.followup_unrolled", Followup),
        ("unroll", "followupRemainder", "llvm.loop.unroll.followup_remainder", Followup),
        ("unroll", "followupAll", "llvm.loop.unroll.followup_all", Followup),
        ("unrollAndJam", "disable", "llvm.loop.unroll_and_jam.disable", When(true)),
        ("unrollAndJam", "disable", "llvm.loop.unroll_and_jam.enable", When(false)),
        ("unrollAndJam", "count", "llvm.loop.unroll_and_jam.count", Number),
        ("unrollAndJam", "followupOuter", "llvm.loop.unroll_and_jam.followup_outer", Followup),
        ("unrollAndJam", "followupInner", "llvm.loop.unroll_and_jam.followup_inner", Followup),
        (
            "unrollAndJam",
            "followupRemainderOuter",
            "llvm.loop.unroll_and_jam.followup_remainder_outer",
            Followup,
        ),
        (
            "unrollAndJam",
            "followupRemainderInner",
            "llvm.loop.unroll_and_jam.followup_remainder_inner",
            Followup,
        ),
        ("unrollAndJam", "followupAll", "llvm.loop.unroll_and_jam.followup_all", Followup),
        ("licm", "disable", "llvm.licm.disable", When(true)),
        ("licm", "versioningDisable", "llvm.loop.licm_versioning.disable", When(true)),
        ("distribute", "disable", "llvm.loop.distribute.enable", NEGATED),
        ("distribute", "followupCoincident", "llvm.loop.distribute.followup_coincident", Followup),
        ("distribute", "followupSequential", "llvm.loop.distribute.followup_sequential", Followup),
        ("distribute", "followupFallback", "llvm.loop.distribute.followup_fallback", Followup),
        ("distribute", "followupAll", "llvm.loop.distribute.followup_all", Followup),
        ("pipeline", "disable", "llvm.loop.pipeline.disable", SAME),
        ("pipeline", "initiationinterval", "llvm.loop.pipeline.initiationinterval", Number),
        ("peeled", "count", "llvm.loop.peeled.count", Number),
        ("unswitch", "partialDisable", "llvm.loop.unswitch.partial.disable", When(true)),
    ]
};

/// The cases of a compile unit's `emissionKind`, by number.
pub const EMISSION_KINDS: [&str; 4] = ["NoDebug", "FullDebug", "LineTablesOnly", "DebugDirectivesOnly"];

/// Each debug info attribute, its node and its fields. A field is `parameter=key` where the two names
/// differ, and ends in `!` if it cannot be left out.
pub const DEBUG_NODES: [(&str, &str, &str); 20] = [
    ("llvm.di_file", "DIFile", "name=filename! directory!"),
    ("llvm.di_compile_unit", "DICompileUnit",
        "sourceLanguage=language! file! producer isOptimized emissionKind nameTableKind splitDebugFilename"),
    ("llvm.di_basic_type", "DIBasicType", "name tag sizeInBits=size encoding"),
    ("llvm.di_derived_type", "DIDerivedType",
        "tag! name baseType! sizeInBits=size alignInBits=align offsetInBits=offset dwarfAddressSpace extraData"),
    ("llvm.di_composite_type", "DICompositeType",
        "tag! name scope file line baseType sizeInBits=size alignInBits=align flags elements dataLocation
        associated allocated rank"),
    ("llvm.di_string_type", "DIStringType",
        "name tag stringLength stringLengthExp=stringLengthExpression stringLocationExp=stringLocationExpression
        sizeInBits=size alignInBits=align encoding"),
    ("llvm.di_subroutine_type", "DISubroutineType", "callingConvention=cc types!"),
    ("llvm.di_subrange", "DISubrange", "count lowerBound upperBound stride"),
    ("llvm.di_generic_subrange", "DIGenericSubrange", "count lowerBound upperBound stride"),
    ("llvm.di_subprogram", "DISubprogram",
        "name linkageName scope file line type scopeLine subprogramFlags=spFlags! compileUnit=unit
        retainedNodes annotations"),
    ("llvm.di_lexical_block", "DILexicalBlock", "scope! file line column"),
    ("llvm.di_lexical_block_file", "DILexicalBlockFile", "scope! file discriminator!"),
    ("llvm.di_module", "DIModule", "scope! name! configMacros includePath apinotes file line isDecl"),
    ("llvm.di_namespace", "DINamespace", "name scope! exportSymbols"),
    ("llvm.di_local_variable", "DILocalVariable", "name arg scope! file line type flags alignInBits=align"),
    ("llvm.di_global_variable", "DIGlobalVariable",
        "name linkageName scope file line type isLocalToUnit=isLocal isDefined=isDefinition! alignInBits=align"),
    ("llvm.di_global_variable_expression", "DIGlobalVariableExpression", "var! expr!"),
    ("llvm.di_common_block", "DICommonBlock", "scope! decl=declaration name file line"),
    ("llvm.di_imported_entity", "DIImportedEntity", "tag! name scope! entity file line elements"),
    ("llvm.di_label", "DILabel", "scope! name! file! line!"),
];
