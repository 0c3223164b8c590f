//! An op's LLVM form for one signature, as the host sends it: a short run of ops, in no context.
//!
//! Values are numbered: the op's operands first, then the result of each step that has one.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct Recipe {
    /// Whether it holds inline PTX.
    pub is_inline_ptx: bool,
    /// Why an op with this signature cannot be lowered.
    pub complaint: Option<String>,
    pub steps: Vec<RecipeStep>,
    /// The value that takes the place of each of the op's results.
    pub results: Vec<usize>,
    /// Operands that the op changes, each with the value that its later users get.
    pub updates: Vec<(usize, usize)>,
}

/// One op to make. Its properties and its type are given as text.
#[derive(Debug, Deserialize)]
pub struct RecipeStep {
    pub name: String,
    pub operands: Vec<usize>,
    pub properties: Vec<(String, String)>,
    pub result: Option<String>,
}
