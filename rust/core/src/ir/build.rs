//! Making the few ops that the core itself needs.

use super::{Block, NewOp, Op, Region, Store};
use crate::intern::{Entries, Loc};
use crate::schema::Traits;
use crate::{Context, Result};

impl Store {
    /// Gives a region an empty block, unless it has a block.
    pub fn ensure_block(&mut self, region: Region) {
        if self[region].first.is_none() {
            let block = self.create_block();
            self.insert_block(block, region, None);
        }
    }
}

impl Context {
    /// An op with no operands or results, and its default properties.
    fn create_plain(&mut self, name: &str, loc: Loc, regions: usize) -> Result<Op> {
        let kind = self.kind(name.as_bytes())?;
        let (props, attrs) = (self[kind].defaults, Entries::EMPTY);
        Ok(self.ir.create_op(NewOp {
            kind,
            loc,
            props,
            attrs,
            operands: &[],
            successors: &[],
            results: &[],
            regions,
        }))
    }

    /// An empty `builtin.module` and its body.
    pub fn create_module(&mut self, loc: Loc) -> Result<(Op, Block)> {
        let (module, body) = (self.create_plain("builtin.module", loc, 1)?, self.ir.create_block());
        self.ir[module].regions.iter().for_each(|region| self.ir.insert_block(body, region, None));
        Ok((module, body))
    }

    /// Ends a block with an op called `name`, unless it ends in a terminator.
    pub fn ensure_terminator(&mut self, block: Block, name: &str, loc: Loc) -> Result {
        if !self.ir[block].last.is_some_and(|last| self.op(last).has(Traits::TERMINATOR)) {
            let regions = self.registry.op(name)?.map_or(0, |schema| schema.layout.fixed_regions());
            let terminator = self.create_plain(name, loc, regions)?;
            self.ir[terminator].regions.iter().for_each(|region| self.ir.ensure_block(region));
            self.ir.insert_op(terminator, block, None);
        }
        Ok(())
    }
}
