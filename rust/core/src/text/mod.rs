//! MLIR's text: reading it and writing it, in generic and in custom form.

pub mod lexical;
mod names;
mod parse;
mod print;

pub use lexical::is_keyword;
pub(crate) use names::FileNames;
pub use parse::{BlockArgument, Draft, Operand, ParseOptions, Parser};
pub use print::{
    Fields, Numbering, PrintOptions, Printer, RegionStyle, Sink, write_affine_expr, write_affine_map,
    write_integer_set,
};

/// The named types whose bodies are being read or written, innermost last.
pub type OpenTypes = indexmap::IndexSet<crate::intern::Type, foldhash::fast::RandomState>;
