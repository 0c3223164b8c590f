//! Copying ops from a fork of a context into the context itself, link for link, so that even the order of
//! each value's uses is kept.

use super::store::{BlockData, OpData, RegionData, UseData, ValueData};
use super::{Argument, Block, Op, OpKind, Region, Span, Use, Value};
use crate::Result;
use crate::id::Id;
use crate::intern::Transfer;

/// The new id of each old one.
struct Moved<I>(Vec<Option<I>>);

impl<I> Default for Moved<I> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<I: Id> Moved<I> {
    fn reset(&mut self, bound: usize) {
        self.0.clear();
        self.0.resize(bound, None);
    }

    #[inline]
    fn note(&mut self, old: Span<I>, new: Span<I>) {
        old.iter().zip(new.iter()).for_each(|(old, new)| self.0[old.index()] = Some(new));
    }

    #[inline]
    fn of(&self, old: Option<I>) -> Option<I> {
        self.0[old?.index()]
    }

    fn all(&self) -> impl Iterator<Item = I> {
        self.0.iter().flatten().copied()
    }
}

/// What became of the ops that were last adopted.
#[derive(Default)]
pub(crate) struct Adoption {
    kinds: Vec<OpKind>,
    ops: Moved<Op>,
    values: Moved<Value>,
    uses: Moved<Use>,
    /// Regions that have been made, and that still lack the blocks of those beside them.
    pending: Vec<(Region, Region)>,
}

impl Adoption {
    pub fn op(&self, old: Op) -> Option<Op> {
        self.ops.of(Some(old))
    }

    pub fn value(&self, old: Value) -> Option<Value> {
        self.values.of(Some(old))
    }

    /// Appends copies of the ops of `old` to `block`. They use no value from outside, and nothing else
    /// uses theirs. If this fails, no op has been made.
    pub fn adopt(&mut self, transfer: &mut Transfer, old: Block, block: Block) -> Result {
        let from = transfer.from;
        transfer.bodies()?;
        for kind in from.kinds().skip(self.kinds.len()) {
            self.kinds.push(transfer.to.kind(&from[from[kind].name])?);
        }
        self.ops.reset(from.ir.ops.bound());
        self.values.reset(from.ir.values.bound());
        self.uses.reset(from.ir.uses.bound());

        for old in from.ir.ops(old) {
            let op = self.copy_op(transfer, old);
            transfer.to.ir.insert_op(op, block, None);
            while let Some((old, region)) = self.pending.pop() {
                for old in from.ir.blocks(old) {
                    let block = self.copy_block(transfer, old);
                    transfer.to.ir.insert_block(block, region, None);
                }
            }
        }

        // Uses were copied with their old links, since those may lead to what had not been copied yet.
        let ir = &mut transfer.to.ir;
        for value in self.values.all() {
            let data = &mut ir.values[value];
            data.first_use = self.uses.of(data.first_use);
        }
        for operand in self.uses.all() {
            let data = &mut ir.uses[operand];
            data.value = self.value(data.value).expect("adopted ops use only their own values");
            (data.prev, data.next) = (self.uses.of(data.prev), self.uses.of(data.next));
        }
        Ok(())
    }

    /// A copy that is in no block, and whose regions are pending.
    #[inline(always)]
    fn copy_op(&mut self, transfer: &mut Transfer, old: Op) -> Op {
        let from = &transfer.from.ir;
        let (data, op) = (&from[old], transfer.to.ir.ops.next_id());
        let (props, attrs) = (transfer.slots(data.props), transfer.entries(data.attrs));
        let (loc, old_results) = (transfer.loc(data.loc), from.values.run(data.results));

        let (owner, old_uses, ir) = (op.index() as u32, from.uses.run(data.uses), &mut transfer.to.ir);
        let results = ir.values.add_run(old_results.len(), |at| ValueData { owner, ..old_results[at] });
        let uses = ir.uses.add_run(old_uses.len(), |at| UseData { user: op, ..old_uses[at] });
        let regions = ir.regions.add_run(data.regions.len(), |_| RegionData {
            parent: Some(op),
            first: None,
            last: None,
        });
        let (kind, parent, prev, next) = (self.kinds[data.kind.index()], None, None, None);
        ir.ops.add(OpData { kind, props, attrs, loc, parent, prev, next, results, regions, uses, ..*data });
        for (result, old) in results.iter().zip(old_results) {
            transfer.to.ir.values[result].ty = transfer.ty(old.ty);
        }

        self.ops.note(Span::of(old), Span::of(op));
        self.values.note(data.results, results);
        self.uses.note(data.uses, uses);
        self.pending.extend(data.regions.iter().zip(regions.iter()));
        op
    }

    fn copy_block(&mut self, transfer: &mut Transfer, old: Block) -> Block {
        let (from, block) = (&transfer.from.ir, transfer.to.ir.create_block());
        let BlockData { ref arguments, label, .. } = from[old];
        let mut stand_for = |transfer: &mut Transfer, old: Value, new: Value| {
            transfer.to.ir.values[new].first_use = from.values[old].first_use;
            self.values.note(Span::of(old), Span::of(new));
        };
        stand_for(transfer, label, transfer.to.ir[block].label);
        for &Argument { value, loc } in arguments {
            let (ty, loc) = (transfer.ty(from.type_of(value)), transfer.loc(loc));
            let argument = transfer.to.ir.add_argument(block, ty, loc);
            stand_for(transfer, value, argument);
        }
        for old in from.ops(old) {
            let op = self.copy_op(transfer, old);
            transfer.to.ir.insert_op(op, block, None);
        }
        block
    }
}
