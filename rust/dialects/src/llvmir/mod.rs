//! LLVM IR, in and out.

pub mod export;
mod fields;
pub mod import;
pub mod layouts;
mod spellings;

pub(crate) use fields::NATIVES;
