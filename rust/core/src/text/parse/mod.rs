//! The parser: recursive descent straight over the bytes, with no token stream, that stops at the first error.

mod affine;
mod attributes;
mod chunks;
mod cursor;
mod dialects;
mod directives;
mod draft;
mod elements;
mod fields;
mod file;
mod later;
mod locations;
mod names;
mod ops;
mod recording;
mod regions;
mod repeats;
mod shapes;
mod spellings;
mod syntax;
mod types;
mod values;

use hashbrown::HashMap;

pub use affine::Variables;
pub use draft::Draft;
pub(super) use names::{Key, Names};
pub use regions::BlockArgument;
pub use values::Operand;

use crate::diagnostic::require;
use crate::intern::{Attr, FileId, Loc, Resource, Type};
use crate::ir::{Block, Op, Region};
use crate::limits::{MAX_SOURCE_BYTES, WideBytes};
use crate::schema::Pulse;
use crate::text::lexical::BYTE_ORDER_MARK;
use crate::{Context, Result};
use dialects::Aliased;
use locations::Deferred;
use recording::Record;
use regions::Label;
use repeats::Repeats;
use shapes::Shapes;
use spellings::Spellings;
use values::Values;

#[derive(Clone, Copy)]
pub struct ParseOptions<'a> {
    /// The file name in locations.
    pub source_name: &'a [u8],
    /// Where in that file the text starts.
    pub first_line: u32,
    pub first_column: u32,
    /// Whether to wrap the top-level ops in a module, unless they are one module.
    pub implicit_module: bool,
    pub verify: bool,
}

impl Default for ParseOptions<'_> {
    fn default() -> Self {
        Self { source_name: b"-", first_line: 1, first_column: 1, implicit_module: true, verify: true }
    }
}

pub struct Parser<'a> {
    pub ctx: &'a mut Context,
    src: &'a [u8],
    /// The start of the next token.
    at: usize,
    /// The end of the token before it.
    token_end: usize,
    line: u32,
    /// `at` less this, wrapping, is the column.
    column_origin: usize,
    origin: (u32, u32),
    counted: cursor::Counted,
    file: FileId,
    /// How deep the type, attribute or location being read is nested.
    depth: u32,
    wide: WideBytes,
    pulse: Pulse,
    /// How many bytes of one block are read before threads are tried on the rest.
    stretch: usize,

    attr_aliases: Names<'a, Option<Aliased>>,
    type_aliases: Names<'a, Option<Type>>,
    distinct: HashMap<u64, Attr>,
    /// The default parameters of each kind of type and attribute that has been met, by its schema's address.
    defaults: HashMap<usize, crate::intern::Slots>,
    resources: HashMap<Vec<u8>, Resource>,
    /// The named types whose bodies are being read.
    pub open_types: super::OpenTypes,
    repeats: Repeats,
    shapes: Shapes,
    spellings: Spellings,
    /// Set if the source is to be kept.
    record: Option<Box<Record>>,

    values: Values<'a>,
    /// The block names of each open region, innermost last.
    labels: Vec<HashMap<&'a [u8], Label>>,
    /// Regions that no op has taken yet, and blocks that no region has: what a failed parse must erase.
    loose_regions: Vec<Region>,
    loose_blocks: Vec<Block>,
    default_dialect: &'static str,
    /// Whether the op that was begun last has names for its results.
    pub names_results: bool,
    deferred: Vec<Deferred>,
    /// Drafts to use again, so that parsing an op allocates nothing.
    #[expect(clippy::vec_box, reason = "a draft is taken out and put back for every op, and is large")]
    drafts: Vec<Box<Draft>>,
}

/// About how many bytes of text an op has.
const TYPICAL_OP: usize = 64;

impl<'a> Parser<'a> {
    fn new(ctx: &'a mut Context, source: &'a [u8], options: &ParseOptions) -> Result<Self> {
        require!(source.len() <= MAX_SOURCE_BYTES, "a source text may have at most {MAX_SOURCE_BYTES} bytes");
        let src = source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(source);
        let name = ctx.str(options.source_name);
        let file = ctx.file_id(name);
        let mut parser = Self::at_start(ctx, src, file, (options.first_line, options.first_column));
        parser.advance_to(0);
        Ok(parser)
    }

    fn at_start(ctx: &'a mut Context, src: &'a [u8], file: FileId, origin: (u32, u32)) -> Self {
        Self {
            file,
            ctx,
            src,
            at: 0,
            token_end: 0,
            line: origin.0,
            column_origin: 0_usize.wrapping_sub(origin.1 as usize),
            origin,
            counted: cursor::Counted::default(),
            depth: 0,
            wide: WideBytes::default(),
            pulse: Pulse::default(),
            stretch: chunks::FIRST_STRETCH,
            attr_aliases: Names::new(b"loc", src),
            type_aliases: Names::new(b"", src),
            distinct: HashMap::new(),
            defaults: HashMap::new(),
            resources: HashMap::new(),
            open_types: Default::default(),
            repeats: Repeats::default(),
            shapes: Shapes::default(),
            spellings: Spellings::default(),
            record: None,
            values: Values::new(src),
            labels: Vec::new(),
            loose_regions: Vec::new(),
            loose_blocks: Vec::new(),
            default_dialect: "builtin",
            names_results: false,
            deferred: Vec::new(),
            drafts: Vec::new(),
        }
    }
}

impl Context {
    /// Reads a whole file. If that fails, no op is left behind.
    pub fn parse(&mut self, source: &[u8], options: &ParseOptions) -> Result<Op> {
        self.expect_ops(source.len() / TYPICAL_OP);
        Parser::new(self, source, options)?.file(options)
    }

    pub fn parse_type(&mut self, source: &[u8]) -> Result<Type> {
        self.parse_whole(source, |parser| parser.ty())
    }

    pub fn parse_attr(&mut self, source: &[u8]) -> Result<Attr> {
        self.parse_whole(source, |parser| parser.attribute())
    }

    fn parse_whole<T>(&mut self, source: &[u8], read: impl FnOnce(&mut Parser) -> Result<T>) -> Result<T> {
        let mut parser = Parser::new(self, source, &ParseOptions::default())?;
        let value = parser.placing(read)?;
        if parser.at_end() { Ok(value) } else { Err(parser.expected("the end of the text")) }
    }
}

impl Parser<'_> {
    /// Runs `work`. An error from it that has no place gets that of the token at which it started.
    #[inline]
    pub fn placing<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let start = self.at;
        work(self)
            .map_err(|error| if error.loc == Loc::UNKNOWN { error.at(self.loc_at(start)) } else { error })
    }
}
