//! Copying all ops of a fork of a context into the context itself. Each pool is copied whole, with its ids
//! shifted, so even the order of each value's uses is kept.

use super::pool::Holes;
use super::store::{BlockData, OpData, RegionData, UseData, ValueData};
use super::{Argument, Block, Definition, Op, OpKind, Store, Value};
use crate::Result;
use crate::id::Id;
use crate::intern::Transfer;

/// Ids that erased IR has left, in stretches that adopted ops fit in: those of ops, blocks, regions, values
/// and uses. They must be given back.
pub(crate) struct Vacant([Holes; 5]);

impl Store {
    /// Looks among the ids that were freed last, as many as about `ops` ops would need.
    pub(crate) fn take_vacant(&mut self, ops: usize) -> Vacant {
        let Self { ops: own, blocks, regions, values, uses, .. } = self;
        Vacant([
            own.take_holes(ops),
            blocks.take_holes(ops),
            regions.take_holes(ops),
            values.take_holes(ops),
            uses.take_holes(ops),
        ])
    }

    pub(crate) fn give_back(&mut self, Vacant([ops, blocks, regions, values, uses]): Vacant) {
        self.ops.give_back(ops);
        self.blocks.give_back(blocks);
        self.regions.give_back(regions);
        self.values.give_back(values);
        self.uses.give_back(uses);
    }
}

/// How far the ids of adopted ops have moved.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    ops: usize,
    blocks: usize,
    regions: usize,
    values: usize,
    uses: usize,
}

#[inline]
fn moved<I: Id>(id: I, offset: usize) -> I {
    I::new(id.index() + offset)
}

#[inline]
fn linked<I: Id, const N: usize>(links: [Option<I>; N], offset: usize) -> [Option<I>; N] {
    links.map(|link| link.map(|id| moved(id, offset)))
}

impl Shift {
    pub fn op(self, op: Op) -> Op {
        moved(op, self.ops)
    }

    pub fn value(self, value: Value) -> Value {
        moved(value, self.values)
    }
}

impl Store {
    /// Appends to `block` the ops of `old`, which is all the IR that the fork has. This is the store of the
    /// context that `transfer` leads to, taken out of it meanwhile. If this fails, no op has been made.
    pub(crate) fn adopt(
        &mut self,
        transfer: &mut Transfer,
        Vacant([ops, blocks, regions, values, uses]): &mut Vacant,
        old: Block,
        block: Block,
    ) -> Result<Shift> {
        let (fork, from) = (transfer.from, &transfer.from.ir);
        transfer.bodies()?;
        let kinds = fork.kinds().map(|kind| transfer.kind(kind)).collect::<Result<Vec<OpKind>>>()?;
        let by = Shift {
            ops: self.ops.room_for(&from.ops, ops),
            blocks: self.blocks.room_for(&from.blocks, blocks),
            regions: self.regions.room_for(&from.regions, regions),
            values: self.values.room_for(&from.values, values),
            uses: self.uses.room_for(&from.uses, uses),
        };
        self.ops.copy_from(&from.ops, by.ops, |op| {
            let ([parent], [prev, next]) =
                (linked([op.parent], by.blocks), linked([op.prev, op.next], by.ops));
            OpData {
                kind: kinds[op.kind.index()],
                props: transfer.slots(op.props),
                attrs: transfer.entries(op.attrs),
                loc: transfer.loc(op.loc),
                parent,
                prev,
                next,
                results: op.results.shifted(by.values),
                regions: op.regions.shifted(by.regions),
                uses: op.uses.shifted(by.uses),
                ..*op
            }
        });
        self.blocks.copy_from(&from.blocks, by.blocks, |block| {
            let ([prev, next], [first, last]) =
                (linked([block.prev, block.next], by.blocks), linked([block.first, block.last], by.ops));
            let argument =
                |&Argument { value, loc }| Argument { value: by.value(value), loc: transfer.loc(loc) };
            let ([parent], arguments) =
                (linked([block.parent], by.regions), block.arguments.iter().map(argument).collect());
            BlockData { parent, prev, next, first, last, arguments, label: by.value(block.label), ..*block }
        });
        self.regions.copy_from(&from.regions, by.regions, |region| {
            let ([parent], [first, last]) =
                (linked([region.parent], by.ops), linked([region.first, region.last], by.blocks));
            RegionData { parent, first, last }
        });
        self.values.copy_from(&from.values, by.values, |value| {
            let offset = if let Definition::Result(..) = value.definition() { by.ops } else { by.blocks };
            let [first_use] = linked([value.first_use], by.uses);
            ValueData { ty: transfer.ty(value.ty), first_use, owner: value.owner + offset as u32, ..*value }
        });
        self.uses.copy_from(&from.uses, by.uses, |operand| {
            let [prev, next] = linked([operand.prev, operand.next], by.uses);
            UseData { value: by.value(operand.value), user: by.op(operand.user), prev, next }
        });
        self.unordered += from.unordered;

        let holder = moved(old, by.blocks);
        while let Some(op) = self[holder].first {
            self.move_op(op, block, None);
        }
        self.erase_block(holder);
        Ok(by)
    }
}
