//! `cf.assert`, as a branch to code that prints its message and aborts.

use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;

use super::types::pointer;
use super::{Lowering, Outcome, exactly, present};
use crate::lowering::{Lower, Lowerings};

pub const NATIVES: Lowerings = &[("cf.assert", Lower::splits(assert))];

fn assert(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let [condition] = exactly(operands)?;
    let (message, generic) =
        (present(lowering.ctx.op(op).string("msg"))?.to_vec(), pointer(lowering.ctx, 0)?);
    let (mut global, ty) = lowering.c_string_global(&message, "private")?;
    let count = lowering.declared_result(op, "puts");
    let puts = lowering.library_function(op, "puts", &[generic], count)?;
    let abort = lowering.library_function(op, "abort", &[], None)?;
    let name = lowering.fresh_name(op, "assert_msg");
    let global = lowering.add_symbol(op, name, &mut global)?;

    let (region, rest) = lowering.split_after(op)?;
    let failure = lowering.new_block(region, None, []);
    lowering.fork("llvm.cond_br", condition, [(rest, &[]), (failure, &[])])?;
    lowering.go_to(failure, None);
    let address = lowering.value("llvm.mlir.addressof", &[], &[("global_name", global)], Some(generic))?;
    let text = lowering.element_address(address, ty, &[Err(0)])?;
    lowering.call(puts, &[text], count)?;
    lowering.call(abort, &[], None)?;
    lowering.op("llvm.unreachable", &[], &[], None)?;
    Ok(Some(Values::new()))
}
