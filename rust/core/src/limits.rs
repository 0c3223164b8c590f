//! Every limit on the size and nesting of input, and the guard that makes recursion within them safe.
//! `docs/limits.md` states them for users.

use crate::Result;
use crate::diagnostic::require;

/// How deeply regions may nest, and likewise types, attributes, locations and affine expressions.
pub const MAX_NESTING: u32 = 4096;

/// The most regions that a builder gives one op. Unlike other parts, they are asked for by a mere number.
pub const MAX_REGIONS: usize = 1 << 20;

/// The widest integer type, in bits.
pub const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// The most bytes in one source text, so that positions and ids fit in 32 bits.
pub const MAX_SOURCE_BYTES: usize = u32::MAX as usize;

/// The most parts that one type or attribute may have when written out. Aliases that each use the one
/// before twice reach any size in a few lines.
pub const MAX_PARTS: u32 = 1 << 24;

/// The most arguments that a block gains when others are merged into it. Merging long rows of blocks would
/// otherwise pass ever more values along.
pub const MAX_MERGED_ARGUMENTS: usize = 64;

/// The most bytes, beyond its own size, that bytecode may have copied out of its table of strings.
pub const MAX_REPEATED_BYTES: usize = 1 << 28;

/// The largest alignment of a resource that is written as bytecode, where each costs as much in padding.
pub const MAX_BLOB_ALIGNMENT: u32 = 1 << 16;

/// From this many bytes on, the text of a type, attribute or location counts towards [`MAX_BULKY_BYTES`].
pub const BULKY: usize = 1 << 20;

/// The most bytes that the bulky values of one print may take, bar the strings and elements that each holds
/// once. Values are graphs, and written as trees they can be exponentially larger.
pub const MAX_BULKY_BYTES: usize = 1 << 29;

/// The most ops that one run of the inliner may copy. Functions that each call the one before twice reach
/// any size in a few lines.
pub const MAX_INLINED_OPS: usize = 1 << 23;

/// How deeply the text of a pass pipeline may nest.
pub const MAX_PIPELINE_NESTING: u32 = 64;

/// The most elements of a vector that one op gives, or takes, as separate values.
pub const MAX_LISTED_ELEMENTS: i64 = 1 << 20;

/// How deeply the regions that one lowering builds may nest, and how often an op may become others in turn.
pub const MAX_RECIPE_NESTING: u32 = 64;

/// The most rows of a vector that one op is unrolled over when it is lowered.
pub const MAX_UNROLLED_ROWS: i64 = 1 << 20;

/// The most bytes of LLVM IR that one global or function may reach through its constants. LLVM has no short
/// form for an array of equal elements, nor for an expression that is used twice.
pub const MAX_CONSTANT_BYTES: u64 = 1 << 31;

/// The most bytes that the masks and constants of imported LLVM IR may take, beyond four times its own size.
pub const MAX_IMPORTED_BYTES: usize = 1 << 27;

/// How many times over the debug info of imported LLVM IR may be unrolled, since recursive types are copied
/// for each way into them. Past that, each struct is given whole once and is declared elsewhere.
pub const MAX_DEBUG_INFO_COPIES: usize = 8;

/// How many structs may lie between a variable and a struct that is then given whole.
pub const MAX_STRUCT_LEVELS: u32 = 256;

/// How deeply Python's lists and dictionaries may nest in one argument. They are built from by plain recursion.
pub const MAX_LITERAL_NESTING: u32 = 100;

/// How deeply the groups of a syntax may nest, which bounds every recursion over its elements.
pub const MAX_GROUPS: u32 = 32;

/// The most bytes that one file's integers of over 128 bits may take once they are spelled out in full: the
/// elements of lists in text, and any value in bytecode that is written. One digit can stand for megabytes.
pub const MAX_WIDE_BYTES: usize = 1 << 28;

/// The widest integer that is folded. A row of folds could otherwise give each op megabytes of its own.
pub const MAX_FOLDED_WIDTH: u32 = 1 << 14;

/// The most dimensions of an affine map or set, and the most symbols. Each is written out, used or not.
pub const MAX_AFFINE_INPUTS: u32 = 1 << 20;

/// The most dimensions of a vector, tensor or memref.
pub const MAX_RANK: usize = MAX_AFFINE_INPUTS as usize;

/// The most threads that one call uses.
pub const MAX_THREADS: usize = 256;

/// What is left of [`MAX_WIDE_BYTES`].
pub(crate) struct WideBytes(pub usize);

impl Default for WideBytes {
    fn default() -> Self {
        Self(MAX_WIDE_BYTES)
    }
}

impl WideBytes {
    #[inline]
    pub fn spend(&mut self, width: u32) -> Result {
        let bytes = if width > 128 { width.div_ceil(8) as usize } else { 0 };
        require!(bytes <= self.0, "integers of over 128 bits go past the limit of {MAX_WIDE_BYTES} bytes");
        self.0 -= bytes;
        Ok(())
    }
}

/// Refuses a region that lies `depth` levels down, where the outermost is at 1, if that is too deep.
#[inline]
pub(crate) fn check_region_depth(depth: usize) -> Result {
    require!(depth <= MAX_NESTING as usize, "regions nest past the limit of {MAX_NESTING} levels");
    Ok(())
}

/// Runs one step of a recursion, on a new stack segment if this one is nearly used up.
#[inline]
pub fn with_stack<R>(step: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(128 << 10, 2 << 20, step)
}

/// The bytes of text that one of the host's directives may read or write.
pub const MAX_DIRECTIVE_BYTES: usize = 1 << 12;
