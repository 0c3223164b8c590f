//! The core of nvvmcore: everything that runs once for each op.
//!
//! `docs/architecture.md` maps the layers. This crate knows nothing of Python and opens no file: definitions
//! arrive as plain data through a [`schema::Host`], and text leaves through a writer that the caller owns.

pub mod bytecode;
mod context;
pub mod diagnostic;
mod id;
pub mod intern;
pub mod ir;
pub mod lexical;
pub mod limits;
pub mod natives;
pub mod num;
pub mod passes;
pub mod recipes;
pub mod rewrite;
pub mod rules;
pub mod schema;
pub mod survey;
pub mod text;
mod threads;
pub mod verify;

pub use context::Context;
pub use diagnostic::{Diagnostic, Error, Result};
pub use id::Id;
