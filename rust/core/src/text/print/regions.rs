//! Regions and blocks.

use smallvec::SmallVec;

use super::{Outlet, Printer, make_room};
use crate::Diagnostic;
use crate::intern::{Entries, Slots};
use crate::ir::{Block, OpRef, Region, Value};
use crate::limits::{check_region_depth, with_stack};
use crate::schema::Traits;

/// What is written of a region's entry block.
#[derive(Clone, Copy)]
pub struct RegionStyle {
    /// Its label, if it has arguments.
    pub arguments: bool,
    /// Its terminator.
    pub terminators: bool,
    /// Its label, if it has no ops.
    pub empty_block: bool,
}

impl RegionStyle {
    pub const FULL: Self = Self { arguments: true, terminators: true, empty_block: false };
    /// For an op whose own syntax names the arguments.
    pub const BODY: Self = Self { arguments: false, ..Self::FULL };
}

/// The sink is given the text whenever this much has gathered.
const FLUSH_AT: usize = 1 << 18;
/// A worker leaves a run with more text than this to the calling thread, which need not hold it all.
const MOST_HELD: usize = 1 << 25;

impl Printer<'_> {
    pub fn region(&mut self, region: Region, style: RegionStyle) {
        if self.options.skip_regions {
            return self.put("{...}");
        }
        // Only builders can nest this deep, and the indentation would grow with the square of the depth.
        if let Err(error) = check_region_depth(self.regions + 1) {
            self.failure.get_or_insert(error);
            return;
        }
        self.regions += 1;
        let (owner, outer) =
            (self.ctx.ir[region].parent.map(|owner| self.ctx.op(owner)), self.default_dialect);
        self.put("{");
        if let Some(kept) = self.kept {
            // Here custom ops may stand in generic ones, which leave the default as it is.
            let schema = owner.and_then(|owner| self.custom_schema(owner));
            self.default_dialect = schema.map_or(outer, |schema| &schema.default_dialect);
            self.kept_region(kept, region, style);
        } else {
            self.default_dialect = owner.and_then(OpRef::schema).map_or("", |schema| &schema.default_dialect);
            self.blocks(region, style);
        }
        self.regions -= 1;
        self.default_dialect = outer;
        self.put("}");
    }

    fn blocks(&mut self, region: Region, style: RegionStyle) {
        let ir = &self.ctx.ir;
        self.put("\n");
        if let Some(entry) = ir[region].first {
            let data = &ir[entry];
            let labelled =
                style.arguments && !data.arguments.is_empty() || style.empty_block && data.first.is_none();
            with_stack(|| {
                self.block(entry, labelled, style.terminators);
                self.siblings(data.next, |printer, block| printer.block(block, true, true));
            });
        }
        self.pad_margin();
    }

    /// Whether the op's syntax implies the terminator of a region, and that says nothing more.
    pub fn may_omit_terminator(&self, op: OpRef, region: Region) -> bool {
        let ir = &self.ctx.ir;
        let Some(last) = ir[region].first.and_then(|entry| ir[entry].last).map(|last| self.ctx.op(last))
        else {
            return false;
        };
        let data = last.data();
        op.schema().and_then(|schema| schema.implicit_terminator.as_ref()).is_some_and(|name| last.is(name))
            && data.attrs == Entries::EMPTY
            && (data.props == Slots::EMPTY || data.props == last.info().defaults)
            && data.operands().len() + data.results.len() == 0
            && last.children().next().is_none()
    }

    pub(super) fn block(&mut self, block: Block, labelled: bool, terminator: bool) {
        let ir = &self.ctx.ir;
        if labelled {
            self.block_header(block);
        }
        let omitted = ir[block].last.filter(|&last| !terminator && self.ctx.op(last).has(Traits::TERMINATOR));
        self.indent += 2;
        self.siblings(ir[block].first, |printer, op| match Some(op) == omitted {
            true => {}
            false if printer.is_collecting() => printer.collect_op(op),
            false => {
                printer.op(op);
                printer.end_line();
            }
        });
        self.indent -= 2;
    }

    /// Ends a line that is not inside anything that may yet be changed, and so can hand the text on.
    #[inline]
    pub(super) fn end_line(&mut self) {
        if self.line_end.len() == 1 {
            self.out.push(b'\n')
        } else {
            self.put(self.line_end)
        }
        self.hand_on();
    }

    #[inline]
    pub(super) fn hand_on(&mut self) {
        if self.out.len() >= FLUSH_AT {
            self.flush();
        }
        if let Err(interruption) = self.pulse.beat(&self.ctx.registry) {
            self.failure = Some(interruption);
        }
    }

    #[inline]
    pub(super) fn flush(&mut self) {
        match &mut self.outlet {
            Outlet::Sink(sink) if !self.out.is_empty() => {
                self.failure = self.failure.take().or_else(|| sink(&self.out).err());
                self.out.clear();
            }
            Outlet::Caller if self.out.len() > MOST_HELD => {
                self.failure.get_or_insert_with(|| Diagnostic::unplaced("this is too much text to hold"));
                self.out.clear();
            }
            // Growing in the middle of a line could only abort the process.
            Outlet::Nowhere if self.failure.is_none() => {
                let room = self.out.len().min(MOST_HELD);
                self.failure = make_room(&mut self.out, room).err();
            }
            _ => {}
        }
    }

    pub(super) fn label(&mut self, block: Block) {
        let ir = &self.ctx.ir;
        self.block_name(block);
        if !ir[block].arguments.is_empty() {
            self.list(b"()", ir.arguments(block), |printer, value| printer.argument(value, Entries::EMPTY));
        }
        self.put(":");
    }

    fn block_header(&mut self, block: Block) {
        let ir = &self.ctx.ir;
        self.pad_margin();
        self.label(block);
        let mut predecessors: SmallVec<[Block; 4]> = ir.predecessors(block).collect();
        predecessors.sort_by_key(|&predecessor| self.block_number(predecessor));
        match predecessors.len() {
            0 if ir[block].prev.is_none() => {}
            0 => self.put("  // no predecessors"),
            1 => self.put("  // pred: "),
            count => {
                self.put("  // ");
                self.int(count);
                self.put(" preds: ");
            }
        }
        self.separated(predecessors, Self::block_name);
        self.put("\n");
    }

    /// `%name: type {attrs} loc(...)`
    pub fn argument(&mut self, value: Value, attrs: Entries) {
        let ctx = self.ctx;
        self.value(value);
        self.put(": ");
        self.ty(ctx.ir.type_of(value));
        // The attributes of an argument use aliases, but do not bring any about.
        if !self.is_collecting() {
            self.optional_dictionary(" ", ctx[attrs].iter().copied());
        }
        self.trailing_location(ctx.ir.value_loc(value), false);
    }

    /// The same, for one whose type the syntax implies.
    pub fn untyped_argument(&mut self, value: Value) {
        self.value(value);
        self.trailing_location(self.ctx.ir.value_loc(value), false);
    }
}
