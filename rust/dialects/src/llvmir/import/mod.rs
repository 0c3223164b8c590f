//! Reads LLVM IR text into the llvm and nvvm dialects, straight over the bytes, and stops at the first error.
//!
//! LLVM lets anything be used before it is defined. So one quick scan finds where each top-level entity
//! starts, and they are then read kind by kind: types, attribute groups, metadata, symbols, function bodies.
//!
//! Every op is made with its place in the text as its location, so that the verifier's errors point there.
//! Locations from debug info replace those once the module has verified.

mod aliasing;
mod attachments;
mod attributes;
mod body;
mod calls;
mod constants;
mod cursor;
mod data_layout;
mod debug_info;
mod debug_levels;
mod debug_records;
mod entities;
mod expressions;
mod functions;
mod globals;
mod instructions;
mod intrinsics;
mod kernels;
mod loops;
mod making;
mod metadata;
mod module_metadata;
mod numbers;
mod types;

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};

pub use intrinsics::IntrinsicOp;

use cursor::Name;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{FileId, Loc, Str, Type};
use nvvmcore::ir::{Block, Op};
use nvvmcore::limits::MAX_SOURCE_BYTES;
use nvvmcore::schema::Pulse;
use nvvmcore::{Context, Result};

pub struct ImportOptions<'a> {
    /// The file name in locations.
    pub source_name: &'a [u8],
    /// Finds the op that stands for the intrinsic with a full name, such as `llvm.smax.i32`.
    pub intrinsic_op: &'a dyn Fn(&str) -> Result<Option<IntrinsicOp>>,
}

pub struct Imported {
    pub module: Op,
    /// Each kind of hint that was left out, and where it first stood.
    pub warnings: Vec<(Loc, String)>,
}

struct Importer<'a> {
    ctx: &'a mut Context,
    options: &'a ImportOptions<'a>,
    src: &'a [u8],
    /// The start of the next token.
    at: usize,
    line_starts: Vec<u32>,
    /// The index of the line that was last given a location.
    line: usize,
    file: FileId,
    /// Where the instruction or entity that is being read starts.
    loc: Loc,
    depth: u32,
    pulse: Pulse,

    module: Op,
    top: Block,
    types: types::Types<'a>,
    groups: HashMap<u32, attributes::Attributes<'a>>,
    metadata: metadata::Metadata<'a>,
    debug: debug_info::DebugInfo,
    annotations: kernels::Annotations,
    /// The type of each function and ifunc.
    signatures: HashMap<Str, Type>,
    /// The `memory(...)` of each function that has one.
    memory: HashMap<Str, attributes::Attribute<'a>>,
    intrinsics: HashMap<Str, Option<std::rc::Rc<IntrinsicOp>>>,
    /// The symbols that have only a number, each with its position among those.
    nameless: HashMap<u32, usize>,
    nameless_stem: String,
    comdats: Option<Block>,
    /// The blocks whose addresses are taken, each with its tag and the place that first takes it.
    block_tags: HashMap<(Str, Name<'a>), (usize, Loc)>,
    /// The blocks of each function, kept only if the text may take the address of one.
    labels: Option<HashMap<Str, body::Labels<'a>>>,

    /// A block in no region, which takes the ops of constants outside functions.
    scratch: Block,
    constants: constants::Pool,
    /// The bytes that arrays, vectors and masks have taken so far.
    constant_bytes: usize,
    body: body::Body<'a>,
    /// What replaces the locations of ops after verification.
    debug_locs: Vec<(Op, Loc)>,

    dropped: HashSet<(&'static str, Cow<'a, [u8]>)>,
    warnings: Vec<(Loc, String)>,
}

/// Reads and verifies a module of LLVM IR. If that fails, no op is left behind.
pub fn import_llvm_ir(ctx: &mut Context, source: &[u8], options: &ImportOptions) -> Result<Imported> {
    require!(source.len() <= MAX_SOURCE_BYTES, "a source text may have at most {MAX_SOURCE_BYTES} bytes");
    let mut importer = Importer::new(ctx, source, options)?;
    let outcome = importer.read_module();
    let Importer { ctx, module, scratch, body, debug_locs, warnings, .. } = importer;
    ctx.ir.erase_block(scratch);
    if let Err(error) = outcome.and_then(|()| ctx.verify(module)) {
        ctx.ir.erase_op(module);
        body.orphans().for_each(|orphan| ctx.ir.erase_orphan(orphan));
        return Err(error);
    }
    debug_locs.into_iter().for_each(|(op, loc)| ctx.ir.set_loc(op, loc));
    Ok(Imported { module, warnings })
}

impl<'a> Importer<'a> {
    fn new(ctx: &'a mut Context, source: &'a [u8], options: &'a ImportOptions<'a>) -> Result<Self> {
        let src = source.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(source);
        let name = ctx.str(options.source_name);
        let file = ctx.file_id(name);
        let loc = ctx.position(file, 1, 1);
        let types = types::Types::new(ctx)?;
        let (module, top) = ctx.create_module(loc)?;
        let scratch = ctx.ir.create_block();
        let line_ends = memchr::memchr_iter(b'\n', src).map(|end| end as u32 + 1);
        Ok(Self {
            ctx,
            options,
            src,
            at: 0,
            line_starts: std::iter::once(0).chain(line_ends).collect(),
            line: 0,
            file,
            loc,
            depth: 0,
            pulse: Pulse::default(),
            module,
            top,
            types,
            groups: HashMap::new(),
            metadata: Default::default(),
            debug: Default::default(),
            annotations: Default::default(),
            signatures: HashMap::new(),
            memory: HashMap::new(),
            intrinsics: HashMap::new(),
            nameless: HashMap::new(),
            nameless_stem: "mlir.llvm.nameless_global_".into(),
            comdats: None,
            block_tags: HashMap::new(),
            labels: memchr::memmem::find(src, b"blockaddress").map(|_| HashMap::new()),
            scratch,
            constants: constants::Pool::new(scratch),
            constant_bytes: 0,
            body: Default::default(),
            debug_locs: Vec::new(),
            dropped: HashSet::new(),
            warnings: Vec::new(),
        })
    }

    /// Reports, once, that a hint is left out. `name` stands for the `{}` in `kind`.
    fn drop_hint(&mut self, kind: &'static str, name: impl Into<Cow<'a, [u8]>>) {
        let key = (kind, name.into());
        if !self.dropped.contains(&key) {
            let hint = kind.replace("{}", &cursor::shown(&key.1));
            self.warnings.push((self.loc, format!("left out {hint}, which the llvm dialect cannot hold")));
            self.dropped.insert(key);
        }
    }
}

/// Refuses something that matters to the generated code, and that no op or attribute can say.
fn unrepresentable<T>(what: impl std::fmt::Display) -> Result<T> {
    nvvmcore::diagnostic::refuse!(
        "the llvm dialect cannot hold {what}, and leaving it out could change the program"
    )
}
