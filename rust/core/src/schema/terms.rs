//! Ops to make, as plain data that belongs to no context: the right sides of rules, and LLVM forms.
//!
//! Values are numbered: first those that are given, and then the results of each term.

use serde::Deserialize;

use super::{Literal, TypeConstraint};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    /// In the dialect of the op that is replaced.
    Constant { number: NumberSource, ty: TypeSource },
    Op {
        name: String,
        /// The values of each field.
        operands: Vec<Vec<usize>>,
        attrs: Vec<(String, AttrSource)>,
        /// `None` to infer them.
        types: Option<Vec<TypeSource>>,
        results: usize,
    },
}

/// Stands for a scalar or splat constant of any type that can hold it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Number {
    Int(i64),
    /// The little-endian bytes of an integer that needs more than 64 bits.
    Wide(Vec<u8>),
    Float(f64),
    SignedMin,
    SignedMax,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NumberSource {
    Number(Number),
    Answer(usize),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeSource {
    Of(usize),
    Exact(TypeConstraint),
    Text(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttrSource {
    Slot(usize),
    Literal(Literal),
    Text(String),
    Answer(usize),
    /// Those of some flags that each of these attributes has.
    Common(u64, Vec<usize>),
}

/// An op's LLVM form for one signature. The values that it is given are the op's operands.
#[derive(Deserialize)]
pub struct Form {
    pub is_inline_ptx: bool,
    /// Why an op with this signature cannot be lowered.
    pub complaint: Option<String>,
    pub terms: Vec<Term>,
    /// The value that takes the place of each of the op's results.
    pub results: Vec<usize>,
    /// Operands that the op changes, each with the value that its later users get.
    pub updates: Vec<(usize, usize)>,
}
