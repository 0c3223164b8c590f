//! From the llvm dialect to LLVM IR text.
//!
//! The text is written in one walk. What LLVM's reader works out by itself is left to it: default
//! alignments, the attributes of intrinsics, and the uniquing of equal metadata.

mod attributes;
mod bodies;
mod calls;
mod caution;
mod constants;
mod data_layout;
mod debug_info;
mod functions;
mod initializers;
mod instructions;
mod locations;
mod metadata;
mod module;
mod module_metadata;
mod offsets;
mod pieces;
mod types;

use bodies::Stage;
use hashbrown::HashMap;
use nvvmcore::intern::Str;
use nvvmcore::ir::{Mapping, Op, OpRef};
use nvvmcore::schema::{Pulse, Traits};
use nvvmcore::text::Sink;
use nvvmcore::{Context, Diagnostic, Error, Result};

/// How much text is gathered before it goes to the sink.
const CHUNK: usize = 1 << 18;
/// How much of one function is gathered before it is worth going through for its types.
const MOST_HELD: usize = 1 << 24;

/// Writes the symbols in the one block of `root` as an LLVM module. `root` is left as it was.
///
/// `for_gpu` has LLVM assume the worst of the functions and the assembly that it cannot see into.
pub fn export_llvm_ir(ctx: &mut Context, root: Op, for_gpu: bool, sink: Sink) -> Result {
    if !ctx.is_valid(root)? {
        ctx.verify(root)?;
    }
    if !ctx.ir.preorder(root).any(|op| ctx.op(op).has(Traits::LLVM_FORM)) {
        return Writer::new(ctx, for_gpu, sink).module(ctx.op(root));
    }
    let copy = ctx.ir.clone_op(root, &mut Mapping::default());
    let written = nvvmcore::recipes::lower_forms(ctx, copy, false)
        .and_then(|()| Writer::new(ctx, for_gpu, sink).module(ctx.op(copy)));
    ctx.ir.erase_op(copy);
    written
}

/// Writing never stops short. The first fault is kept, and [`Writer::settle`] lays it at an op's door.
struct Writer<'c, 's> {
    ctx: &'c Context,
    sink: Sink<'s>,
    /// What must be read before `out`: the header, and the bodies of named structs.
    ahead: Vec<u8>,
    out: Vec<u8>,
    fault: Option<Error>,
    pulse: Pulse,
    symbols: HashMap<Str, Op>,
    sizes: offsets::Sizes,
    types: types::Spellings,
    roles: Vec<Option<instructions::Role>>,
    body: bodies::Names,
    constants: constants::Tables,
    caution: caution::Caution,
    intrinsics: calls::Intrinsics,
    metadata: metadata::Nodes,
    debug: debug_info::Identities,
    places: locations::Places,
}

impl<'c, 's> Writer<'c, 's> {
    fn new(ctx: &'c Context, for_gpu: bool, sink: Sink<'s>) -> Self {
        Self {
            ctx,
            sink,
            ahead: Vec::new(),
            out: Vec::new(),
            fault: None,
            pulse: Pulse::default(),
            symbols: HashMap::new(),
            sizes: Default::default(),
            types: Default::default(),
            roles: Vec::new(),
            body: bodies::Names::new(ctx),
            constants: Default::default(),
            caution: caution::Caution::new(for_gpu),
            intrinsics: Default::default(),
            metadata: Default::default(),
            debug: Default::default(),
            places: Default::default(),
        }
    }

    #[cold]
    fn fail(&mut self, message: impl Into<String>) {
        self.fault.get_or_insert_with(|| Diagnostic::unplaced(message));
    }

    /// Ends the writing of an op.
    #[inline]
    fn settle(&mut self, op: OpRef) -> Result {
        if let Some(fault) = self.fault.take() {
            return Err(op.blame(fault));
        }
        if self.out.len() >= CHUNK {
            self.flush()?;
        }
        self.pulse.beat(self.ctx.registry())
    }

    fn flush(&mut self) -> Result {
        // A type cannot be defined in the middle of a function, so that is held until all its types are.
        let mut texts = &mut [&mut self.ahead, &mut self.out][..];
        match self.body.stage {
            Stage::Outside => {}
            Stage::Held(_) if texts[1].len() < MOST_HELD => return Ok(()),
            Stage::Held(region) => {
                self.define_types(region)?;
                self.body.stage = Stage::Outside;
                return self.flush().map(|()| self.body.stage = Stage::Streamed);
            }
            Stage::Streamed => texts = &mut texts[1..],
        }
        for text in texts {
            text.chunks(16 * CHUNK).try_for_each(&mut *self.sink)?;
            text.clear();
        }
        Ok(())
    }

    /// The text that `write` makes, kept out of the output.
    fn capture(&mut self, write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let outer = std::mem::take(&mut self.out);
        nvvmcore::limits::with_stack(|| write(self));
        std::mem::replace(&mut self.out, outer)
    }
}
