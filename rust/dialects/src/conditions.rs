//! What the patterns of control flow share: values that are known, everywhere or in one block.

use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Block, Store, Use, Value};
use nvvmcore::num::Int;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use super::folds::lanes::uniform;

/// Up to this many uses of a value are each looked at, and beyond it the ops of the block in question.
const FEW_USES: usize = 16;

/// The integer that a value is, if it is a constant.
#[inline]
pub fn known_integer(ctx: &mut Context, value: Option<Value>) -> Result<Option<Int>> {
    let constant = value.map(|value| ctx.constant_of(value)).transpose()?.flatten();
    Ok(uniform(ctx, constant))
}

#[inline]
pub fn known_truth(ctx: &mut Context, value: Option<Value>) -> Result<Option<bool>> {
    Ok(known_integer(ctx, value)?.map(|value| !value.is_zero()))
}

pub fn truth(rewriter: &mut Rewriter, holds: bool) -> Result<Value> {
    rewriter.value("arith.constant", &[], &[("value", Attr::boolean(holds))], Some(Type::I1))
}

pub fn select(rewriter: &mut Rewriter, condition: Value, on_true: Value, on_false: Value) -> Result<Value> {
    if on_true == on_false {
        return Ok(on_true);
    }
    rewriter.value(
        "arith.select",
        &[condition, on_true, on_false],
        &[],
        Some(rewriter.ctx.ir.type_of(on_true)),
    )
}

/// The uses of a value by the ops of a block and by those nested in them.
pub fn uses_in(ir: &Store, value: Value, block: Block) -> Vec<Use> {
    if ir.uses(value).nth(FEW_USES).is_none() {
        let is_inside =
            |&operand: &Use| ir.ancestors(ir[operand].user).any(|op| ir[op].parent == Some(block));
        return ir.uses(value).filter(is_inside).collect();
    }
    let operands = ir.ops(block).flat_map(|op| ir.preorder(op)).flat_map(|op| ir[op].operands().iter());
    operands.filter(|&operand| ir[operand].value == value).collect()
}

/// Puts a constant for a condition in a block that runs only if it `holds`, and says whether it was used there.
pub fn assume(rewriter: &mut Rewriter, condition: Value, holds: bool, block: Block) -> Result<bool> {
    let uses = uses_in(&rewriter.ctx.ir, condition, block);
    if uses.is_empty() || known_truth(rewriter.ctx, Some(condition))?.is_some() {
        return Ok(false);
    }
    let constant = truth(rewriter, holds)?;
    uses.into_iter().for_each(|operand| rewriter.ctx.ir.set_operand(operand, constant));
    Ok(true)
}
