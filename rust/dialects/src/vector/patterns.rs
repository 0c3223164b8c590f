//! Patterns that see through the making of vectors.

use nvvmcore::Result;
use nvvmcore::intern::DYNAMIC;
use nvvmcore::ir::{Op, OpRef, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::Rewriter;

natives! {
    "vector.unchanged" ["vector.broadcast vector.shape_cast vector.bitcast vector.extract_strided_slice"]
        => Rewrite(|rewriter, op| replace(rewriter, op, unchanged));
    "vector.extract.source" ["vector.extract"] => Rewrite(|rewriter, op| replace(rewriter, op, extracted));
}

/// Replaces an op with the value that `find` gives, if that has the type of its result.
fn replace(rewriter: &mut Rewriter, op: Op, find: fn(OpRef) -> Option<Value>) -> Result<bool> {
    let (view, ir) = (rewriter.ctx.op(op), &rewriter.ctx.ir);
    let fits =
        |&value: &Value| Some(ir.type_of(value)) == view.result_type(0) && ir.defining_op(value) != Some(op);
    let Some(value) = find(view).filter(fits) else { return Ok(false) };
    rewriter.replace(op, &[value]);
    Ok(true)
}

fn maker(op: OpRef<'_>) -> Option<OpRef<'_>> {
    op.ctx.definer(op.operand(0)?)
}

/// For an op that changes nothing if it keeps the type: its operand, or that of another such op which it undoes.
fn unchanged(op: OpRef) -> Option<Value> {
    let undone =
        maker(op).filter(|maker| maker.name() == op.name() && op.operand_type(0) != op.result_type(0));
    undone.unwrap_or(op).operand(0)
}

/// The value that was put where a `vector.extract` reads.
fn extracted(op: OpRef) -> Option<Value> {
    let (maker, position) = (maker(op)?, || op.ints("static_position"));
    let is_constant = position().all(|index| index != DYNAMIC && index >= 0);
    match maker.name() {
        b"vector.broadcast" => maker.operand(0),
        b"vector.insert" if is_constant && maker.ints("static_position").eq(position()) => maker.operand(0),
        b"vector.from_elements" if is_constant => {
            let shape = op.ctx.shaped(op.operand_type(0)?)?.shape?;
            let number = shape.iter().zip(position()).fold(0, |number, (size, index)| number * size + index);
            op.ctx.ir.used(maker.data().operands()).nth(number as usize)
        }
        _ => None,
    }
}
