//! LLVM IR, in and out.

mod export;
pub mod forms;
pub mod import;
mod spellings;
