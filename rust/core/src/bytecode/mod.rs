//! MLIR's bytecode: reading and writing it.
//!
//! A file is a header and then sections: tables of strings, op names, attributes, types, properties and
//! resources, and the ops, which refer to all of those by number. Builtin types and attributes have a binary
//! form, as do some attributes of the llvm dialect. Any other is stored as its text.

mod fields;
mod format;
mod read;
mod write;

pub use format::{MAGIC, VERSION};

use crate::ir::Op;
use crate::text::ParseOptions;
use crate::{Context, Result};

impl Context {
    /// Reads a whole file of bytecode or of text, as its first bytes say. If that fails, no op is left behind.
    pub fn read(&mut self, file: &[u8], options: &ParseOptions) -> Result<Op> {
        if file.starts_with(MAGIC) { self.read_bytecode(file, options) } else { self.parse(file, options) }
    }
}
