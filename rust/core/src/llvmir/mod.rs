//! LLVM IR, in and out.

mod export;
pub mod forms;
mod spellings;
