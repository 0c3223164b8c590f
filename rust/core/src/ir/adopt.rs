//! Copying all ops of a fork of a context into the context itself. Each pool is copied whole, with its ids
//! shifted, so even the order of each value's uses is kept.

use super::renumber::{Numbers, PerPool};
use super::{Block, Op, Store, Value};
use crate::Result;
use crate::id::Id;
use crate::intern::Transfer;

/// How far the ids of adopted ops have moved.
pub(crate) type Shift = PerPool<usize>;

impl<I: Id> Numbers<I> for usize {
    #[inline(always)]
    fn id(&self, id: I) -> I {
        I::new(id.index() + self)
    }
}

impl Shift {
    pub fn op(self, op: Op) -> Op {
        self.ops.id(op)
    }

    pub fn block(self, block: Block) -> Block {
        self.blocks.id(block)
    }

    pub fn value(self, value: Value) -> Value {
        self.values.id(value)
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
        let (from, kinds) = (&transfer.from.ir, transfer.kinds()?);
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
            |op| by.op_data(op).transferred(transfer, &kinds),
        );
        self.blocks.copy_from(&from.blocks, by.blocks, |block| by.block_data(block).transferred(transfer));
        self.regions.copy_from(&from.regions, by.regions, |region| by.region_data(region));
        self.values.copy_from(&from.values, by.values, |value| by.value_data(value).transferred(transfer));
        self.uses.copy_from(&from.uses, by.uses, |operand| by.use_data(operand));
        self.unordered += from.unordered;

        let holder = by.block(old);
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
