//! LLVM IR, in and out.

pub mod forms;
