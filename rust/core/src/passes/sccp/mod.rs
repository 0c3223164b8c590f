//! Sparse conditional constant propagation.

mod solver;

use super::Run;
use crate::ir::{Op, Value};
use crate::rewrite::{Constants, Rewriter, Values};
use crate::schema::Traits;
use crate::{Context, Result};
use solver::{Cell, Cells};

pub fn run(ctx: &mut Context, root: Op, run: &mut Run) -> Result {
    if !ctx.op(root).has(Traits::ISOLATED_FROM_ABOVE) {
        return Err(ctx
            .op(root)
            .error("the pass needs an op that is isolated from above, such as a function"));
    }
    let mut replacer =
        Replacer { cells: solver::solve(ctx, root)?, constants: Constants::new(root), replaced: 0 };
    let ops: Vec<(Op, u32)> =
        ctx.ir.preorder(root).skip(1).map(|op| (op, ctx.ir.op_generation(op))).collect();
    for (op, generation) in ops {
        if ctx.ir.op_generation(op) == generation {
            replacer.visit(ctx, op)?;
        }
    }
    run.count("num-replaced", replacer.replaced);
    Ok(())
}

struct Replacer {
    cells: Cells,
    constants: Constants,
    replaced: usize,
}

impl Replacer {
    fn visit(&mut self, ctx: &mut Context, op: Op) -> Result {
        // A block's arguments are taken from its last op, which no new constant comes after.
        let ended = ctx.ir[op].parent.filter(|_| ctx.ir[op].next.is_none());
        for argument in ended.into_iter().flat_map(|block| ctx.ir.arguments(block)).collect::<Values>() {
            self.replace(ctx, op, argument)?;
        }
        let results = ctx.ir[op].results;
        if ctx.op(op).has(Traits::CONSTANT_LIKE) {
            if results.iter().all(|result| matches!(self.cells.get(&result), Some(Cell::Constant(..)))) {
                self.constants.adopt(ctx, op);
            }
            return Ok(());
        }
        let mut all = !results.is_empty();
        for result in results.iter() {
            all &= self.replace(ctx, op, result)?;
        }
        if all && ctx.op(op).is_removable() {
            ctx.ir.erase_op(op);
        }
        Ok(())
    }

    /// Gives the uses of a value to its constant, if it has one that can be made.
    fn replace(&mut self, ctx: &mut Context, near: Op, value: Value) -> Result<bool> {
        let Some(&Cell::Constant(attr, dialect)) = self.cells.get(&value) else { return Ok(false) };
        let ty = ctx.ir.type_of(value);
        let constant = self.constants.get(&mut Rewriter::before(ctx, near)?, dialect, attr, ty)?;
        self.replaced += usize::from(constant.is_some());
        Ok(constant.map(|constant| ctx.ir.replace_uses(value, constant)).is_some())
    }
}
