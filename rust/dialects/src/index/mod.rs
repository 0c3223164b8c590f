//! The natives of the index dialect.

use nvvmcore::ir::{Op, OpRef, Value};
use nvvmcore::natives;

use crate::lowering::{Lower, Lowering, Outcome, one, present};

natives! {
    "index.constant" ["attrs: _ .."] => ResultNamer(name_constant), Lower::converts(lower_constant);
}

/// `%idx4`
fn name_constant(op: OpRef, name: &mut Vec<u8>) {
    name.extend_from_slice(b"idx");
    name.extend_from_slice(itoa::Buffer::new().format(op.int(0).unwrap_or_default()).as_bytes());
}

/// Each constant has a value of its own, so a recipe would be used only once.
fn lower_constant(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let number = present(lowering.ctx.op(op).int(0))?;
    one(lowering.int_constant("llvm.mlir.constant", lowering.index_type(), number)?)
}
