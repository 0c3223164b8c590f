//! LLVM IR, in and out.

pub mod export;
mod fields;
pub mod import;
mod spellings;

pub(crate) use fields::NATIVES;
