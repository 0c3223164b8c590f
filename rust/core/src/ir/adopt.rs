//! Copying all ops of a fork of a context into the context itself. Each pool is copied whole, with its ids
//! shifted, so even the order of each value's uses is kept.

use super::store::{BlockData, OpData, RegionData, UseData, ValueData};
use super::{Argument, Block, Definition, Op, OpKind, Store, Value};
use crate::Result;
use crate::id::Id;
use crate::intern::Transfer;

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

    pub fn block(self, block: Block) -> Block {
        moved(block, self.blocks)
    }

    pub fn value(self, value: Value) -> Value {
        moved(value, self.values)
    }
}

impl Store {
    /// Lets adopted ops reuse the ids of erased ones.
    pub(crate) fn coalesce(&mut self) {
        self.ops.coalesce();
        self.blocks.coalesce();
        self.regions.coalesce();
        self.values.coalesce();
        self.uses.coalesce();
    }

    /// Appends to `block` the ops of `old`, which is all the IR that the fork has. This is the store of the
    /// context that `transfer` leads to, taken out of it meanwhile. If this fails, no op has been made.
    pub(crate) fn adopt(&mut self, transfer: &mut Transfer, old: Block, block: Block) -> Result<Shift> {
        let (fork, from) = (transfer.from, &transfer.from.ir);
        transfer.bodies()?;
        let kinds = fork.kinds().map(|kind| transfer.kind(kind)).collect::<Result<Vec<OpKind>>>()?;
        let by = Shift {
            ops: self.ops.room_for(&from.ops),
            blocks: self.blocks.room_for(&from.blocks),
            regions: self.regions.room_for(&from.regions),
            values: self.values.room_for(&from.values),
            uses: self.uses.room_for(&from.uses),
        };
        self.ops.copy_from(
            &from.ops,
            by.ops,
            #[inline(always)]
            |op| {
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
            },
        );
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

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use crate::Context;
    use crate::schema::{NoDialects, Registry};
    use crate::text::ParseOptions;

    fn function(number: usize) -> String {
        let op =
            |n| format!("  %{}:2 = \"t.add\"(%{n}#0, %{n}#0, %0) : (i32, i32, i32) -> (i32, i1)\n", n + 1);
        let body: String = (0..number % 23).map(op).collect();
        format!("\"t.func\"() ({{\n ^entry(%0: i32):\n{body}}}) {{number = {number}}} : () -> ()\n")
    }

    #[test]
    fn a_context_that_reads_and_erases_again_and_again_stops_growing() {
        let functions: Vec<String> = (0..1500).map(function).collect();
        let with_value =
            [&functions[..400], &["%top = \"t.top\"() : () -> i1\n".into()], &functions[400..]].concat();
        let texts = [functions.concat(), with_value.concat(), functions[..1200].concat()];
        let mut ctx = Context::new(Registry::new(NoDialects));
        (ctx.allow_unregistered, ctx.threads) = (true, NonZero::new(2));
        let (options, mut held) = (ParseOptions { verify: false, ..Default::default() }, None);
        let mut sizes_after = |rounds| {
            for text in texts.iter().cycle().take(rounds) {
                let module = ctx.parse(text.as_bytes(), &options).unwrap();
                held.replace(module).into_iter().for_each(|old| ctx.ir.erase_op(old));
            }
            let ir = &ctx.ir;
            [ir.ops.bound(), ir.blocks.bound(), ir.regions.bound(), ir.values.bound(), ir.uses.bound()]
        };
        let (early, late) = (sizes_after(6), sizes_after(30));
        assert!(early.iter().zip(late).all(|(&early, late)| late <= early + early / 4), "{early:?} {late:?}");
    }
}
