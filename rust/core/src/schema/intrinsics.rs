//! How an op that stands for one of LLVM's intrinsics is called.

use serde::Deserialize;

/// The call's arguments are the op's operands in order, with the `immediates` put in at their positions.
#[derive(Debug, Deserialize)]
pub struct IntrinsicSchema {
    /// The name in LLVM IR, before the suffix of each overloaded type, results first.
    pub name: String,
    /// The members of the call's result if that is a struct, and else 0 for the result itself.
    pub overloaded_results: Vec<usize>,
    pub overloaded_arguments: Vec<usize>,
    /// The attributes that the call takes as constants or as metadata, by rising position.
    pub immediates: Vec<(String, usize)>,
    /// The position of the pointer whose `align` is the op's `alignment`.
    pub aligned_argument: Option<usize>,
}
