//! What loads, assembly and calls let a pass assume.

use memchr::memmem;
use nvvmcore::ir::OpRef;
use nvvmcore::ir::flow::Insight;
use nvvmcore::natives;
use nvvmcore::schema::{Effects, Traits};

natives! {
    "llvm.load" ["volatile_ ordering"] => EffectsRule(load);
    "llvm.inline_asm" ["asm_string constraints has_side_effects"] => EffectsRule(assembly);
    "llvm.constrained" ["fpExceptionBehavior [roundingmode]"] => EffectsRule(constrained);
    "llvm.call" ["arg_attrs op_bundle_sizes"] => CallRule(call);
}

fn load(op: OpRef) -> Option<Effects> {
    let is_plain =
        op.attr("volatile_").is_none() && matches!(op.case("ordering"), Some("not_atomic" | "unordered"));
    Some(if is_plain { Effects::READ } else { Effects::READ | Effects::WRITE })
}

/// What PTX has when it names an address, involves other threads, reads a clock, uses the carry flag, declares or
/// goes elsewhere. Producers often leave `has_side_effects` off such text.
const PTX_WITH_EFFECTS: [&str; 26] = [
    "[",
    ".sync",
    ".async",
    ".aligned",
    "bar",
    "fence",
    "shfl",
    "vote",
    "activemask",
    "%clock",
    "%globaltimer",
    "%pm",
    ".cc",
    "addc",
    "subc",
    "madc",
    "call",
    "trap",
    "exit",
    "ret;",
    "brkpt",
    "nanosleep",
    "pmevent",
    "griddepcontrol",
    "alloca",
    "stack",
];

fn assembly(op: OpRef) -> Option<Effects> {
    let holds = |field, words: &[&str]| {
        words.iter().any(|word| memmem::find(op.string(field).unwrap_or_default(), word.as_bytes()).is_some())
    };
    let has_effects = op.attr("has_side_effects").is_some()
        || op.any_attr(b"convergent").is_some()
        || op.data().results.is_empty()
        || holds("constraints", &["~{memory}", "*"])
        || holds("asm_string", &PTX_WITH_EFFECTS);
    (!has_effects).then(Effects::empty)
}

/// A constrained intrinsic may read the rounding mode, and may raise flags.
fn constrained(op: OpRef) -> Option<Effects> {
    let is_plain =
        op.case("fpExceptionBehavior") == Some("ignore") && op.case("roundingmode") != Some("dynamic");
    is_plain.then(Effects::empty)
}

/// A body means something else in a function that differs in one of these.
const ENVIRONMENT: [&str; 8] = [
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "fp_contract",
    "no_infs_fp_math",
    "no_nans_fp_math",
    "no_signed_zeros_fp_math",
    "target_cpu",
    "target_features",
];
const OWN_FRAME: [&str; 3] = ["optimize_none", "personality", "garbageCollector"];
const NEVER_INLINED: [&[u8]; 7] =
    [b"noinline", b"optnone", b"naked", b"noduplicate", b"presplitcoroutine", b"returns_twice", b"strictfp"];

fn call(call: OpRef, callee: OpRef) -> Insight {
    let ctx = call.ctx;
    let mut arguments =
        [call, callee].into_iter().flat_map(|op| op.array("arg_attrs")).filter_map(|&one| ctx.as_dict(one));
    let copies = |entries| {
        [&b"llvm.byval"[..], b"llvm.inalloca", b"llvm.preallocated"]
            .iter()
            .any(|name| ctx.lookup(entries, name).is_some())
    };
    // The linker may put another body in the place of a weak one.
    if matches!(callee.case("linkage"), Some("weak" | "linkonce" | "extern_weak")) || arguments.any(copies) {
        return Insight::Opaque;
    }
    let caller = call.enclosing_with(Traits::FUNCTION_LIKE);
    let mut words = callee.array("passthrough").iter().filter_map(|&word| ctx.as_str(word));
    let stays = call.ints("op_bundle_sizes").next().is_some()
        || OWN_FRAME.iter().any(|&name| callee.attr(name).is_some())
        || ENVIRONMENT.iter().any(|&name| callee.attr(name) != caller.and_then(|caller| caller.attr(name)))
        || words.any(|word| NEVER_INLINED.contains(&&ctx[word]));
    if stays { Insight::Transparent } else { Insight::Inlinable }
}
