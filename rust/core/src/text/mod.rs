//! MLIR's text: reading it and writing it, in generic and in custom form.

mod names;
mod parse;
mod print;

pub use crate::intern::affine::{write_affine_expr, write_affine_map, write_integer_set};
pub use crate::lexical::{self, is_keyword};
pub(crate) use names::FileNames;
pub use parse::{BlockArgument, Draft, Operand, ParseOptions, Parser, Variables};
pub use print::{Fields, Numbering, PrintOptions, Printer, RegionStyle, Sink, make_room};

use crate::Result;
use crate::ir::OpRef;
use crate::schema::natives;
use crate::schema::syntax::Part;

/// The named types whose bodies are being read or written, innermost last.
pub type OpenTypes = indexmap::IndexSet<crate::intern::Type, foldhash::fast::RandomState>;

/// `custom<name>(...)` in declarative syntax: how it is read, and how it is written.
pub struct Directive(
    pub fn(&mut Parser, &mut Draft, &[Part]) -> Result,
    pub fn(&mut Printer, Fields, &[Part]),
);

impl natives::Kind for Directive {
    const WORDS: &'static str = natives::DIRECTIVE;
}

/// The same for all of an op after its name. It gives the draft every operand's and result's type.
pub struct Form(pub fn(&mut Parser, &mut Draft) -> Result, pub fn(&mut Printer, OpRef));

impl natives::Kind for Form {
    const WORDS: &'static str = natives::FORM;
}
