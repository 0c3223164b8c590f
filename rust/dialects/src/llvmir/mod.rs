//! LLVM IR, in and out.

pub mod export;
pub mod import;
mod spellings;
