//! Removing locations.

use super::Run;
use crate::intern::Loc;
use crate::ir::{Op, Step, Value, Walk};
use crate::{Context, Result};

pub fn strip(ctx: &mut Context, root: Op, _: &mut Run) -> Result {
    let (ir, mut walk, mut arguments) = (&mut ctx.ir, Walk::new(root), Vec::<Value>::new());
    while let Some(step) = walk.next(ir) {
        let Step::Enter(op) = step else { continue };
        ir.set_loc(op, Loc::UNKNOWN);
        let blocks = ir[op].regions.iter().flat_map(|region| ir.blocks(region));
        arguments.extend(blocks.flat_map(|block| ir.arguments(block)));
        arguments.drain(..).for_each(|argument| ir.set_value_loc(argument, Loc::UNKNOWN));
    }
    Ok(())
}
